"""The lab's report as data, and as JSON or CSV, which are in English."""

from collections.abc import Mapping
from typing import Final, Literal, TypeAlias

from msgspec import Struct

from deckhands.lab.figures import decimal, percent, signed
from deckhands.packs.csv_files import delimited
from deckhands.text.message import Message, Text, message
from deckhands.text.wording import encode

REPORT_FORMAT: Final = 1

Unit: TypeAlias = Literal["share", "number"]
Verdict: TypeAlias = Literal["high", "low", ""]
Version: TypeAlias = Literal["base", "other", "change"]
BaselineKind: TypeAlias = Literal["checked", "start", "house"]
CardStatus: TypeAlias = Literal["changed", "new", "same"]
CardVerdict: TypeAlias = Literal["high", "low", "dead", "fair", "unclear", "unrated"]
Outcome: TypeAlias = Literal["fixes", "helps", "none", "no-numbers", "stopped"]

MOST_NAMED: Final = 12


class ReportRow(Struct, frozen=True):
    """One figure. `low` and `high` bound its 95% interval, if there were enough games for one."""

    labels: tuple[Text, ...]
    value: float
    low: float | None
    high: float | None
    cases: int
    par: float | None = None
    verdict: Verdict = ""  # beside par, allowing for the many comparisons
    before: float | None = None  # of a change: the figure without it
    cards: tuple[str, ...] = ()  # the ids of those that its labels name


class ReportTable(Struct, frozen=True):
    id: str
    version: Version
    title: Text
    note: Text
    headings: tuple[Text, ...]  # of the labels
    unit: Unit
    rows: tuple[ReportRow, ...]

    def row_of(self, card: str) -> ReportRow | None:
        return next((row for row in self.rows if row.cards == (card,)), None)

    def figure(self, value: float) -> Message:
        """Formats a value. A change in a share is given in percentage points."""
        if self.version == "change":
            return signed(value * 100, 1) if self.unit == "share" else signed(value, 2)
        return self._level(value)

    def before_and_after(self, row: ReportRow) -> tuple[Message, Message]:
        return self._level(row.before or 0), self._level((row.before or 0) + row.value)

    def _level(self, value: float) -> Message:
        return percent(value, 1) if self.unit == "share" else decimal(value, 1 + (abs(value) < 10))

    def interval(self, row: ReportRow) -> Message:
        if row.low is None or row.high is None:
            return message("lab-no-interval")
        return message("lab-interval", low=self.figure(row.low), high=self.figure(row.high))

    def in_words(self, row: ReportRow) -> Message:
        return message("lab-estimate", figure=self.figure(row.value), interval=self.interval(row))


Tables: TypeAlias = Mapping[str, ReportTable]


class Finding(Struct, frozen=True):
    text: Text
    tone: Literal["alert", "sound", "plain"] = "plain"
    faults: tuple[str, ...] = ()  # what an alert is of, in English that matches between reports
    cards: tuple[str, ...] = ()  # the ids of those that it names


class CardFigure(Struct, frozen=True):
    """A card's rows from one table, in each version that it was played in."""

    table: str
    label: Text
    unit: Unit
    before: ReportRow | None
    after: ReportRow | None
    change: ReportRow | None

    def written(self, row: ReportRow | None) -> tuple[Text, Text]:
        """The figure of `before` or `after`, and its interval."""
        table = ReportTable(self.table, "base", self.label, "", (), self.unit, ())
        return (table.figure(row.value), table.interval(row)) if row else ("\u2013", "")


class Suggestion(Struct, frozen=True):
    """What came of trying nearby numbers. If one was shown to help, it is `value` in `field`."""

    outcome: Outcome
    tried: int
    field: str = ""
    value: str = ""
    text: Text = ""  # the part of the card that it changes
    table: str = ""
    row: ReportRow | None = None  # of that table, in `games` games on fresh deals
    change: ReportRow | None = None  # from the card as it is, which played the same deals
    games: int = 0


class ReportCard(Struct, frozen=True, kw_only=True):
    """A card that has changed, is new or is off."""

    id: str
    name: Text
    kind: str
    status: CardStatus
    before: Text  # of a changed card, the parts that differ
    after: Text  # the same parts, or all of any other card
    figures: tuple[CardFigure, ...]
    verdict: CardVerdict
    suggestion: Suggestion | None

    @property
    def has_before(self) -> bool:
        return any(figure.before for figure in self.figures)

    def columns(self, figure: CardFigure) -> tuple[ReportRow | None, ...]:
        """The rows to show side by side, for one of its figures."""
        return (figure.before, figure.after) if self.has_before else (figure.after,)


class Report(Struct, frozen=True, kw_only=True):
    format: int = REPORT_FORMAT
    game: str
    packs: tuple[Text, ...]  # the name of each version
    changes: tuple[Text, ...]  # how the second differs from the first
    roles: dict[Text, Text]  # what the card of each character or captain says, in the first
    bots: str
    players: tuple[int, ...]
    seed: int
    games: int  # of each version
    stopped: bool  # before all the games that were asked for
    about: Text
    caveats: tuple[Text, ...]
    baseline: BaselineKind | None  # what a single pack's cards were compared with
    cards: tuple[ReportCard, ...]
    other_changes: tuple[Text, ...]  # the differences that `leading_cards` does not show
    findings: tuple[Finding, ...]
    tables: tuple[ReportTable, ...]

    @property
    def leading_cards(self) -> tuple[ReportCard, ...]:
        """Those that are shown to a reader."""
        return self.cards[:MOST_NAMED]

    @property
    def compared_with(self) -> Text:
        return message("lab-card-baseline", baseline=self.baseline) if self.baseline else ""

    def findings_on(self, card: ReportCard) -> list[Finding]:
        return [one for one in self.findings if one.cards == (card.id,)]

    def other_findings(self) -> list[Finding]:
        shown = {(card.id,) for card in self.leading_cards}
        return [one for one in self.findings if one.cards not in shown]


def json_of(report: Report) -> bytes:
    return encode(report) + b"\n"


def csv_of(report: Report) -> bytes:
    heads = "table version label second_label value low high par verdict cases before"
    rows: list[list[str | float]] = [list(heads.split())]
    for table in report.tables:
        for row in table.rows:
            numbers = row.value, row.low, row.high, row.par, row.before
            *figures, before = ["" if one is None else round(one, 5) for one in numbers]
            labels = (*map(str, row.labels), "")[:2]
            rows.append(
                [table.id, table.version, *labels, *figures, row.verdict, row.cases, before]
            )
    return delimited(rows, ",")
