"""A record: one match as its moves, and the replay that rebuilds it."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Final

from deckhands.core.errors import MoveError, RecordError
from deckhands.core.game import Game
from deckhands.core.match import Match
from deckhands.core.pack import Pack
from deckhands.core.problems import Problem, on_one_line
from deckhands.core.seats import LETTERS, letters
from deckhands.text.message import Text, message
from deckhands.text.user_text import (
    clipped,
    closest,
    printable,
    quoted,
    short_name,
    told_apart,
    with_hint,
)

RECORD_FORMAT: Final = 1
RULES_VERSION: Final = 1
"""The only version that is played. A new rule is a pack setting, so it need never be raised."""


@dataclass(frozen=True)
class Record:
    game: Game
    pack: Pack
    seats: tuple[str, ...]
    moves: tuple[str, ...]
    start: Mapping[str, object] | None = None
    result: Mapping[str, object] = field(default_factory=dict)
    notes: Mapping[str, object] = field(default_factory=dict)  # keys that the replay ignores
    remarks: tuple[Problem, ...] = ()  # on how its file and its pack were read

    def names(self) -> tuple[str, ...]:
        """The players' names if the record has them, or else the names of their roles."""
        names = self.notes.get("names")
        if not isinstance(names, list) or len(names) != len(self.seats):
            return self.pack.short_names(self.seats)
        return told_apart([short_name(printable(str(name))) for name in names])

    def played_by(self) -> tuple[str, ...]:
        """Each seat's level of bot, or "person". It is empty where the record does not say."""
        noted = self.notes.get("played_by")
        if not isinstance(noted, list | tuple) or len(noted) != len(self.seats):
            return ("",) * len(self.seats)
        return tuple(map(str, noted))

    def set_up(self) -> Match:
        match = Match(self.game, self.pack, self.seats, start=self.start)
        match.notes = self.notes
        return match

    def play_into(self, match: Match) -> None:
        """Play the moves. After a `RecordError`, the match stands just before the wrong one."""
        for number, move in enumerate(self.moves, 1):
            try:
                match.play(move)
            except MoveError as error:
                fault = message(
                    "record-wrong-move", number=str(number), move=quoted(move), why=error.text
                )
                raise RecordError(fault, number) from None

    def check_result(self, match: Match) -> None:
        actual = report(match)
        wrong: list[Text] = []
        for key, expected in self.result.items():
            if key not in actual:
                unknown = message("record-result-unknown", key=quoted(key))
                wrong.append(with_hint(unknown, closest(key, actual)))
            elif (said := _as_json(expected)) != (found := _as_json(actual[key])):
                said, found = printable(clipped(said, len(found) + 200)), printable(found)
                wrong.append(message("record-result-differs", key=key, actual=found, expected=said))
        if wrong:
            raise RecordError(message("record-wrong-result", faults=on_one_line(wrong)))

    def replay(self) -> Match:
        match = self.set_up()
        self.play_into(match)
        self.check_result(match)
        return match


def record_of(match: Match, notes: Mapping[str, object] | None = None) -> Record:
    if match.origin is not None:
        raise RecordError("a sampled match has no beginning, and so no record")
    result = {"over": True, "winners": letters(match.winners)} if match.over else {}
    moves = tuple(move.text for move in match.moves)
    return Record(match.game, match.pack, match.seats, moves, match.start, result, notes or {})


def report(match: Match) -> dict[str, object]:
    """The position as `deckhands replay --json` gives it."""
    legal = {
        LETTERS[seat]: sorted(move.text for move in moves)
        for seat in range(len(match.seats))
        if (moves := match.legal_moves(seat))
    }
    return {
        "over": match.over,
        "winners": letters(match.winners),
        "waiting": letters(match.waiting),
        "legal": legal,
        **match.state.report(),
    }


def _as_json(value: object) -> str:
    """Compared as text, since in Python `true` would equal 1."""
    return json.dumps(value, sort_keys=True, default=str, ensure_ascii=False)
