"""Who stood out in a match of Sea of Lies."""

from collections.abc import Sequence

from deckhands.core.events import Event
from deckhands.core.story import Honour, honour
from deckhands.games.sea_of_lies.events import Contested, Revealed, Told


def honours(events: Sequence[Event]) -> list[Honour]:
    liars, catchers, honest, doubters = (list[int]() for _ in range(4))
    contester = None
    for event in events:
        if isinstance(event, Told | Contested):
            contester = event.seat if isinstance(event, Contested) else None
        elif isinstance(event, Revealed) and event.card == event.tale:
            honest.append(event.seat)
            doubters += [] if contester is None else [contester]
        elif isinstance(event, Revealed):
            liars += [event.seat] if contester is None else []
            catchers += [] if contester is None else [contester]
    return [
        *honour("Boldest liar", liars, "lie got by", "lies got by"),
        *honour("Sharpest eye", catchers, "lie caught", "lies caught"),
        *honour("Most honest", honest, "true tale", "true tales"),
        *honour("Most suspicious", doubters, "truth doubted", "truths doubted"),
    ]
