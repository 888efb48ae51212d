"""The lab's report as data, and as JSON or CSV, which are in English."""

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


class ReportTable(Struct, frozen=True):
    id: str
    version: Version
    title: Text
    note: Text
    headings: tuple[Text, ...]  # of the labels
    unit: Unit
    rows: tuple[ReportRow, ...]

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


class Finding(Struct, frozen=True):
    text: Text
    tone: Literal["alert", "sound", "plain"] = "plain"
    faults: tuple[str, ...] = ()  # what an alert is of, in English that matches between reports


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
    findings: tuple[Finding, ...]
    tables: tuple[ReportTable, ...]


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
