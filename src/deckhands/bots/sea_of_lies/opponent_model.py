"""The hard bot's model of each rival: whether they always or never lie, and likewise contest."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from deckhands.bots.seat import Reputation
from deckhands.core.events import Event
from deckhands.core.match import Match
from deckhands.games.sea_of_lies import events

_KEPT: Final = 0.7  # of the tallies, from one match to the next


class Habit(NamedTuple):
    """The shares of a seat's choices that seem to be made by habit. The rest are sound."""

    never: float = 0.0
    always: float = 0.0


class Habits(NamedTuple):
    lying: Habit = Habit()
    doubting: Habit = Habit()


_DEEDS: Final = "truths", "hogwash", "lies", "passes", "contests"
_SOUND: Final = Habit()
_WAYS: Final = Habit(1, 0), Habit(0.5, 0), Habit(0, 0.5), Habit(0, 1)
# Kinds of player, by how common they are thought to be.
_KINDS: Final = {
    Habits(): 0.46,
    Habits(_WAYS[0], _SOUND): 0.13,  # many people hate to lie
    **{Habits(way, _SOUND): 0.03 for way in _WAYS[1:]},
    **{Habits(_SOUND, way): 0.03 for way in _WAYS},
    **{Habits(way, other): 0.005 for way in _WAYS for other in _WAYS},
    Habits(Habit(0, 0.65), Habit(0, 0.33)): 0.12,  # at whim, as a newcomer may play
}
_PLAYERS: Final = np.array(list(_KINDS)).reshape(len(_KINDS), -1)
_PRIOR: Final = np.array(list(_KINDS.values()))
_ALIKE: Final = 0.5  # the chance that a whole table is of one kind


class Tallies:
    """What each seat has done in public, on top of its reputation from earlier matches."""

    def __init__(self, reputations: Sequence[Reputation]) -> None:
        self.by_seat = [Counter[str](reputation) for reputation in reputations]

    def take_note(self, news: Sequence[Event]) -> None:
        for event in news:
            match event:
                case events.Passed(seat):
                    self.by_seat[seat]["passes"] += 1
                case events.Contested(seat):
                    self.by_seat[seat]["contests"] += 1
                case events.Revealed(seat, card, tale):
                    deed = "truths" if card == tale else "hogwash" if card == "hogwash" else "lies"
                    self.by_seat[seat][deed] += 1

    def read_by(self, me: int) -> dict[int, Habits]:
        """The habits of that seat's rivals, and the name that it has itself."""
        seats = range(len(self.by_seat))
        return self.habits(seats) | self.habits([seat for seat in seats if seat != me])

    def habits(self, seats: Sequence[int]) -> dict[int, Habits]:
        """By Bayes' rule over the kinds of player, allowing that these may all be of one kind."""
        deeds = np.array([[self.by_seat[seat][deed] for deed in _DEEDS] for seat in seats])
        prior = np.log(_PRIOR)
        logs = deeds @ _log_chances(len(self.by_seat)) + prior
        logs -= np.logaddexp.reduce(logs, axis=1, keepdims=True)
        together = logs.sum(0) - (len(seats) - 1) * prior
        logs = np.logaddexp(np.log(1 - _ALIKE) + logs, np.log(_ALIKE) + together)
        shares = np.exp(logs - np.logaddexp.reduce(logs, axis=1, keepdims=True)) @ _PLAYERS
        return {
            seat: Habits(Habit(*own[:2]), Habit(*own[2:]))
            for seat, own in zip(seats, shares.tolist(), strict=True)
        }


def remember(match: Match, before: Sequence[Reputation]) -> list[Reputation]:
    """Earlier matches fade, since people change their ways."""
    tallies = Tallies([{deed: int(count * _KEPT) for deed, count in one.items()} for one in before])
    tallies.take_note(match.events(None))
    return [+tally for tally in tallies.by_seat]


@cache
def _log_chances(players: int) -> NDArray[np.float64]:
    """Of each deed, by each kind of player. Sound play is as our bots play among themselves."""
    usual = 0.65 / (players - 1)  # the larger the table, the more each leaves to the others
    # Under the habit of never, under that of always, and in sound play.
    # Even the honest must lie with two hogwash.
    tales = np.array([[0.83, 0.02, 0.68], [0.15, 0.28, 0.24], [0.02, 0.7, 0.08]])
    answers = np.array([[0.995, 0.02, 1 - usual], [0.005, 0.98, usual]])
    chances = [
        deeds @ np.vstack([habit, 1 - habit.sum(0)])
        for deeds, habit in ((tales, _PLAYERS.T[:2]), (answers, _PLAYERS.T[2:]))
    ]
    return np.asarray(np.log(np.vstack(chances)))
