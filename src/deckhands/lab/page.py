"""A report as one page, with its charts drawn by its style sheet alone."""

from collections.abc import Iterator
from html import escape
from importlib.resources import files
from itertools import groupby
from typing import Final

from msgspec.structs import replace

from deckhands.games import GAMES
from deckhands.lab.report import Report, Row, Table, Version

_WIDEST_GRID: Final = 16
_MOST_ROWS: Final = 200
_MARKS: Final = {"high": "\u25b2", "low": "\u25bc", "": ""}
_KEY: Final = (
    "Each figure has its 95% interval. In a chart the dot is the figure, the bar is its interval, "
    "and the upright line is par, or else zero. \u25b2 and \u25bc mark what is clearly above or "
    "below par, allowing for all the comparisons in that table; anything else could be noise."
)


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
            *(f"<p>The change: {escape(name)}</p>" for name in report.packs[1:]),
            *('<h2>Findings</h2><ul class="findings">', *findings, "</ul>", *about),
            f'<p class="note">{_KEY}</p>',
            *_sections(report),
            '<p class="note">Made by Deckhands, which is unofficial.</p></main></html>\n',
        ]
    )


def _sections(report: Report) -> Iterator[str]:
    headings: dict[Version, str] = {
        "base": "Without the change" if len(report.packs) > 1 else "The numbers",
        "other": "With the change",
        "change": "What the change does",
    }
    for version, tables in groupby(report.tables, lambda table: table.version):
        yield f"<h2>{headings[version]}</h2>"
        for table in filter(lambda table: table.rows, map(_trimmed, tables)):
            points = " Changes are in points." * (version == "change" and table.unit == "share")
            yield f'<section class="{table.id}"><h3>{escape(table.title)}</h3>'
            yield f'<p class="note">{escape(table.note + points)}</p>'
            yield f'<div role="group" aria-label="{escape(table.title)}" tabindex="0"><table>'
            yield from _grid(table) if _fits_a_grid(table) else _chart(table)
            yield "</table></div></section>"


def _trimmed(table: Table) -> Table:
    """Without the rows that only say that nothing happened."""
    if table.id == "unfinished":
        return replace(table, rows=tuple(row for row in table.rows if row.value))
    if table.id == "rounds":
        return replace(table, rows=tuple(row for row in table.rows if 0 < row.value < 1))
    return table


def _fits_a_grid(table: Table) -> bool:
    if len(table.headings) != 2 or table.unit != "share" or table.id == "skill":
        return False
    columns = len({row.labels[1] for row in table.rows})
    return columns <= _WIDEST_GRID and len(table.rows) <= columns * _MOST_ROWS


def _chart(table: Table) -> Iterator[str]:
    rows = table.rows
    if len(rows) > _MOST_ROWS:
        rows = tuple(sorted(rows, key=lambda row: not row.verdict)[:_MOST_ROWS])
        yield f"<caption>{_MOST_ROWS} of {len(table.rows):,} rows. The CSV has them all.</caption>"
    ends = [
        end for row in rows for end in (0, row.value, row.low, row.high, row.par) if end is not None
    ]
    least, span = min(ends), max(ends) - min(ends) or 1

    def at(value: float | None, otherwise: float = 0.0) -> str:
        return f"{((otherwise if value is None else value) - least) / span:.1%}"

    heads = (*table.headings, "Figure", "Chart", "Interval", "Cases")
    yield "<tr>" + "".join(f'<th scope="col">{escape(head)}</th>' for head in heads) + "</tr>"
    for row in rows:
        places = f"--at:{at(row.value)};--low-end:{at(row.low, row.value)};"
        places += f"--high-end:{at(row.high, row.value)};--par:{at(row.par)}"
        yield f'<tr class="{row.verdict}">'
        yield from (f'<th scope="row">{escape(label)}</th>' for label in row.labels)
        yield f"<td>{_MARKS[row.verdict]} {table.figure(row.value)}</td>"
        yield f'<td class="plot"><span style="{places}"><i></i><b></b></span></td>'
        yield f'<td class="note">{table.interval(row)}</td><td class="note">{row.cases:,}</td></tr>'


def _grid(table: Table) -> Iterator[str]:
    cells = {row.labels: row for row in table.rows}
    lines = list(dict.fromkeys(row.labels[0] for row in table.rows))
    seen = dict.fromkeys(row.labels[1] for row in table.rows)
    columns = lines if set(lines) == set(seen) else sorted(seen)
    heads = ("{} / {}".format(*table.headings), *columns)
    yield "<tr>" + "".join(f'<th scope="col">{escape(head)}</th>' for head in heads) + "</tr>"
    for line in lines:
        yield f'<tr><th scope="row">{escape(line)}</th>'
        yield from (_cell(table, cells.get((line, column))) for column in columns)
        yield "</tr>"


def _cell(table: Table, row: Row | None) -> str:
    if row is None:
        return "<td></td>"
    heat = row.value if row.par is None else 2 * (row.value / row.par - 1)
    kind = "amount" if row.par is None else "above" if heat > 0 else "below"
    figure = f"{_MARKS[row.verdict]}{row.value:.0%}"
    interval = f"{(row.low or 0) * 100:.0f}\u2013{(row.high or 0) * 100:.0f}"
    return (
        f'<td class="cell {kind}" style="--heat:{min(1, abs(heat)):.2f}" '
        f'title="{table.in_words(row)}">{figure}<small>{interval}</small></td>'
    )
