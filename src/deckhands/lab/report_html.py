"""Draws a report as one page with charts, which needs no script and no other file."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from html import escape
from importlib.resources import files
from itertools import groupby
from math import ceil, floor, log10
from typing import Final, TypeAlias

from msgspec.structs import replace

from deckhands.games import GAMES
from deckhands.lab.figures import decimal, exact, percent, signed
from deckhands.lab.metrics import ALL_LABEL, common_metrics
from deckhands.lab.observers import OBSERVERS
from deckhands.lab.ratings import FAIR
from deckhands.lab.report import Finding, Report, ReportCard, ReportRow, ReportTable, Version
from deckhands.text.grammar import sentences
from deckhands.text.message import ENGLISH, Message, Text, message, worded
from deckhands.text.names import game_title

_Say: TypeAlias = Callable[[Text], str]
"""Gives the HTML for some words, in the page's language."""

_MOST_CHANGES: Final = 40
_HEADINGS: Final[dict[Version, Message]] = {
    "change": message("lab-page-change"),
    "other": message("lab-page-other"),
    "base": message("lab-page-base"),
}

_WIDEST_GRID: Final = 16
_MOST_ROWS: Final = 200
_MOST_STEPS: Final = 4  # of a scale, so that its labels fit a phone
_MARKS: Final = {"high": "\u25b2\u202f", "low": "\u25bc\u202f", "": ""}


def page_of(report: Report, language: str = ENGLISH) -> str:
    def say(text: Text) -> str:
        return escape(worded(text, language))

    title = say(message("lab-page-title", game=game_title(report.game), pack=report.packs[0]))
    style = files(__package__).joinpath("page.css").read_text("utf-8")
    about = (f"<p>{say(text)}</p>" for text in (report.about, *report.caveats))
    return "\n".join(
        [
            f'<!doctype html><html lang="{escape(language)}"><meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            '<meta http-equiv="content-security-policy" '
            "content=\"default-src 'none'; style-src 'unsafe-inline'\">",
            f"<title>{title}</title><style>{style}</style><main><h1>{title}</h1>",
            *_changes(report, say),
            f"<h2>{say(message('lab-page-findings'))}</h2>",
            *(*_findings(report.other_findings(), say), *about),
            *_versions(report, say),
            f'<p class="note">{say(message("lab-page-made-by"))}</p></main></html>\n',
        ]
    )


def _findings(findings: Sequence[Finding], say: _Say) -> Iterator[str]:
    yield '<ul class="findings">'
    yield from (f'<li class="{one.tone}">{say(one.text)}</li>' for one in findings)
    yield "</ul>"


def _changes(report: Report, say: _Say) -> Iterator[str]:
    for name in report.packs[1:]:
        yield f"<p>{say(message('lab-page-the-change', name=name))}</p>"
    if report.baseline:
        yield f"<p>{say(report.compared_with)}</p>"
    for card in report.leading_cards:
        status = say(message("lab-card-status", status=card.status))
        yield f'<section class="card"><h2><bdi>{say(card.name)}</bdi> <small>{status}</small></h2>'
        yield from _card(card, say)
        yield from (*_findings(report.findings_on(card), say), "</section>")
    if changes := report.other_changes:
        yield f"<h2>{say(message('lab-card-other-changes'))}</h2>" * bool(report.cards)
        yield "<ul>"
        yield from (f"<li>{say(text)}</li>" for text in changes[:_MOST_CHANGES])
        if (more := len(changes) - _MOST_CHANGES) > 0:
            yield f"<li>{say(message('lab-page-more-changes', count=more))}</li>"
        yield "</ul>"


def _card(card: ReportCard, say: _Say) -> Iterator[str]:
    before, after = say(message("lab-card-before")), say(message("lab-card-after"))
    if card.status == "changed":
        yield f"<dl><dt>{before}</dt><dd>{say(card.before)}</dd>"
        yield f"<dt>{after}</dt><dd>{say(card.after)}</dd></dl>"
    else:
        yield f"<p>{say(card.after)}</p>"
    yield "<table>" * bool(card.figures)
    if card.has_before:
        yield f'<tr><td></td><th scope="col">{before}</th><th scope="col">{after}</th></tr>'
    for figure in card.figures:
        yield f'<tr><th scope="row">{say(figure.label)}</th>'
        for row in card.columns(figure):
            yield "<td>{}<small>{}</small></td>".format(*map(say, figure.written(row)))
        yield "</tr>"
    yield "</table>" * bool(card.figures)


def _versions(report: Report, say: _Say) -> Iterator[str]:
    for version, tables in groupby(report.tables, lambda table: table.version):
        if len(report.packs) > 1 and version != "change":
            yield f"<details><summary><h2>{say(_HEADINGS[version])}</h2></summary>"
            yield from _sections(report, list(tables), say)
            yield "</details>"
        else:
            heading = message("lab-page-numbers") if version == "base" else _HEADINGS[version]
            yield f"<h2>{say(heading)}</h2>"
            yield f'<p class="note">{say(message("lab-page-key", fair=percent(FAIR, 0)))}</p>'
            yield from _sections(report, list(tables), say)


def _sections(report: Report, tables: Sequence[ReportTable], say: _Say) -> Iterator[str]:
    common = common_metrics(GAMES[report.game].role)
    metrics = {metric.id: metric for metric in (*common, *OBSERVERS[report.game].metrics)}
    tables = [_trimmed(one, metrics[one.id].dull if one.id in metrics else ()) for one in tables]
    tables = [table for table in tables if table.rows]
    links = (f'<a href="#{one.version}-{one.id}">{say(one.title)}</a>' for one in tables)
    yield f'<p class="contents">{" ".join(links)}</p>'
    for table in tables:
        is_in_points = table.version == "change" and table.unit == "share"
        note = sentences(table.note, message("lab-page-in-points") if is_in_points else "")
        yield f'<section id="{table.version}-{table.id}" class="{table.id}">'
        yield f'<h3>{say(table.title)}</h3><p class="note">{say(note)}</p>'
        yield f'<div role="group" aria-label="{say(table.title)}" tabindex="0"><table>'
        if table.id in metrics and metrics[table.id].is_grid and _fits_a_grid(table):
            yield from _grid(table, say)
        else:
            yield from _chart(table, report.roles if table.version == "base" else {}, say)
        yield "</table></div></section>"


def _trimmed(table: ReportTable, dull: tuple[float, ...]) -> ReportTable:
    """Without the rows that say nothing, or say again what the row for all does."""
    rows = tuple(row for row in table.rows if row.value not in dull)
    return replace(
        table, rows=rows[:1] if len(rows) == 2 and rows[0].labels == (ALL_LABEL,) else rows
    )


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

    def labels(self, say: _Say) -> Iterator[str]:
        power = 10.0 ** floor(log10(self._span / _MOST_STEPS))
        step = next(n * power for n in (1, 2, 5, 10) if n * power * _MOST_STEPS >= self._span)
        for place in range(ceil(self._least / step), floor((self._least + self._span) / step) + 1):
            yield f'<u style="--at:{self.at(place * step)}">{say(self._words(place * step))}</u>'

    def _words(self, value: float) -> Message:
        if self.is_by_par:
            gap = message("lab-percent", number=signed(value * 100, 0))
            return gap if value else message("lab-page-at-par")
        if self._table.unit != "share":
            return exact(value)
        points = exact(value * 100)
        return points if self._table.version == "change" else message("lab-percent", number=points)


def _chart(table: ReportTable, texts: Mapping[Text, Text], say: _Say) -> Iterator[str]:
    """`texts` go under the labels that they belong to."""
    rows = table.rows
    if len(rows) > _MOST_ROWS:
        rows = tuple(sorted(rows, key=lambda row: not row.verdict)[:_MOST_ROWS])
        caption = message("lab-page-some-rows", shown=_MOST_ROWS, rows=len(table.rows))
        yield f"<caption>{say(caption)}</caption>"
    scale, is_change = _Scale(table, rows), table.version == "change"
    fair = FAIR * scale.is_by_par
    lines = f"--zero:{scale.at(0)};--fair-from:{scale.at(-fair)};--fair-to:{scale.at(fair)}"
    yield f'<tbody style="{lines}"><tr>'
    yield from (f'<th scope="col" class="label">{say(head)}</th>' for head in table.headings)
    figure = "change" if is_change else "wins" if scale.is_by_par else table.unit
    yield f'<th scope="col">{say(message(f"lab-page-column-{figure}"))}</th>'
    yield f'<th scope="col" class="plot"><span>{"".join(scale.labels(say))}</span></th>'
    yield f'<th scope="col" class="aside">{say(message("lab-page-par"))}</th>' * scale.is_by_par
    yield f'<th scope="col" class="aside">{say(message("lab-page-cases"))}</th></tr>'
    for row in rows:
        yield f'<tr class="{row.verdict}"><th scope="row">{say(row.labels[0])}'
        if is_change:
            yield "<small>{} \u2192 {}</small>".format(*map(say, table.before_and_after(row)))
        elif row.labels[0] in texts:
            yield f'<small class="aside">{say(texts[row.labels[0]])}</small>'
        yield "</th>"
        yield from (f'<th scope="row">{say(label)}</th>' for label in row.labels[1:])
        yield f"<td>{_MARKS[row.verdict]}{say(table.figure(row.value))}"
        yield f"<small>{say(table.interval(row))}</small></td>"
        places = "--at:{};--low-end:{};--high-end:{}".format(*map(scale.at, scale.ends(row)))
        yield f'<td class="plot"><span style="{places}"><i></i><b></b></span></td>'
        yield f'<td class="aside">{say(table.figure(row.par or 0))}</td>' * scale.is_by_par
        yield f'<td class="aside">{say(message("lab-count", number=row.cases))}</td></tr>'
    yield "</tbody>"


def _fits_a_grid(table: ReportTable) -> bool:
    columns = len({row.labels[1] for row in table.rows})
    return columns <= _WIDEST_GRID and len(table.rows) <= columns * _MOST_ROWS


def _grid(table: ReportTable, say: _Say) -> Iterator[str]:
    cells = {row.labels: row for row in table.rows}
    lines = list(dict.fromkeys(row.labels[0] for row in table.rows))
    pars = {row.labels[1]: row.par for row in table.rows}
    columns = lines if set(lines) == set(pars) else sorted(pars, key=str)
    most = max(abs(row.value) for row in table.rows) or 1
    yield '<tr><th scope="col" class="label">{} / {}</th>'.format(*map(say, table.headings))
    for column in columns:
        par = message("lab-page-par-of", par=percent(pars[column] or 0, 0))
        under = f"<small>{say(par)}</small>" if len(set(pars.values())) > 1 else ""
        yield f'<th scope="col" class="cell">{say(column)}{under}</th>'
    yield "</tr>"
    for line in lines:
        yield f'<tr><th scope="row">{say(line)}</th>'
        yield from (_cell(table, cells.get((line, column)), most, say) for column in columns)
        yield "</tr>"


def _cell(table: ReportTable, row: ReportRow | None, most: float, say: _Say) -> str:
    """Beside a par, only a clear difference has a colour. Elsewhere, more is darker."""
    if row is None:
        return "<td></td>"
    kind, heat = "amount", max(0, row.value) / most
    if row.par is not None:
        kind, heat = row.verdict, min(1, 0.3 + 2 * abs(row.value / row.par - 1)) * bool(row.verdict)
    if table.unit == "share":
        low, high = (decimal((end or 0) * 100, 0) for end in (row.low, row.high))
        figure, interval = percent(row.value, 0), message("lab-page-range", low=low, high=high)
    else:
        figure, interval = decimal(row.value, 1), table.interval(row)
    return (
        f'<td class="cell {kind}" style="--heat:{heat:.2f}" title="{say(table.in_words(row))}">'
        f"{_MARKS[row.verdict]}{say(figure)}<small>{say(interval)}</small></td>"
    )
