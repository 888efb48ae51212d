"""Every screen and phase of the browser game, each reached by a few taps from a staged position."""

import random
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urljoin, urlsplit

from playwright.sync_api import FilePayload, Page
from staging import Staged, Theatre

import deckhands
from deckhands.core.match import Match
from deckhands.core.pack import Pack
from deckhands.games import GAMES
from deckhands.packs.loading import house_pack, pack_from
from deckhands.protocol.commands import Hello, Play

NAMES = ("Ann", "Bartholomew Blackwater", "Cy", "美咲", "Ed", "Flo")
ODD_NAMES = (
    "Maximiliana Featherstonehaugh-Cholmondeley the Unready",
    "海賊の女王さくら",
    "القرصان الأحمر",
    "<b>Ø</b>",
)
ODD_WORDING = "Украдите двух матросов из команды слева. " * 6 + "я" * 54
PACK_NAME = "Ann's box"
BY_HAND = "Everyone with more crew than you gives you one, and sings a verse"
SWITCH = """async (tag) => {
  const script = document.querySelector("script[type=module]").getAttribute("src");
  const main = new URL(script, performance.getEntriesByType("navigation")[0].name);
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
    ready: str = "main:not(:has(.turning)) h1, .match"
    last_move: bool = False  # it is played while the page looks on
    settings: dict[str, Any] = field(default_factory=dict)
    pack: Pack | None = None  # for a lobby

    # Opens a dialog that is worded only once, such as a question. It must name no English button.
    ask: Callable[[Page], object] | None = None
    is_refused: bool = False

    def open(self, theatre: Theatre, page: Page, language: str = "en") -> Staged:
        """The taps name English buttons, so another language is chosen after them."""
        staged, move = self._stage(theatre)
        staged.let_in(page.context)
        page.goto(f"{theatre.url}/{self.path.format(code=staged.code)}")
        if move is not None:
            page.wait_for_selector(".match")
            if language != "en":  # beforehand, since a switch ends what is being acted out
                _switch_table(page, language)
            play_for(theatre, staged, move)
        for tap in self.taps:
            button = page.get_by_role("button", name=re.compile(tap))
            (page.locator(tap[1:]) if tap.startswith("=") else button).first.click()
        if self.ask:
            self.ask(page)
        page.wait_for_selector(self.ready)
        if language != "en" and move is None:
            self.translate(page, language)
        return staged

    def translate(self, page: Page, language: str) -> None:
        """Switches an open scene. The server's words follow a moment later."""
        again = self.ask if page.locator("dialog[open]").count() else None
        if again:
            page.keyboard.press("Escape")
        page.evaluate(SWITCH, language)
        if again:
            again(page)
        page.wait_for_selector(self.ready)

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


def _switch_table(page: Page, language: str) -> None:
    before = page.locator(".status").text_content()
    page.evaluate(SWITCH, language)
    changed = "(before) => document.querySelector('.status').textContent !== before"
    page.wait_for_function(changed, arg=before)


def clicking(selector: str) -> Callable[[Page], None]:
    return lambda page: page.locator(selector).last.click()


def uploading(name: str, text: str) -> Callable[[Page], None]:
    file: FilePayload = {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
    return lambda page: page.locator("input[type=file]").set_input_files(file)


def follow_the_link(page: Page) -> None:
    """The one that a dialog shows. In a screenshot it has another host."""
    link = urlsplit(page.locator("dialog .share input").input_value())
    page.goto(urljoin(page.url, f"{link.path}?shared#{link.fragment}"))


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
    """A hand of fifty cards, every crew card for hire, and room for one more member."""
    match, me = found(
        "sunken-crown", 6, lambda view, match: can("robs .\\d", 20)(view, match) and not view.tide
    )()
    state: Any = match.state
    cards = [(number, card) for number, card in enumerate(state.cards) for _ in range(card.copies)]
    kinds = {face.id: face.kind for face in GAMES["sunken-crown"].faces(match.pack, True)}
    loot = [number for number, card in cards if kinds[card.id] in ("carry", "boon")]
    match.event_count()
    state.hands[me] = sorted(random.Random(1).sample(loot, 50))
    state.members[me], state.carried[me] = state.members[me][:1], state.carried[me][:1]
    state.spent = state.equipped = ()
    state.centre = [number for number, card in cards if kinds[card.id] == "crew"]
    return match, me


def odd_pack(game: str) -> Any:
    """Long names, the longest wording, other scripts, and icons that are missing or unknown."""
    data: Any = house_pack(GAMES[game]).data
    cards = [
        {**card, "name": f"{ODD_NAMES[number % 4]} {number}", "icon": "no-such-icon"}
        for number, card in enumerate(data["cards"])
    ]
    for card in cards[::2]:
        del card["icon"]
    for card in cards:
        card["wording" if "kind" in card else "secret_wording"] = ODD_WORDING
    return pack_from({**data, "cards": cards})


def wide_pack() -> Any:
    """Every character has a choice, and a card to carry out by hand."""
    data: Any = house_pack(GAMES["sea-of-lies"]).data
    effects = {
        "feat": "gain 2 or steal 1 from the poorest or each loses 1. Then gain 1 if contested",
        "rumor": f"by hand: {BY_HAND}",
    }
    cards = [{**card, **effects} for card in data["cards"]]
    return pack_from({**data, "name": PACK_NAME, "rules": {"goal": 20}, "cards": cards})


def own_cards() -> Iterator[Scene]:
    card, menus = "=.draft-card button", "Menus for (Creepy|Effect)"
    for game, sample in (("sea-of-lies", "Gambler"), ("sunken-crown", "Grog")):
        name, path = f"editor-{game.rpartition('-')[2]}", f"cards/{game}"
        yield Scene(name, path, taps=["=summary"], ready=".remark.sound")
        yield Scene(f"{name}-menus", path, taps=[f"Change .*{sample}", menus], ready=".step")
    path = "cards/sea-of-lies"
    yield Scene("editor-mistakes", path, taps=["Add a card"], ready="dialog .remark.problem")
    pictures, loot = ".pictures button", ["Change .*Grog", "^Find"]
    yield Scene("editor-faces", path, taps=[card, "^Change for Face"], ready=pictures)
    yield Scene("editor-pictures", "cards/sunken-crown", taps=loot, ready=pictures)
    yield Scene("editor-balance", path, taps=["Check the balance"], ready=".balance table")
    yield Scene("editor-download", path, taps=["Download"], ready=".option")
    links = "dialog .share"
    yield Scene("editor-private", path, taps=["Private link", "=dialog summary"], ready=links)
    yield Scene("editor-share", path, taps=["^Share"], ready=links)
    yield Scene(
        "editor-shared",
        path,
        taps=["^Share"],
        ask=follow_the_link,
        ready=".gallery > .card:not(.blank)",
    )
    drafts = ["Start again", "From nothing", "Add a card", "^Done", "Start again"]
    yield Scene("editor-again", path, taps=[*drafts, "=dialog summary"], ready=".draft-row")
    yield Scene("editor-delete", path, taps=drafts, ask=clicking(".draft-row .round"))
    no_pack = uploading("1.csv", "")
    yield Scene("editor-refused", path, ask=no_pack, ready=".findings li", is_refused=True)
    yield Scene("lobby-refused", ask=no_pack, ready=".findings li", is_refused=True)
    yield Scene("lobby-pack", pack=wide_pack(), taps=["=summary:has-text('other cards')"])
    choosing = found("sea-of-lies", 7, can("choosing"), pack=wide_pack())
    yield Scene("lies-7-wide-tales", match=choosing)
    yield Scene("lies-7-choice", match=choosing, taps=["=.tale-option:has-text('Great Feat')"])
    by_hand = found("sea-of-lies", 7, can("is done"), pack=wide_pack())
    yield Scene("lies-7-by-hand", match=by_hand)
    yield Scene("lies-7-by-hand-to", match=by_hand, taps=["Move crew", "The stock"])


def after(view: Any, _: Match) -> int:
    return int((view.turn + 1) % len(view.seats))


def sea_of_lies(players: int) -> Iterator[Scene]:
    def at(wanted: Wanted, me: Wanted | None = None) -> Callable[[], tuple[Match, int]]:
        return found("sea-of-lies", players, wanted, me)

    name, telling = f"lies-{players}", at(can("plays .* as rumor at", 8))
    rumor = "=.tale-option:has-text('Foul Rumor')"
    contest = at(lambda view, _: view.phase == "contest" and view.targets and view.turns > 9)
    last_answer = at(lambda view, _: view.phase == "contest" and len(view.waiting) == 1, after)
    over = at(lambda view, _: view.over)
    yield Scene(f"{name}-waiting", match=at(can("plays", 8), after))
    yield Scene(f"{name}-tale", match=telling)
    yield Scene(f"{name}-target", match=telling, taps=[rumor])
    yield Scene(f"{name}-card", match=telling, taps=[rumor, "=.target", "Suggest"])
    yield Scene(f"{name}-contest", match=contest)
    yield Scene(f"{name}-contest-bots", match=contest, cast=["bot"] * 6)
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


def crown_effects() -> Iterator[Scene]:
    data: Any = house_pack(GAMES["sunken-crown"]).data
    effects = {
        "grog": "subtract 3 from a rival's roll",
        "pigeon": "stow two cards or a rival's member is spent next turn",
        "spyglass": "look at two islands then swap the top cards of two islands",
        "net": f"by hand: {BY_HAND}",
    }
    power = "once a turn, take a card from the leader; or flip 2 more cards then stow a card"
    cards = [
        card | {"effect": effect} if (effect := effects.get(card["id"])) else card
        for card in data["cards"]
    ]
    cards = [card | {"effect": power} if card["kind"] == "captain" else card for card in cards]
    pack = pack_from({**data, "cards": cards})

    def at(words: str) -> Callable[[], tuple[Match, int]]:
        return found("sunken-crown", 6, can(words, 9), pack=pack)

    using, picker = at("uses"), "dialog .option"
    yield Scene("crown-power", match=using)
    yield Scene("crown-power-use", match=using, taps=["=.power"], ready="dialog .card")
    yield Scene("crown-effect-option", match=at("chooses option 2"), ready=picker)
    yield Scene("crown-effect-member", match=at(r"chooses .\d"), ready=picker)
    yield Scene("crown-effect-island", match=at("chooses island"), ready=picker)
    yield Scene("crown-by-hand", match=at("picks"), ready=picker)
    yield Scene("crown-by-hand-card", match=at("picks"), taps=["The discards"], ready=".pick-card")
    yield Scene("crown-by-hand-where", match=at(r"puts it on"), ready=picker)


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
    yield Scene(f"{name}-pay", match=at(can(r"^. hires \S+$")), taps=["^Hire"], ready=".tender")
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


def ways_in() -> Iterator[Scene]:
    pair, home, leave = ["*Ann", "Cy"], "=text=Home", ["^Ann", "Leave for good", "^Yes"]
    move = ["^Ann", "Move to another", "Make my link"]
    yield Scene("home-host", "", taps=["Host a table"], ready="dialog form")
    yield Scene("home-solo", "", taps=["Set up a game", "The Parrot"], ready="dialog .card")
    yield Scene("home-called", cast=pair, taps=[home], ready=".call")
    yield Scene("home-forget", taps=[home], ask=clicking(".place .round"))
    yield Scene("no-page", "nowhere", is_refused=True)
    yield Scene("no-table", "t/-", ready="[role=alert]", is_refused=True)
    yield Scene("big-screen-code", "tv")
    yield Scene("left", cast=pair, taps=leave, ready=".page.small .panel")
    yield Scene("join-help", cast=pair, taps=[*leave, "Join again", "=summary"])
    yield Scene("join-moving", "t/{code}#move=secret")
    yield Scene("lobby-guest", cast=pair, taps=["^Cy", "Make them", "^Yes"], ready=".lobby-start p")
    yield Scene("lobby-add", taps=["Add a player"])
    yield Scene("lobby-ways-in", taps=["=text=who are elsewhere", "=text=on a big screen"])
    yield Scene("lobby-other", cast=pair, taps=["^Cy", "=dialog summary"])
    yield Scene("lobby-remove", cast=pair, taps=["^Cy"], ask=clicking("dialog .stack > .button"))
    yield Scene("lobby-move", taps=move, ready="dialog .qr")


def looking_back(game: str, short: str) -> Iterator[Scene]:
    """From the result of a match of random moves, in which the coach has much to say."""
    over = found(game, 3, lambda view, match: match.over, lambda view, match: 0)
    coached, logbook = "=.coached.costly", ["=text=Home", "=.come-back >> text=Logbook"]
    again = [coached, "=text=Try again from here"]

    def scene(name: str, taps: Sequence[str], ready: str) -> Scene:
        return Scene(f"{short}-{name}", match=over, cast=["bot"] * 2, taps=taps, ready=ready)

    yield scene("coach", [], ".coached.costly")
    yield scene("retry", again, ".tip")
    yield scene("progress", [coached, *logbook, "Progress"], ".habit")
    if game == "sea-of-lies":  # these are the same for both games
        yield scene("report", [coached, "=text=The whole report"], "dialog .coached")
        yield scene("home-back", [coached, "=text=Home"], ".come-back")
        yield scene("logbook", [coached, *logbook], ".log-entries")
        yield scene("practice", [coached, *logbook, "Practice"], ".log-entries")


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
    yield Scene("logbook-empty", "logbook", ready=".logbook > p")
    yield Scene("daily", "daily", ready=".box")
    abandon = ["Play today's deal", "Menu", "Abandon", "^Yes"]
    yield Scene("daily-abandoned", "daily", taps=abandon, ready=".page.small .panel")
    yield from ways_in()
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
        yield from looking_back(game, short)
    copying = found(
        "sea-of-lies",
        7,
        lambda view, match: can("as secret")(view, match) and view.seats[view.turn] == "siren",
    )
    yield Scene(
        "lies-7-copy",
        match=copying,
        taps=["=.tale-option:has-text('Creepy Secret') >> nth=-1"],
    )
    yield Scene("lies-7-menu", match=copying, taps=["Menu"])
    yield Scene("lies-7-talk", match=copying, taps=["Say something", "=dialog summary"])
    yield Scene("lies-opening", match=found("sea-of-lies", 4, can("plays", 0)), cast=["bot"] * 3)
    isles = pack_from({**house_pack(GAMES["sunken-crown"]).data, "rules": {"islands": 12}})
    yield Scene("crown-12-islands", match=found("sunken-crown", 3, can("explores"), pack=isles))

    def has_lairs(view: Any, match: Match) -> object:
        return sum(len(one.lair) > 1 for one in view.islands) > 1 and can("robs")(view, match)

    lairs = found("sunken-crown", 4, has_lairs)
    lair = "=.island.lair"
    yield Scene("crown-lairs", match=lairs)
    yield Scene("crown-lair-fight", match=lairs, taps=[lair])
    yield Scene("crown-plunder", match=lairs, taps=["^Rob"])
    yield from crown_effects()
    yield Scene("crown-hoard", match=hoard)
    yield Scene("crown-hoard-stow", match=hoard, taps=["^Stow"])
    yield Scene("crown-hoard-hire", match=hoard, taps=["^Hire"])
    yield Scene("crown-hoard-pay", match=hoard, taps=["^Hire", "=.option"], ready=".tender")
    yield Scene("crown-hoard-hand", match=hoard, taps=["more cards"])
