"""The lab's metrics and findings for Sea of Lies: tales, lies and contests."""

from collections.abc import Sequence
from typing import Final

from deckhands.core.events import Event
from deckhands.games.sea_of_lies import events
from deckhands.games.sea_of_lies.cards import TALE_NAMES
from deckhands.games.sea_of_lies.kinds import TITLES
from deckhands.games.sea_of_lies.rules import LiesState
from deckhands.lab.metrics import ALL, ID, Metric, Observer, Tables
from deckhands.lab.report import Finding, ReportRow
from deckhands.lab.statistics import GameCounts

_LARGEST_MAIN_DECK: Final = 10
_ENOUGH: Final = 100  # tales, for their earnings to be spoken of
_BY_TALE: Final = "ROLE", "Tale"
_METRICS: Final = (
    Metric(
        "told",
        "How often each tale is told",
        "As a share of the teller's turns.",
        _BY_TALE,
        is_grid=True,
    ),
    Metric("lied", "How often each tale is a lie", "", _BY_TALE, is_grid=True),
    Metric("contested", "How often each tale is contested", "", _BY_TALE, is_grid=True),
    Metric(
        "takings",
        "What each tale earns",
        "The crew that the teller gains in the turn, true or not, with stakes and Main Deck.",
        *(_BY_TALE, "number"),
        is_grid=True,
    ),
    Metric("lies", "Share of all tales", "", ("Tales",), is_compared=True),
    Metric(
        "earnings",
        "What lying earns",
        "The crew that the teller gains in the turn, stakes and effect included, by the size of "
        f"the Main Deck. Sizes above {_LARGEST_MAIN_DECK} count as {_LARGEST_MAIN_DECK}. The bots "
        "choose when to lie, so this is what the lies that they told earned.",
        *(("Main Deck", "Told"), "number"),
    ),
)


def _observe(counts: GameCounts, state: LiesState, happened: Sequence[Event]) -> None:
    main_deck = state.numbers.main_deck_start
    starts = [place for place, event in enumerate(happened) if isinstance(event, events.Told)]
    for start, stop in zip(starts, [*starts[1:], None], strict=True):
        turn = happened[start:stop]
        _note_tale(counts, state, turn, main_deck)
        main_deck += _gain("main-deck", turn)


def _note_tale(counts: GameCounts, state: LiesState, turn: Sequence[Event], main_deck: int) -> None:
    told = turn[0]
    assert isinstance(told, events.Told)
    is_lie = told.card != told.tale
    is_contested = any(isinstance(event, events.Contested) for event in turn)
    gain = _gain(told.seat, turn)
    for who in (ALL, ID + state.seats[told.seat]):
        for tale in TALE_NAMES:
            counts.add(("told", who, TITLES[tale]), tale == told.tale)
        counts.add(("lied", who, TITLES[told.tale]), is_lie)
        counts.add(("contested", who, TITLES[told.tale]), is_contested)
        counts.add(("takings", who, TITLES[told.tale]), gain)
    counts.add(("lies", "Lies"), is_lie)
    counts.add(("lies", "Contested"), is_contested)
    counts.add(("lies", "Caught lies"), is_lie and is_contested)
    size = min(main_deck, _LARGEST_MAIN_DECK)
    counts.add(("earnings", size, "A lie" if is_lie else "The truth"), gain)


def _gain(holder: events.Holder, turn: Sequence[Event]) -> int:
    moves = (event for event in turn if isinstance(event, events.CrewMoved))
    return sum(move.amount * ((move.to == holder) - (move.source == holder)) for move in moves)


def _findings(tables: Tables) -> list[Finding]:
    table, earnings = tables["lies"], tables["earnings"]
    share = {row.labels[0]: table.in_words(row) for row in table.rows}
    texts = [f"Lies are {share['Lies']} of the tales, and {share['Contested']} are contested."]
    rows = {row.labels: row for row in earnings.rows if row.cases >= _ENOUGH}
    sizes = [size for size, told in rows if told == "A lie" and (size, "The truth") in rows]
    sizes.sort(key=lambda size: rows[size, "A lie"].value)
    if len(sizes) > 1:
        most, least = (
            f"with {size} in the Main Deck, {earnings.in_words(rows[size, 'A lie'])} crew "
            f"where the truth earned {earnings.in_words(rows[size, 'The truth'])}"
            for size in (sizes[-1], sizes[0])
        )
        texts.append(f"The bots' lies earned most {most}; and least {least}.")
    return list(map(Finding, texts))


def _cause(tables: Tables, fault: ReportRow) -> str:
    """Explains a role's win rate by the tale whose earnings are most unusual in that direction."""
    table, sign = tables["takings"], 1 if fault.verdict == "high" else -1
    usual = {row.labels[1]: row.value for row in table.rows if row.labels[0] == ALL}
    own = [row for row in table.rows if row.labels[0] == fault.labels[0] and row.cases >= _ENOUGH]
    row = max(own, key=lambda row: sign * (row.value - usual[row.labels[1]]), default=None)
    if row is None or (row.low or 0) <= usual[row.labels[1]] <= (row.high or 0):
        return ""
    if sign * (row.value - usual[row.labels[1]]) < 0:
        return ""
    earns, others = table.figure(row.value), table.figure(usual[row.labels[1]])
    return f"Look at its {row.labels[1]}, which earns {earns} crew where {others} is usual."


OBSERVER: Final = Observer(_METRICS, _observe, _findings, lambda pack: pack.roles, _cause)
