"""Draws a report as one page with charts, which needs no script and no other file."""

from collections.abc import Iterator, Mapping, Sequence
from html import escape
from importlib.resources import files
from itertools import groupby
from math import ceil, floor, log10
from typing import Final

from msgspec.structs import replace

from deckhands.games import GAMES
from deckhands.lab.findings import FAIR
from deckhands.lab.metrics import ALL, METRICS
from deckhands.lab.observers import OBSERVERS
from deckhands.lab.report import Report, ReportRow, ReportTable, Version

_MOST_CHANGES: Final = 40
_KEY: Final = (
    "Each figure has its 95% interval. In a chart the dot is the figure and the bar is its "
    f"interval; the shaded band is within {FAIR:.0%} of par. \u25b2 and \u25bc, in colour, mark "
    "what is clearly above or below par, allowing for the many comparisons."
)
_HEADINGS: Final[dict[Version, str]] = {
    "change": "What the change does",
    "other": "All the numbers with the change",
    "base": "All the numbers without it",
}

_WIDEST_GRID: Final = 16
_MOST_ROWS: Final = 200
_MOST_STEPS: Final = 4  # of a scale, so that its labels fit a phone
_MARKS: Final = {"high": "\u25b2\u202f", "low": "\u25bc\u202f", "": ""}


def page_of(report: Report) -> str:
    title = escape(f"{GAMES[report.game].title}: the balance of {report.packs[0]}")
    style = files(__package__).joinpath("page.css").read_text("utf-8")
    findings = (f'<li class="{one.tone}">{escape(one.text)}</li>' for one in report.findings)
    about = (f"<p>{escape(text)}</p>" for text in (report.about, *report.caveats))
    return "\n".join(
        [
            '<!doctype html><html lang="en"><meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            '<meta http-equiv="content-security-policy" '
            "content=\"default-src 'none'; style-src 'unsafe-inline'\">",
            f"<title>{title}</title><style>{style}</style><main><h1>{title}</h1>",
            *_changes(report),
            *('<h2>Findings</h2><ul class="findings">', *findings, "</ul>", *about),
            *_versions(report),
            '<p class="note">Made by Deckhands, which is unofficial.</p></main></html>\n',
        ]
    )


def _changes(report: Report) -> Iterator[str]:
    for name in report.packs[1:]:
        yield f"<p>The change: {escape(name)}</p><ul>"
        yield from (f"<li>{escape(text)}</li>" for text in report.changes[:_MOST_CHANGES])
        if len(report.changes) > _MOST_CHANGES:
            yield f"<li>and {len(report.changes) - _MOST_CHANGES:,} more</li>"
        yield "</ul>"


def _versions(report: Report) -> Iterator[str]:
    for version, tables in groupby(report.tables, lambda table: table.version):
        if len(report.packs) > 1 and version != "change":
            yield f"<details><summary><h2>{_HEADINGS[version]}</h2></summary>"
            yield from _sections(report, list(tables))
            yield "</details>"
        else:
            yield f"<h2>{'The numbers' if version == 'base' else _HEADINGS[version]}</h2>"
            yield f'<p class="note">{_KEY}</p>'
            yield from _sections(report, list(tables))


def _sections(report: Report, tables: Sequence[ReportTable]) -> Iterator[str]:
    metrics = {metric.id: metric for metric in (*METRICS, *OBSERVERS[report.game].metrics)}
    tables = [_trimmed(one, metrics[one.id].dull if one.id in metrics else ()) for one in tables]
    tables = [table for table in tables if table.rows]
    links = (f'<a href="#{one.version}-{one.id}">{escape(one.title)}</a>' for one in tables)
    yield f'<p class="contents">{" ".join(links)}</p>'
    for table in tables:
        is_change = table.version == "change"
        points = " Changes are in percentage points." * (is_change and table.unit == "share")
        yield f'<section id="{table.version}-{table.id}" class="{table.id}">'
        yield f'<h3>{escape(table.title)}</h3><p class="note">{escape(table.note + points)}</p>'
        yield f'<div role="group" aria-label="{escape(table.title)}" tabindex="0"><table>'
        if table.id in metrics and metrics[table.id].is_grid and fits_a_grid(table):
            yield from grid(table)
        else:
            yield from chart(table, report.roles if table.version == "base" else {})
        yield "</table></div></section>"


def _trimmed(table: ReportTable, dull: tuple[float, ...]) -> ReportTable:
    """Without the rows that say nothing, or say again what the row for all does."""
    rows = tuple(row for row in table.rows if row.value not in dull)
    return replace(table, rows=rows[:1] if len(rows) == 2 and rows[0].labels == (ALL,) else rows)


class _Scale:
    """A chart's axis. Win rates are drawn relative to par, since their pars differ."""

    def __init__(self, table: ReportTable, rows: Sequence[ReportRow]) -> None:
        self._table = table
        self.is_by_par = all(row.par for row in rows)
        ends = [0, *(end for row in rows for end in self.ends(row))]
        ends += [-FAIR, FAIR] * self.is_by_par
        self._least, self._span = min(ends), max(ends) - min(ends) or 1

    def ends(self, row: ReportRow) -> list[float]:
        """Its figure, and the two ends of its interval."""
        ends = [row.value if end is None else end for end in (row.value, row.low, row.high)]
        return [end / (row.par or 1) - 1 for end in ends] if self.is_by_par else ends

    def at(self, value: float) -> str:
        return f"{(value - self._least) / self._span:.1%}"

    def labels(self) -> Iterator[str]:
        power = 10.0 ** floor(log10(self._span / _MOST_STEPS))
        step = next(n * power for n in (1, 2, 5, 10) if n * power * _MOST_STEPS >= self._span)
        for place in range(ceil(self._least / step), floor((self._least + self._span) / step) + 1):
            yield f'<u style="--at:{self.at(place * step)}">{self._words(place * step)}</u>'

    def _words(self, value: float) -> str:
        if self.is_by_par:
            return f"{value:+.0%}" if value else "par"
        if self._table.unit == "share":
            return f"{value * 100:g}" + "%" * (self._table.version != "change")
        return f"{value:g}"


def chart(table: ReportTable, texts: Mapping[str, str]) -> Iterator[str]:
    """`texts` go under the labels that they belong to."""
    rows = table.rows
    if len(rows) > _MOST_ROWS:
        rows = tuple(sorted(rows, key=lambda row: not row.verdict)[:_MOST_ROWS])
        yield f"<caption>{_MOST_ROWS} of {len(table.rows):,} rows. The CSV has them all.</caption>"
    scale, is_change = _Scale(table, rows), table.version == "change"
    fair = FAIR * scale.is_by_par
    lines = f"--zero:{scale.at(0)};--fair-from:{scale.at(-fair)};--fair-to:{scale.at(fair)}"
    yield f'<tbody style="{lines}"><tr>'
    yield from (f'<th scope="col" class="label">{escape(head)}</th>' for head in table.headings)
    figure = "Wins" if scale.is_by_par else "Share" if table.unit == "share" else "Mean"
    yield f'<th scope="col">{"Change" if is_change else figure}</th>'
    yield f'<th scope="col" class="plot"><span>{"".join(scale.labels())}</span></th>'
    yield '<th scope="col" class="aside">Par</th>' * scale.is_by_par
    yield '<th scope="col" class="aside">Cases</th></tr>'
    for row in rows:
        yield f'<tr class="{row.verdict}"><th scope="row">{escape(row.labels[0])}'
        if is_change:
            yield "<small>{} \u2192 {}</small>".format(*table.before_and_after(row))
        elif row.labels[0] in texts:
            yield f'<small class="aside">{escape(texts[row.labels[0]])}</small>'
        yield "</th>"
        yield from (f'<th scope="row">{escape(label)}</th>' for label in row.labels[1:])
        yield f"<td>{_MARKS[row.verdict]}{table.figure(row.value)}"
        yield f"<small>{table.interval(row)}</small></td>"
        places = "--at:{};--low-end:{};--high-end:{}".format(*map(scale.at, scale.ends(row)))
        yield f'<td class="plot"><span style="{places}"><i></i><b></b></span></td>'
        yield f'<td class="aside">{table.figure(row.par or 0)}</td>' * scale.is_by_par
        yield f'<td class="aside">{row.cases:,}</td></tr>'
    yield "</tbody>"


def fits_a_grid(table: ReportTable) -> bool:
    columns = len({row.labels[1] for row in table.rows})
    return columns <= _WIDEST_GRID and len(table.rows) <= columns * _MOST_ROWS


def grid(table: ReportTable) -> Iterator[str]:
    cells = {row.labels: row for row in table.rows}
    lines = list(dict.fromkeys(row.labels[0] for row in table.rows))
    pars = {row.labels[1]: row.par for row in table.rows}
    columns = lines if set(lines) == set(pars) else sorted(pars)
    most = max(abs(row.value) for row in table.rows) or 1
    yield '<tr><th scope="col" class="label">{} / {}</th>'.format(*map(escape, table.headings))
    for column in columns:
        par = f"<small>par {pars[column]:.0%}</small>" if len(set(pars.values())) > 1 else ""
        yield f'<th scope="col" class="cell">{escape(column)}{par}</th>'
    yield "</tr>"
    for line in lines:
        yield f'<tr><th scope="row">{escape(line)}</th>'
        yield from (_cell(table, cells.get((line, column)), most) for column in columns)
        yield "</tr>"


def _cell(table: ReportTable, row: ReportRow | None, most: float) -> str:
    """Beside a par, only a clear difference has a colour. Elsewhere, more is darker."""
    if row is None:
        return "<td></td>"
    kind, heat = "amount", max(0, row.value) / most
    if row.par is not None:
        kind, heat = row.verdict, min(1, 0.3 + 2 * abs(row.value / row.par - 1)) * bool(row.verdict)
    ends = row.low or 0, row.high or 0
    if table.unit == "share":
        figure, interval = f"{row.value:.0%}", f"{ends[0] * 100:.0f}\u2013{ends[1] * 100:.0f}"
    else:
        figure, interval = f"{row.value:z.1f}", table.interval(row)
    return (
        f'<td class="cell {kind}" style="--heat:{heat:.2f}" title="{table.in_words(row)}">'
        f"{_MARKS[row.verdict]}{figure}<small>{interval}</small></td>"
    )
