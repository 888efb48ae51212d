"""A report as one page, which needs no script and no other file."""

from collections.abc import Iterator, Sequence
from html import escape
from importlib.resources import files
from itertools import groupby
from typing import Final

from msgspec.structs import replace

from deckhands.games import GAMES
from deckhands.lab.charts import chart, fits_a_grid, grid
from deckhands.lab.findings import FAIR
from deckhands.lab.observers import OBSERVERS
from deckhands.lab.report import Report, Table, Version
from deckhands.lab.topics import ALL, TOPICS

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


def _sections(report: Report, tables: Sequence[Table]) -> Iterator[str]:
    topics = {topic.id: topic for topic in (*TOPICS, *OBSERVERS[report.game].topics)}
    tables = [_trimmed(one, topics[one.id].dull if one.id in topics else ()) for one in tables]
    tables = [table for table in tables if table.rows]
    links = (f'<a href="#{one.version}-{one.id}">{escape(one.title)}</a>' for one in tables)
    yield f'<p class="contents">{" ".join(links)}</p>'
    for table in tables:
        is_change = table.version == "change"
        points = " Changes are in percentage points." * (is_change and table.unit == "share")
        yield f'<section id="{table.version}-{table.id}" class="{table.id}">'
        yield f'<h3>{escape(table.title)}</h3><p class="note">{escape(table.note + points)}</p>'
        yield f'<div role="group" aria-label="{escape(table.title)}" tabindex="0"><table>'
        if table.id in topics and topics[table.id].is_grid and fits_a_grid(table):
            yield from grid(table)
        else:
            yield from chart(table, report.roles if table.version == "base" else {})
        yield "</table></div></section>"


def _trimmed(table: Table, dull: tuple[float, ...]) -> Table:
    """Without the rows that say nothing, or say again what the row for all does."""
    rows = tuple(row for row in table.rows if row.value not in dull)
    return replace(table, rows=rows[:1] if len(rows) == 2 and rows[0].labels == (ALL,) else rows)
