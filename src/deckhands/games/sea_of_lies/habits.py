"""The habits of play that a logbook counts in Sea of Lies."""

from collections.abc import Iterator, Sequence

from deckhands.core.events import Event
from deckhands.games.presenter import Occasion
from deckhands.games.sea_of_lies.events import Contested, Passed, Revealed, Told


def habits(events: Sequence[Event]) -> Iterator[Occasion]:
    contestant = None
    for event in events:
        match event:
            case Told():
                contestant = None
            case Passed(seat):
                yield Occasion("contests", seat, False)
            case Contested(seat):
                contestant = seat
                yield Occasion("contests", seat, True)
            case Revealed(seat, card, tale):
                yield Occasion("lies", seat, card != tale)
                if card != tale:
                    yield Occasion("gets-by", seat, contestant is None)
                if contestant is not None:
                    yield Occasion("contests-rightly", contestant, card != tale)
