"""Who stood out in a match of The Sunken Crown."""

from collections.abc import Sequence

from deckhands.core.events import Event
from deckhands.core.story import Honour, honour
from deckhands.games.sunken_crown.events import Flipped, Settled, Taken


def honours(events: Sequence[Event]) -> list[Honour]:
    flips = [event.seat for event in events if isinstance(event, Flipped)]
    thefts = [event for event in events if isinstance(event, Taken) and event.card]
    slayers = [
        event.defending_seat
        for event in events
        if isinstance(event, Settled) and event.attacking_seat is None and not event.attacker_won
    ]
    thieves = [theft.seat for theft in thefts if theft.seat is not None]
    return [
        *honour("Keenest explorer", flips, "card flipped", "cards flipped"),
        *honour("Monster slayer", slayers, "yikes beaten", "yikes beaten"),
        *honour("Lightest fingers", thieves, "card stolen", "cards stolen"),
        *honour("Worst luck", [theft.victim for theft in thefts], "card lost", "cards lost"),
    ]
