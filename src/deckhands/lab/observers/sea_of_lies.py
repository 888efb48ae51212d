"""The lab's metrics and findings for Sea of Lies: tales, lies and contests."""

from collections.abc import Sequence
from typing import Final, cast

from deckhands.core.events import Event
from deckhands.core.match import Match
from deckhands.games.sea_of_lies import events, kinds
from deckhands.games.sea_of_lies.cards import TALE_NAMES
from deckhands.games.sea_of_lies.rules import LiesState
from deckhands.lab.metrics import ALL, ALL_LABEL, ID, Metric, Observer
from deckhands.lab.report import Finding, ReportRow, Tables, Unit
from deckhands.lab.statistics import GameCounts
from deckhands.text.message import Text, message

_LARGEST_MAIN_DECK: Final = 10
_ENOUGH: Final = 100  # tales, for their earnings to be spoken of
_TALES: Final = {tale: kinds.title(tale) for tale in TALE_NAMES}
_SHARES: Final = {
    "lie": message("lab-lies-share-lies"),
    "contested": message("lab-lies-share-contested"),
    "caught": message("lab-lies-share-caught"),
}
_LIE, _TRUTH = message("lab-lies-a-lie"), message("lab-lies-the-truth")


def _by_tale(name: str, title: Text, note: Text = "", unit: Unit = "share") -> Metric:
    headings = message("lab-metric-role", role="character"), message("lab-lies-heading-tale")
    return Metric(name, title, note, headings, unit, is_grid=True, labels=_TALES)


_METRICS: Final = (
    _by_tale("told", message("lab-lies-told"), message("lab-lies-told-note")),
    _by_tale("lied", message("lab-lies-lied")),
    _by_tale("contested", message("lab-lies-contested")),
    _by_tale("takings", message("lab-lies-takings"), message("lab-lies-takings-note"), "number"),
    Metric(
        "lies",
        message("lab-lies-shares"),
        "",
        (message("lab-lies-heading-tales"),),
        is_compared=True,
        labels=_SHARES,
    ),
    Metric(
        "earnings",
        message("lab-lies-earnings"),
        message("lab-lies-earnings-note", largest=_LARGEST_MAIN_DECK),
        (message("lab-lies-heading-main-deck"), message("lab-lies-heading-told")),
        "number",
        labels={"lie": _LIE, "truth": _TRUTH},
    ),
)


def _observe(counts: GameCounts, match: Match, happened: Sequence[Event]) -> None:
    state = cast(LiesState, match.state)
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
            counts.add(("told", who, tale), tale == told.tale)
        counts.add(("lied", who, told.tale), is_lie)
        counts.add(("contested", who, told.tale), is_contested)
        counts.add(("takings", who, told.tale), gain)
    counts.add(("lies", "lie"), is_lie)
    counts.add(("lies", "contested"), is_contested)
    counts.add(("lies", "caught"), is_lie and is_contested)
    size = min(main_deck, _LARGEST_MAIN_DECK)
    counts.add(("earnings", size, "lie" if is_lie else "truth"), gain)


def _gain(holder: events.Holder, turn: Sequence[Event]) -> int:
    moves = (event for event in turn if isinstance(event, events.CrewMoved))
    return sum(move.amount * ((move.to == holder) - (move.source == holder)) for move in moves)


def _findings(tables: Tables) -> list[Finding]:
    table, earnings = tables["lies"], tables["earnings"]
    share = {row.labels[0]: table.in_words(row) for row in table.rows}
    lies, contested = share[_SHARES["lie"]], share[_SHARES["contested"]]
    texts = [message("lab-lies-finding-shares", lies=lies, contested=contested)]
    rows = {row.labels: row for row in earnings.rows if row.cases >= _ENOUGH}
    sizes = [size for size, told in rows if told == _LIE and (size, _TRUTH) in rows]
    sizes.sort(key=lambda size: rows[size, _LIE].value)
    if len(sizes) > 1:
        most, least = sizes[-1], sizes[0]
        texts.append(
            message(
                "lab-lies-finding-earnings",
                most=most,
                most_lie=earnings.in_words(rows[most, _LIE]),
                most_truth=earnings.in_words(rows[most, _TRUTH]),
                least=least,
                least_lie=earnings.in_words(rows[least, _LIE]),
                least_truth=earnings.in_words(rows[least, _TRUTH]),
            )
        )
    return list(map(Finding, texts))


def _cause(tables: Tables, fault: ReportRow) -> Text:
    """Explains a role's win rate by the tale whose earnings are most unusual in that direction."""
    table, sign = tables["takings"], 1 if fault.verdict == "high" else -1
    usual = {row.labels[1]: row.value for row in table.rows if row.labels[0] == ALL_LABEL}
    own = [row for row in table.rows if row.labels[0] == fault.labels[0] and row.cases >= _ENOUGH]
    row = max(own, key=lambda row: sign * (row.value - usual[row.labels[1]]), default=None)
    if row is None or (row.low or 0) <= usual[row.labels[1]] <= (row.high or 0):
        return ""
    if sign * (row.value - usual[row.labels[1]]) < 0:
        return ""
    earns, others = table.figure(row.value), table.figure(usual[row.labels[1]])
    return message("lab-lies-finding-cause", tale=row.labels[1], earns=earns, usual=others)


OBSERVER: Final = Observer(_METRICS, _observe, _findings, lambda pack: pack.roles, _cause)
