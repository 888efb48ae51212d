"""The habits of play that a logbook counts in The Sunken Crown."""

from collections.abc import Iterator, Sequence
from typing import Final

from deckhands.core.events import Event
from deckhands.games.presenter import Occasion
from deckhands.games.sunken_crown import events as crown

# By any of these, the last explore is over.
_AFTER_FLIPS: Final = crown.Stopped, crown.Explored, crown.TurnBegan, crown.Ended


def habits(events: Sequence[Event]) -> Iterator[Occasion]:
    explorer, has_robbed, turn = None, False, None
    for event in events:
        if explorer is not None and isinstance(event, _AFTER_FLIPS):
            yield Occasion("stops", explorer, isinstance(event, crown.Stopped))
            explorer = None
        if turn is not None and isinstance(event, crown.TurnBegan | crown.Ended):
            yield Occasion("robs", turn, has_robbed)
        match event:
            case crown.TurnBegan(seat):
                turn, has_robbed = seat, False
            case crown.Explored(seat):
                explorer = seat
            case crown.RobberyBegan():
                has_robbed = True
            case crown.Settled(attacking_seat=None):
                yield Occasion("beats-yikes", event.defending_seat, not event.attacker_won)
            case crown.Settled(attacking_seat=int(robber)):
                yield Occasion("robs-well", robber, event.attacker_won)
