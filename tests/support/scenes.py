"""Short scenes in the move notation, played with the pack of the cases."""

import tomllib
from pathlib import Path

import pytest
import tomli_w

from deckhands.core.errors import MoveError
from deckhands.core.match import Match
from deckhands.core.record import report
from deckhands.games import GAMES, PRESENTERS
from deckhands.packs.loading import pack_from
from deckhands.text.grammar import Voice

CASES = Path(__file__).parent.parent / "cases"


def short_crown(sunsets):
    """The file of a pack whose games end sooner."""
    data = pack_data("sunken-crown")
    return tomli_w.dumps(data | {"rules": data.get("rules", {}) | {"sunsets": sunsets}})


def pack_data(game):
    return tomllib.loads((CASES / game / "pack.toml").read_text("utf-8"))


def case_pack(game, rules=None, cards=()):
    data = pack_data(game)
    return pack_from({**data, "rules": rules or {}, "cards": [*data["cards"], *cards]})


def character(card_id, feat="gain 1", rumor="steal 1", secret="gain 2"):
    effects = {"feat": feat, "rumor": rumor, "secret": secret}
    return {"id": card_id, "name": card_id.title(), "swords": 1, **effects}


class Scene:
    def __init__(self, match):
        self.match = match

    def play(self, moves):
        for move in filter(str.strip, moves.split(";")):
            self.match.play(move)
        return self

    def believed(self, moves):
        """Play up to a tale, and let everyone pass."""
        self.play(moves)
        while self.match.view(None).phase == "contest":
            self.match.play(self.match.legal_moves(self.match.waiting[0])[0])
        return self

    def refusal(self, move):
        with pytest.raises(MoveError) as caught:
            self.match.play(move)
        return str(caught.value)

    def __getitem__(self, key):
        return report(self.match)[key]


def lies(seats="pillager gambler parrot", rules=None, cards=(), **start):
    """Unless told otherwise, each seat has 3 crew and holds a feat."""
    seats = seats.split()
    start = {
        "crew": [3] * len(seats),
        "main_deck": 1,
        "hands": ["feat"] * len(seats),
        "discards": {},
        "excluded": ["secret"],
        **start,
    }
    pack = case_pack("sea-of-lies", rules, cards)
    return Scene(Match(GAMES["sea-of-lies"], pack, seats, start=start))


def crown(moves="", seats="scout bruiser", rules=None, cards=()):
    """A has won the roll for the first turn."""
    seats = seats.split()
    match = Match(GAMES["sunken-crown"], case_pack("sunken-crown", rules, cards), seats)
    return Scene(match).play("die 2;" + "die 1;" * (len(seats) - 1) + moves)


def offers_of(match, seat):
    seat = match.view(seat).seat
    voice = Voice(match.pack.short_names(match.seats), seat)
    return PRESENTERS[match.game.id].offers(match.state, seat, voice)


def story_of(match, events, seat=None):
    voice = Voice(match.pack.short_names(match.seats), seat)
    return PRESENTERS[match.game.id].narrate(match, events, voice)
