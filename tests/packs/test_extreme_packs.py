"""No pack that passes the check hangs or crashes a match, a bot or a table, even at the limits."""

import random
import tomllib

import pytest
import tomli_w
from hypothesis import given, settings
from hypothesis import strategies as st
from rigs.plays import any_play
from support.marks import mostly_slow
from support.random_games import random_match, random_pack
from support.scenes import CASES, character
from support.tables import Party

from deckhands.bots import levels, new_bot
from deckhands.bots.playout import play_out
from deckhands.core.errors import DeckhandsError, MoveError
from deckhands.core.match import Match
from deckhands.core.record import record_of
from deckhands.core.rng import Rng
from deckhands.games import GAMES
from deckhands.packs.decoding import parse_toml
from deckhands.packs.loading import pack_from
from deckhands.packs.record_files import record_from
from deckhands.text.wording import encode

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=300)
MILLION = 10**6
LARGEST_FRAME = 5 * 2**20


def repeated(step, last=None):
    return " then ".join([step] * 29 + [last or step])


def lies_pack(feat, rumor=None, secret=None, **rules):
    cards = [character(f"c{at}", feat, rumor or feat, secret or feat) for at in range(7)]
    return {"game": "sea-of-lies", "rules": rules, "cards": cards}


def crown_pack(others, copies=1, draw=3, **rules):
    cards = [{"kind": "captain", "draw": draw}] * 6
    cards += [{"kind": "sunset", "copies": rules.get("sunsets", 3)}]
    cards += [{"copies": copies, **card} for card in others]
    cards = [{"id": f"c{at}", "name": f"Card {at}", **card} for at, card in enumerate(cards)]
    return {"game": "sunken-crown", "rules": rules, "cards": cards}


def widest_choice():
    pairs = "; or ".join([repeated("steal 1 from two")] * 3 + ["steal 1 from two"])
    copies = "; or ".join(["steal 1 from two"] * 3 + ["gain 1 then copy a secret"])
    data = lies_pack(copies, copies, pairs)
    data["cards"][0] |= {"rumor": pairs}
    return data


BOONS = ["ready a member", "stow a card", "take a card from a hand", "look at the islands"]
BOONS += ["reroll a die", f"add {MILLION} to a roll", "call off a challenge"]
BRANCHES = "flip a card then flip a card then gain 1 per discarded feat"
BRANCHES += " then reveal an excluded card"
EXTREMES = {
    "endless turns": lies_pack(repeated("everyone takes an extra turn"), goal=MILLION, stake=9),
    "huge gains": lies_pack(repeated(f"everyone gains {MILLION} per discarded feat"), goal=MILLION),
    "no crew": lies_pack("everyone loses 9", stake=0, first_crew=0, main_deck_cap=1),
    "all excluded": lies_pack(repeated("exclude a card"), copies=1000, burn=0, goal=MILLION),
    "long chain": lies_pack(repeated("exclude a card"), "reveal an excluded card", goal=99),
    "reshuffles": lies_pack(repeated("flip a card"), copies=53, burn=200),
    "smallest deck": lies_pack("exclude a card then flip a card", copies=3, burn=3),
    "swaps": lies_pack(repeated("swap hands"), repeated("hand each other a discarded hogwash")),
    "all by hand": lies_pack("by hand: " + "x" * 300, main_deck_cap=MILLION),
    "widest choice": widest_choice(),
    "flips past the deck": lies_pack(
        "gain 1", "steal 1", " then ".join(["flip a card then gain 1 if feat"] * 9), copies=4
    ),
    "branching tales": lies_pack("; or ".join([BRANCHES] * 4), goal=1000),
    "only sunsets": crown_pack([], islands=100, sunsets=1),
    "only boons": crown_pack([{"kind": "boon", "effect": one} for one in BOONS], 700, MILLION),
    "only yikes": crown_pack([{"kind": "yikes", "skill": MILLION}], 1000, die=1000),
    "free crew": crown_pack([{"kind": "crew", "draw": 9}] * 150, 30, 50, platoon=6, islands=100),
    "vast hoard": crown_pack(
        [{"kind": "carry", "value": at, "draw": MILLION, "skill": -MILLION} for at in range(480)]
        + [{"kind": "crew", "value": 9000, "draw": MILLION}] * 10,
        *(10, MILLION),
        platoon=12,
        islands=1,
        die=1000,
        yikes_takes=MILLION,
    ),
}


class NowAndThen:
    """One turn can take thousands of moves, so a learned bot makes the first and ever fewer."""

    def __init__(self, bot):
        self.bot, self.asked = bot, 0

    def choose(self, seat, moves):
        self.asked += 1
        is_due = self.asked.bit_count() == 1
        return self.bot.choose(seat, moves) if is_due else seat.rng.choice(moves)


def play_briefly(pack, players, level, seed, turns):
    game, rng = GAMES[pack.game], Rng(seed)
    match = Match(game, pack, game.deal(pack, [None] * players, rng), rng)
    bots = [new_bot(game, level) for _ in range(players)]
    bots = list(map(NowAndThen, bots)) if level in ("normal", "hard") else bots
    play_out(match, bots, [rng] * players, rng, turns)
    assert match.over or match.state.turns > turns
    assert record_of(match).replay().state == match.state


def sit_briefly(pack, players, seed, steps):
    party, rng = Party("Ann", seed=seed), random.Random(seed)
    (ann,) = party
    party.table.use_pack(ann.token, pack, 0)
    ann.configure(seats=players)
    ann.start()
    for _ in range(steps):
        if ann.update.must_answer:
            assert ann.resend(any_play(ann.update, rng, command_id=str(next(party.ids)))) is None
        elif not party.match.over:
            assert party.table.due is not None, "the table is stuck"
            party.wait(max(0, party.table.due - party.now))
    assert max(len(encode(frame)) for frame in ann.frames) < LARGEST_FRAME
    moves = party.moves
    party.restart()
    assert party.moves[: len(moves)] == moves


@pytest.mark.parametrize(
    "name", mostly_slow(EXTREMES, quick=["no crew", "smallest deck", "only sunsets"])
)
def test_a_pack_at_the_limits_can_be_played(name, caplog):
    pack = pack_from(EXTREMES[name])
    game = GAMES[pack.game]
    assert pack.excesses() == []
    for level in levels(game):
        play_briefly(pack, game.player_counts[-1], level, 1, turns=8)
    sit_briefly(pack, game.player_counts[-1], 1, steps=40)
    assert not caplog.records


def test_extra_turns_cannot_pile_up_without_end():
    pack, rng = pack_from(EXTREMES["endless turns"]), Rng(1)
    match = Match(GAMES[pack.game], pack, list(pack.roles), rng)
    play_out(match, [new_bot(match.game, "random")] * 7, [rng] * 7, rng, 20)
    assert 200 < len(match.view(None).extra_turns) <= 250


@pytest.mark.parametrize("seed", mostly_slow(range(12), quick=2))
@pytest.mark.parametrize("game", GAMES)
def test_a_generated_pack_can_be_played(game, seed, caplog):
    pack, counts = random_pack(game, random.Random(seed)), GAMES[game].player_counts
    for level in levels(GAMES[game]):
        play_briefly(pack, counts[seed % len(counts)], level, seed, turns=40)
    sit_briefly(pack, counts[seed % len(counts)], seed, steps=40)
    assert not caplog.records


WORDS = (
    "A B C G Z A1 B2 A13 plays as at feat secret hogwash choosing chooses aims 0 1 2 9 99999999999 "
    "moves from to the stock main deck is done card die explores island robs hires replacing pays "
    "stows equips with on attacker c1 c9 passes contests \xb2 \u0663 \x1b"
)
words = st.sampled_from(WORDS.split())


@seeded
@given(st.sampled_from(list(GAMES)), st.lists(words, max_size=9).map(" ".join) | st.text())
def test_any_text_as_a_move_is_played_or_refused(game, text):
    match, _ = random_match(game, 1)
    match.play_chance_with(Rng(1))
    before = len(match.moves)
    try:
        match.play(text)
    except MoveError as error:
        outcome = str(error).isprintable() and len(match.moves) == before
    else:
        outcome = len(match.moves) > before
    assert outcome


def record_with_its_pack(game, case):
    data = tomllib.loads((CASES / game / case).read_text("utf-8"))
    return data | {"pack": tomllib.loads((CASES / game / "pack.toml").read_text("utf-8"))}


@pytest.mark.parametrize(
    ("game", "case"), [("sea-of-lies", "reshuffle.toml"), ("sunken-crown", "call-off.toml")]
)
def test_a_damaged_record_replays_or_is_refused(game, case):
    data, rng, outcomes = record_with_its_pack(game, case), random.Random(1), set()
    whole = tomli_w.dumps(data).encode()
    junk = [b"", b"-1", b"[]", b"{}", b"9" * 30, b'"', b"\xff", b"1.5", b"true", b"nan", b"\n"]
    for _ in range(400):
        lines = whole.split(b"\n")
        at = rng.randrange(rng.choice([40, len(lines)]))
        key, equals, _ = lines[at].partition(b" = ")
        lines[at] = rng.choice([key + equals + rng.choice(junk), rng.choice(lines), b""])
        try:
            outcomes.add(bool(record_from(parse_toml(b"\n".join(lines)), None).replay().moves))
        except DeckhandsError:
            outcomes.add("refused")
    assert {True, "refused"} <= outcomes
