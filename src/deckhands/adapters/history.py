"""The game state for OpenSpiel: explicit chance from the deal on, and each seat's full memory."""

from collections.abc import Iterator, Mapping, Sequence
from copy import copy, deepcopy
from typing import NamedTuple, Self

from msgspec.structs import astuple

from deckhands.adapters.turns import Turns
from deckhands.core.events import Event
from deckhands.core.match import Match
from deckhands.core.moves import Move
from deckhands.core.rng import Rng
from deckhands.core.seats import CHANCE, LETTERS
from deckhands.encodings.encoding import Encoding


class _Step(NamedTuple):
    move: Move
    place: int | None  # in the match's moves, unless it is held back or is no move


class History:
    """One game, action by action. A chance action is an index into the current outcomes."""

    def __init__(self, encoding: Encoding, seats: Sequence[str | None], max_steps: int) -> None:
        self.encoding = encoding
        self.turns: Turns | None = None  # once every seat has its role
        self.memories = tuple(f"seat {LETTERS[seat]}" for seat in range(len(seats)))
        self._seats, self._max_steps = tuple(seats), max_steps
        self._steps: tuple[_Step, ...] = ()
        self._unheard: frozenset[int] = frozenset()  # the steps whose answers lost a draw
        self._options: Mapping[int, Move] | None = None
        self._sit_down()

    def __deepcopy__(self, _: object) -> Self:
        twin = copy(self)
        twin.turns = deepcopy(self.turns)
        return twin

    @property
    def seat(self) -> int | None:
        """The seat to act, as in `Turns`."""
        return CHANCE if self.turns is None else self.turns.seat

    def options(self) -> Mapping[int, Move]:
        if self._options is None:
            turns = self.turns
            if turns is None:
                roles = (Move(CHANCE, f"deal {role}") for role in self._free_roles())
                self._options = dict(enumerate(roles))
            elif turns.seat in (CHANCE, None):
                self._options = dict(enumerate(turns.moves))
            else:
                view = turns.view(turns.seat)
                self._options = self.encoding.numbered(view, turns.moves)
        return self._options

    def odds(self) -> list[float]:
        weights = [1] * len(self.options()) if self.turns is None else self.turns.weights
        total = sum(weights)
        return [weight / total for weight in weights]

    def take(self, action: int) -> None:
        move, turns, seat = self.options()[action], self.turns, self.seat
        self._options = None
        if turns is None:
            seats = list(self._seats)
            seats[seats.index(None)] = self._free_roles()[action]
            self._seats, self._steps = tuple(seats), (*self._steps, _Step(move, None))
            self._remember([move.text] * len(seats))
            self._sit_down()
            return
        answers, played = turns.answers, turns.match.moves
        place = len(played)
        if seat == CHANCE and answers:
            lost = enumerate(answers, len(self._steps) - len(answers))
            self._unheard |= {step for step, one in lost if not one.is_pass and one != move}
        turns.take(move)
        self._steps += (_Step(move, place if len(played) > place and not answers else None),)
        self._remember([f"chose {move}" * (one == seat) for one in range(len(self._seats))])
        self._hear_events(turns.match)

    def retold(self, seat: int, rng: Rng, retelling: "History") -> Iterator[int]:
        """The actions of a history that the seat cannot tell from this one, drawn at random.

        `retelling` starts afresh, and must take each action before the next is drawn.
        """
        turns = self.turns
        others = {} if turns is None else self.encoding.redraw(turns.match, seat, rng)
        held_back = [] if turns is None else _other_answers(turns, seat, rng)
        settled = self._steps[: len(self._steps) - len(held_back)]
        steps = *settled, *(_Step(answer, None) for answer in held_back)
        for number, (move, place) in enumerate(steps):
            options = retelling.options()
            if move.seat != seat and number in self._unheard:
                fitting = [action for action, one in options.items() if not one.is_pass]
            else:
                text = (move if place is None else others.get(place, move)).text
                fitting = [action for action, one in options.items() if one.text == text]
            yield rng.choice(sorted(fitting))

    def _free_roles(self) -> list[str]:
        pack = self.encoding.pack
        roles = (role for role in pack.roles if role not in self._seats)
        return [one for one in roles if not pack.is_left_out(one, len(self._seats), False)]

    def _sit_down(self) -> None:
        if None not in self._seats:
            match = Match(self.encoding.game, self.encoding.pack, [*filter(None, self._seats)])
            match.state.log = []
            self.turns = Turns(match, self._max_steps - len(self._steps))

    def _hear_events(self, match: Match) -> None:
        """Moves new events from the match's log to the memories, so the match is quick to copy."""
        for event, audience, cover in match.state.log or ():
            words = _words(event)
            rest = words if cover is None else _words(cover)
            self._remember([words if at in audience else rest for at in range(len(self._seats))])
        match.state.log = []

    def _remember(self, lines: Sequence[str]) -> None:
        self.memories = tuple(
            f"{memory}\n{line}" if line else memory
            for memory, line in zip(self.memories, lines, strict=True)
        )


def _other_answers(turns: Turns, seat: int, rng: Rng) -> list[Move]:
    """Resamples rivals' held-back answers, keeping two non-passes if chance is to pick one."""
    legal_moves = turns.match.legal_moves
    while True:
        answers = [
            one if one.seat == seat else rng.choice(legal_moves(one.seat)) for one in turns.answers
        ]
        if not answers or turns.seat != CHANCE or sum(not one.is_pass for one in answers) > 1:
            return answers


def _words(event: Event) -> str:
    return " ".join([type(event).__name__, *map(str, astuple(event))])
