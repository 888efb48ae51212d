"""Every screen and phase of the browser game, each reached by a few taps from a staged position."""

import random
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from playwright.sync_api import Page
from staging import Staged, Theatre

import deckhands
from deckhands.core.match import Match
from deckhands.core.pack import Pack
from deckhands.games import GAMES
from deckhands.packs.loading import house_pack, pack_from
from deckhands.protocol.commands import Hello, Play

NAMES = ("Ann", "Bartholomew Blackwater", "Cy", "美咲", "Ed", "Flo")
SWITCH = """async (tag) => {
  const main = document.querySelector("script[type=module]").src;
  await (await import(new URL("language.js", main))).chooseLanguage(tag);
}"""
Wanted = Callable[[Any, Match], object]


@dataclass(frozen=True)
class Scene:
    """A screen and how to reach it. A tap is a regex for a button's name, or "=" and a selector."""

    name: str
    path: str = "t/{code}"
    match: Callable[[], tuple[Match, int]] | None = None
    cast: Sequence[str] = ()
    taps: Sequence[str] = ()
    ready: str = "main h1, .match"
    last_move: bool = False  # it is played while the page looks on
    settings: dict[str, Any] = field(default_factory=dict)
    pack: Pack | None = None  # for a lobby

    def open(self, theatre: Theatre, page: Page, language: str = "en") -> None:
        """The taps name English buttons, so another language is chosen after them."""
        staged, move = self._stage(theatre)
        staged.let_in(page.context)
        page.goto(f"{theatre.url}/{self.path.format(code=staged.code)}")
        if move is not None:
            page.wait_for_selector(".match")
            page.evaluate(SWITCH, language)  # what is acted out is over too soon for later
            page.wait_for_timeout(0 if language == "en" else 1000)
            play_for(theatre, staged, move)
        for tap in self.taps:
            button = page.get_by_role("button", name=re.compile(tap))
            (page.locator(tap[1:]) if tap.startswith("=") else button).first.click()
        page.wait_for_selector(self.ready)
        if language != "en" and move is None:
            page.evaluate(SWITCH, language)
            page.wait_for_timeout(1500)

    def _stage(self, theatre: Theatre) -> tuple[Staged, str | None]:
        if self.match is None:
            staged = theatre.stage(None, self.cast or ["*Ann"], **self.settings)
            theatre.act(staged, lambda table: table.use_pack(staged.token, self.pack, 0))
            return staged, None
        match, me = self.match()
        others = iter(self.cast or [*NAMES[1:4], "bot", "bot", "bot"])
        cast = ["*Ann" if seat == me else next(others) for seat in range(len(match.seats))]
        move = match.legal_moves(match.waiting[0])[0].text if self.last_move else None
        return theatre.stage(match, cast, **self.settings), move


def play_for(theatre: Theatre, staged: Staged, move: str) -> None:
    """A move by one of the people who have no page."""

    def play(table: Any) -> None:
        seat, match_data = "ABCDEFG".index(move[0]), table.data.match_data
        name = table.roster.person(match_data.occupants[seat].person).name
        subscriber = table.connect(Hello(name), 0)
        table.handle(subscriber, Play(seat, match_data.prompts[seat], move, id=move), 0)

    theatre.act(staged, play)


def found(
    game: str, players: int, wanted: Wanted, me: Wanted | None = None, pack: Any = None
) -> Callable[[], tuple[Match, int]]:
    """The first position of seeded random games that is wanted, from a waiting seat's side."""

    def search() -> tuple[Match, int]:
        for seed in range(500):
            match, rng = (
                deckhands.new_match(game, players, pack=pack, seed=seed),
                random.Random(seed),
            )
            while True:
                view = match.view(None)
                if wanted(view, match):
                    seat = me(view, match) if me else (match.waiting or match.winners)[0]
                    assert isinstance(seat, int)
                    return match, seat
                if match.over:
                    break
                moves = match.legal_moves(match.waiting[0])
                passes = [move for move in moves if move.is_pass] * 4
                match.play(rng.choice([*moves, *passes]))
        raise LookupError("no such position came up")

    return search


def can(words: str, after: int = 4) -> Wanted:
    return lambda view, match: (
        view.turns > after
        and match.waiting
        and any(re.search(words, move.text) for move in match.legal_moves(match.waiting[0]))
    )


def hoard() -> tuple[Match, int]:
    """A hand of fifty cards, and eighteen crew for hire."""
    match, me = found(
        "sunken-crown", 6, lambda view, match: can("robs .\\d", 20)(view, match) and not view.tide
    )()
    state: Any = match.state
    cards = [(number, card) for number, card in enumerate(state.cards) for _ in range(card.copies)]
    kinds = {face.id: face.kind for face in GAMES["sunken-crown"].faces(match.pack, True)}
    loot = [number for number, card in cards if kinds[card.id] in ("carry", "boon")]
    match.event_count()
    state.hands[me] = sorted(random.Random(1).sample(loot, 50))
    state.centre = [number for number, card in cards if kinds[card.id] == "crew"]
    return match, me


def odd_pack(game: str) -> Any:
    """Long names, other scripts, and icons that are missing or unknown."""
    data: Any = house_pack(GAMES[game]).data
    names = (
        "Maximiliana Featherstonehaugh-Cholmondeley the Unready",
        "海賊の女王さくら",
        "القرصان الأحمر",
        "<b>Ø</b>",
    )
    cards = [
        {**card, "name": f"{names[number % 4]} {number}", "icon": "no-such-icon"}
        for number, card in enumerate(data["cards"])
    ]
    for card in cards[::2]:
        del card["icon"]
    return pack_from({**data, "cards": cards})


def wide_pack() -> Any:
    """Every character has a choice, and a card to carry out by hand."""
    data: Any = house_pack(GAMES["sea-of-lies"]).data
    effects = {
        "feat": "gain 2 or steal 1 from the poorest or each loses 1. Then gain 1 if contested",
        "rumor": "by hand: Everyone with more crew than you gives you one, and sings a verse",
    }
    cards = [{**card, **effects} for card in data["cards"]]
    return pack_from({**data, "name": "Ann's box", "rules": {"goal": 20}, "cards": cards})


def own_cards() -> Iterator[Scene]:
    card, menus = "=.draft-card button", "Menus for (Creepy|Effect)"
    for game, sample in (("sea-of-lies", "Gambler"), ("sunken-crown", "Grog")):
        name, path = f"editor-{game.rpartition('-')[2]}", f"cards/{game}"
        yield Scene(name, path, taps=["=summary"], ready=".remark.sound")
        yield Scene(f"{name}-menus", path, taps=[f"Change .*{sample}", menus], ready=".step")
    path = "cards/sea-of-lies"
    yield Scene("editor-mistakes", path, taps=["Add a card"], ready="dialog .remark.problem")
    yield Scene("editor-pictures", path, taps=[card, "^Find"], ready=".pictures button")
    yield Scene("editor-balance", path, taps=["Check the balance"], ready=".balance table")
    yield Scene("editor-download", path, taps=["Download"], ready=".option")
    yield Scene("lobby-pack", pack=wide_pack(), taps=["=summary:has-text('other cards')"])
    choosing = found("sea-of-lies", 7, can("choosing"), pack=wide_pack())
    taps = ["=.hand button", "=.tale-option:has-text('Great Feat')"]
    yield Scene("lies-7-wide-tales", match=choosing, taps=taps[:1])
    yield Scene("lies-7-choice", match=choosing, taps=taps)
    by_hand = found("sea-of-lies", 7, can("is done"), pack=wide_pack())
    yield Scene("lies-7-by-hand", match=by_hand)
    yield Scene("lies-7-by-hand-to", match=by_hand, taps=["Move crew", "The stock"])


def after(view: Any, _: Match) -> int:
    return int((view.turn + 1) % len(view.seats))


def sea_of_lies(players: int) -> Iterator[Scene]:
    def at(wanted: Wanted, me: Wanted | None = None) -> Callable[[], tuple[Match, int]]:
        return found("sea-of-lies", players, wanted, me)

    name, telling = f"lies-{players}", at(can("plays .* as rumor at", 8))
    card, rumor = "=.hand button", "=.tale-option:has-text('Foul Rumor')"
    contest = at(lambda view, _: view.phase == "contest" and view.targets and view.turns > 9)
    last_answer = at(lambda view, _: view.phase == "contest" and len(view.waiting) == 1, after)
    over = at(lambda view, _: view.over)
    yield Scene(f"{name}-waiting", match=at(can("plays", 8), after))
    yield Scene(f"{name}-card", match=telling)
    yield Scene(f"{name}-tale", match=telling, taps=[card])
    yield Scene(f"{name}-target", match=telling, taps=[card, rumor])
    yield Scene(f"{name}-confirm", match=telling, taps=[card, rumor, "=.target", "Suggest"])
    yield Scene(f"{name}-contest", match=contest)
    yield Scene(
        f"{name}-reveal",
        match=last_answer,
        cast=[*NAMES[1:], "Gil"],
        last_move=True,
        ready=".turning-over",
    )
    yield Scene(f"{name}-shared", match=telling, cast=["*Bob", "*Cy", *["bot"] * 4])
    yield Scene(f"{name}-tv", "tv/{code}", contest)
    yield Scene(
        f"{name}-hint", match=contest, cast=["bot"] * 6, taps=["A hint"], ready=".advice strong"
    )
    yield Scene(
        f"{name}-coach",
        match=over,
        taps=["=text=Replay", "The coach's report"],
        ready="dialog .chart",
    )
    yield Scene(f"{name}-end", match=over, ready=".chart")
    yield Scene(f"{name}-end-tv", "tv/{code}", over, ready=".chart")
    yield Scene(f"{name}-replay", match=over, taps=["=text=Replay", *["Step on"] * 5])


def sunken_crown(players: int) -> Iterator[Scene]:
    def at(wanted: Wanted, me: Wanted | None = None) -> Callable[[], tuple[Match, int]]:
        return found("sunken-crown", players, wanted, me)

    name, acting = f"crown-{players}", at(can(r"2 robs .\d", 10))
    over = at(lambda view, _: view.over)
    yield Scene(
        f"{name}-waiting",
        match=at(lambda view, _: view.phase == "explore" and view.turns > 9, after),
    )
    yield Scene(f"{name}-act", match=acting)
    yield Scene(
        f"{name}-hint", match=acting, cast=["bot"] * 6, taps=["A hint"], ready=".advice strong"
    )
    yield Scene(f"{name}-island", match=acting, taps=["^Explore"])
    yield Scene(f"{name}-flip", match=at(can("flips", 10)))
    yield Scene(f"{name}-rob", match=acting, taps=["^Rob"])
    yield Scene(f"{name}-odds", match=acting, taps=["^Rob", "=.option"])
    yield Scene(f"{name}-pay", match=at(can(r"^. hires \S+$")), taps=["^Hire", "=.tender"])
    yield Scene(f"{name}-challenge", match=at(can("plays .* on defender", 9)))
    yield Scene(
        f"{name}-done",
        match=at(
            lambda view, match: can("ends")(view, match) and not can(r"^.\d|equips")(view, match)
        ),
    )
    yield Scene(f"{name}-tv", "tv/{code}", at(can("flips", 20)))
    yield Scene(f"{name}-end", match=over, ready=".chart")
    yield Scene(f"{name}-end-tv", "tv/{code}", over, ready=".chart")
    yield Scene(f"{name}-replay", match=over, taps=["=text=Replay", *["Step on"] * 5])


def every_scene() -> Iterator[Scene]:
    crowd = ["*Ann", *NAMES[1:], "Gil"]
    yield Scene("home", "", ready=".box")
    yield Scene("lobby-1")
    yield Scene("lobby-7", cast=crowd)
    yield Scene("lobby-settings", taps=["=summary:has-text('Settings')"])
    yield Scene("lobby-person", cast=crowd, taps=["^Ann"], settings={"roles": "chosen"})
    yield Scene("lobby-rules", taps=["Rules and cards"], ready=".prose h3")
    yield Scene("lobby-tv", "tv/{code}", cast=crowd)
    yield Scene(
        "join", "t/{code}", taps=["^Ann", "Leave for good", "^Yes", "Join again"], ready="form"
    )
    yield Scene("replay-open", "replay")
    yield from own_cards()
    for game, players, scenes in (
        ("sea-of-lies", (3, 7), sea_of_lies),
        ("sunken-crown", (2, 6), sunken_crown),
    ):
        short = game.rpartition("-")[2]
        yield Scene(f"{short}-lesson", f"learn/{game}", ready=".tip")
        yield Scene(
            f"{short}-cards", taps=["Rules and cards", "The cards"], settings={"game": game}
        )
        odd = found(game, players[1], can("plays|flips", 9), pack=odd_pack(game))
        yield Scene(f"{short}-odd-pack", match=odd, cast=["bot"] * 6)
        yield Scene(f"{short}-odd-seat", match=odd, cast=["bot"] * 6, taps=["=.plaque"])
        for count in players:
            yield from scenes(count)
    copying = found(
        "sea-of-lies",
        7,
        lambda view, match: can("as secret")(view, match) and view.seats[view.turn] == "siren",
    )
    yield Scene(
        "lies-7-copy",
        match=copying,
        taps=["=.hand button", "=.tale-option:has-text('Creepy Secret') >> nth=-1"],
    )
    yield Scene("lies-7-menu", match=copying, taps=["Menu"])
    isles = pack_from({**house_pack(GAMES["sunken-crown"]).data, "rules": {"islands": 12}})
    yield Scene("crown-12-islands", match=found("sunken-crown", 3, can("explores"), pack=isles))
    yield Scene("crown-hoard", match=hoard)
    yield Scene("crown-hoard-stow", match=hoard, taps=["^Stow"])
    yield Scene("crown-hoard-hire", match=hoard, taps=["^Hire"])
    yield Scene("crown-hoard-pay", match=hoard, taps=["^Hire", "=.option", "=.tender"])
    yield Scene("crown-hoard-hand", match=hoard, taps=["more cards"])
