"""Tales, lies and contests."""

from collections.abc import Mapping, Sequence
from typing import Final

from deckhands.core.events import Event
from deckhands.games.sea_of_lies import events
from deckhands.games.sea_of_lies.cards import TALE_NAMES
from deckhands.games.sea_of_lies.kinds import TITLES
from deckhands.games.sea_of_lies.rules import LiesState
from deckhands.lab.report import Finding, Table
from deckhands.lab.sums import Notes
from deckhands.lab.topics import ALL, ID, Observer, Topic

_LARGEST_MAIN_DECK: Final = 10
_BY_TALE: Final = "ROLE", "Tale"
_TOPICS: Final = (
    Topic("told", "How often each tale is told", "As a share of the teller's turns.", _BY_TALE),
    Topic("lied", "How often each tale is a lie", "", _BY_TALE),
    Topic("contested", "How often each tale is contested", "", _BY_TALE),
    Topic("lies", "Lies and contests", "As a share of all tales.", ("Tales",), is_compared=True),
    Topic(
        "earnings",
        "What lying earns",
        "The crew that the teller gains in the turn, stakes and effect included, by the size of "
        f"the Main Deck. Sizes above {_LARGEST_MAIN_DECK} count as {_LARGEST_MAIN_DECK}. The bots "
        "choose when to lie, so this is what the lies that they told earned.",
        *(("Main Deck", "Told"), "number"),
    ),
)


def _observe(notes: Notes, state: LiesState, happened: Sequence[Event]) -> None:
    main_deck = state.numbers.main_deck_start
    starts = [place for place, event in enumerate(happened) if isinstance(event, events.Told)]
    for start, stop in zip(starts, [*starts[1:], None], strict=True):
        turn = happened[start:stop]
        _note_tale(notes, state, turn, main_deck)
        main_deck += _gain("main-deck", turn)


def _note_tale(notes: Notes, state: LiesState, turn: Sequence[Event], main_deck: int) -> None:
    told = turn[0]
    assert isinstance(told, events.Told)
    is_lie = told.card != told.tale
    is_contested = any(isinstance(event, events.Contested) for event in turn)
    for who in (ALL, ID + state.seats[told.seat]):
        for tale in TALE_NAMES:
            notes.add(("told", who, TITLES[tale]), tale == told.tale)
        notes.add(("lied", who, TITLES[told.tale]), is_lie)
        notes.add(("contested", who, TITLES[told.tale]), is_contested)
    notes.add(("lies", "Lies"), is_lie)
    notes.add(("lies", "Contested"), is_contested)
    notes.add(("lies", "Caught lies"), is_lie and is_contested)
    size = min(main_deck, _LARGEST_MAIN_DECK)
    notes.add(("earnings", size, "A lie" if is_lie else "The truth"), _gain(told.seat, turn))


def _gain(holder: events.Holder, turn: Sequence[Event]) -> int:
    moves = (event for event in turn if isinstance(event, events.CrewMoved))
    return sum(move.amount * ((move.to == holder) - (move.source == holder)) for move in moves)


def _findings(tables: Mapping[str, Table]) -> list[Finding]:
    table, earnings = tables["lies"], tables["earnings"]
    share = {row.labels[0]: table.in_words(row) for row in table.rows}
    texts = [f"Lies are {share['Lies']} of the tales, and {share['Contested']} are contested."]
    lies = [row for row in earnings.rows if row.labels[1] == "A lie" and row.cases >= 100]
    if len(lies) > 1:
        ends = [f"{earnings.in_words(row)} at {row.labels[0]}" for row in (lies[0], lies[-1])]
        texts.append(f"By the size of the Main Deck, a lie earns in crew {' and '.join(ends)}.")
    return list(map(Finding, texts))


OBSERVER: Final = Observer(_TOPICS, _observe, _findings, lambda pack: pack.roles)
