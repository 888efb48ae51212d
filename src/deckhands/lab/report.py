"""The lab's report as data, and as JSON or CSV."""

from typing import Final, Literal, TypeAlias

import msgspec
from msgspec import Struct

from deckhands.packs.csv_files import delimited

REPORT_FORMAT: Final = 1

Unit: TypeAlias = Literal["share", "number"]
Verdict: TypeAlias = Literal["high", "low", ""]
Version: TypeAlias = Literal["base", "other", "change"]


class ReportRow(Struct, frozen=True):
    """One figure. `low` and `high` bound its 95% interval, if there were enough games for one."""

    labels: tuple[str, ...]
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
    title: str
    note: str
    headings: tuple[str, ...]  # of the labels
    unit: Unit
    rows: tuple[ReportRow, ...]

    def figure(self, value: float) -> str:
        """Formats a value. A change in a share is given in percentage points."""
        if self.version == "change":
            return f"{value * 100:+z.1f}" if self.unit == "share" else f"{value:+z.2f}"
        return self._level(value)

    def before_and_after(self, row: ReportRow) -> tuple[str, str]:
        return self._level(row.before or 0), self._level((row.before or 0) + row.value)

    def _level(self, value: float) -> str:
        return f"{value:z.1%}" if self.unit == "share" else f"{value:z.{1 + (abs(value) < 10)}f}"

    def interval(self, row: ReportRow) -> str:
        if row.low is None or row.high is None:
            return "too few games"
        return f"{self.figure(row.low)} to {self.figure(row.high)}"

    def in_words(self, row: ReportRow) -> str:
        return f"{self.figure(row.value)} ({self.interval(row)})"


class Finding(Struct, frozen=True):
    text: str
    tone: Literal["alert", "sound", "plain"] = "plain"
    faults: tuple[str, ...] = ()  # what an alert is of, in words that match between reports


class Report(Struct, frozen=True, kw_only=True):
    format: int = REPORT_FORMAT
    game: str
    packs: tuple[str, ...]  # the name of each version
    changes: tuple[str, ...]  # how the second differs from the first
    roles: dict[str, str]  # what the card of each character or captain says, in the first
    bots: str
    players: tuple[int, ...]
    seed: int
    games: int  # of each version
    stopped: bool  # before all the games that were asked for
    about: str
    caveats: tuple[str, ...]
    findings: tuple[Finding, ...]
    tables: tuple[ReportTable, ...]


def json_of(report: Report) -> bytes:
    return msgspec.json.encode(report) + b"\n"


def csv_of(report: Report) -> bytes:
    heads = "table version label second_label value low high par verdict cases before"
    rows: list[list[str | float]] = [list(heads.split())]
    for table in report.tables:
        for row in table.rows:
            numbers = row.value, row.low, row.high, row.par, row.before
            *figures, before = ["" if one is None else round(one, 5) for one in numbers]
            labels = (*row.labels, "")[:2]
            rows.append(
                [table.id, table.version, *labels, *figures, row.verdict, row.cases, before]
            )
    return delimited(rows, ",")
