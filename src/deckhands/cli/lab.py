"""deckhands lab"""

import os
import re
from pathlib import Path
from typing import TYPE_CHECKING

import click

from deckhands.cli.options import MOST_GAMES, json_option, pack_option, seed_option
from deckhands.cli.progress import progress_bar
from deckhands.cli.working import worker_options, workers_for

if TYPE_CHECKING:
    from deckhands.lab.report import Report

_FILE = click.Path(path_type=Path, readable=False)
_MOST_ROWS = 30


def _counts(_: click.Context, __: click.Parameter, text: str | None) -> tuple[int, ...]:
    counts: set[int] = set()
    for part in () if text is None else text.split(","):
        found = re.fullmatch(r" *([0-9]{1,2})(?: *- *([0-9]{1,2}))? *", part)
        if not found or int(found[1]) > int(found[2] or 99):
            raise click.BadParameter("give a number, a range or a list: 4, or 3-7, or 3,5.")
        counts.update(range(int(found[1]), int(found[2] or found[1]) + 1))
    return tuple(sorted(counts))


@click.command()
@click.argument("game")
@pack_option
@click.option(
    "--players",
    metavar="3-7",
    callback=_counts,
    help="A number, a range or a list. Without this, every number that the pack can seat.",
)
@click.option("--bots", metavar="LEVEL", default="normal", show_default=True)
@click.option(
    "--games",
    type=click.IntRange(1, MOST_GAMES),
    metavar="N",
    help="In all, shared among the player counts.  [default: 4000]",
)
@click.option("--against", type=_FILE, metavar="FILE", help="Another version, on the same deals.")
@click.option(
    "--set",
    "changes",
    multiple=True,
    metavar="NAME=VALUE",
    help='Or a change to try: goal=12, or "parrot.rumor=steal 3". Give it again for more.',
)
@click.option(
    "--out",
    type=_FILE,
    metavar="FILE",
    help="Where the page goes. Without this, to GAME-lab.html, unless --json or --csv is given.",
)
@json_option
@click.option("--csv", "as_csv", is_flag=True, help="Print the tables as CSV.")
@seed_option
@worker_options
def lab(
    game: str,
    pack_file: Path | None,
    players: tuple[int, ...],
    bots: str,
    games: int | None,
    against: Path | None,
    changes: tuple[str, ...],
    out: Path | None,
    as_json: bool,
    as_csv: bool,
    seed: int | None,
    jobs: int | None,
    scheduler: str | None,
) -> None:
    """Find out whether a pack for GAME is balanced.

    Bots play it thousands of times. The findings are printed, and a page has them with charts.
    """
    from deckhands.api import pack_for
    from deckhands.core.rng import Rng
    from deckhands.games import find_game
    from deckhands.lab.page import page_of
    from deckhands.lab.survey import USUAL_GAMES, Survey, counts_for, report_on
    from deckhands.lab.variants import changed
    from deckhands.packs.toml_files import write_bytes

    if as_json and as_csv:
        raise click.UsageError("Give --json or --csv, not both.")
    rules = find_game(game)
    packs = [pack_for(rules, pack_file)]
    if against or changes:
        other = pack_for(rules, against) if against else packs[0]
        packs.append(changed(other, changes) if changes else other)
    for pack in packs:
        for count in players:
            rules.check_pack(pack, count)
    out = out or (None if as_json or as_csv else Path(f"{rules.id}-lab.html"))
    _check_writable(out)
    seed = Rng().below(10**9) if seed is None else seed
    counts, level = players or counts_for(packs), bots.strip().lower()
    survey = Survey(tuple(packs), counts, level, games or USUAL_GAMES, seed)

    with workers_for(jobs, scheduler) as workers:
        with progress_bar(rules.title, survey.work) as advance:
            report = report_on(survey, workers, advance)
        if as_json or as_csv:
            click.echo(_json(report) if as_json else _csv(report), nl=False)
        else:
            _print_findings(report, rules.title)
        if out is not None:
            write_bytes(out, page_of(report).encode())
            click.echo(f"\nThe charts are in {out}", err=as_json or as_csv)


def _check_writable(out: Path | None) -> None:
    """Before the games, not after them."""
    if out is not None and out.suffix.lower() not in (".html", ".htm"):
        raise click.BadParameter("the page's name must end in .html.", param_hint="--out")
    if out is not None and (out.is_dir() or not os.access(out.parent, os.W_OK)):
        raise click.BadParameter(f"{out} cannot be written.", param_hint="--out")


def _json(report: "Report") -> bytes:
    import msgspec

    return msgspec.json.encode(report) + b"\n"


def _csv(report: "Report") -> bytes:
    from deckhands.packs.delimited import delimited

    heads = "table version label second_label value low high par verdict cases"
    rows: list[list[str | float]] = [list(heads.split())]
    for table in report.tables:
        for row in table.rows:
            numbers = row.value, row.low, row.high, row.par
            figures = ["" if one is None else round(one, 5) for one in numbers]
            labels = (*row.labels, "")[:2]
            rows.append([table.id, table.version, *labels, *figures, row.verdict, row.cases])
    return delimited(rows, ",")


def _print_findings(report: "Report", title: str) -> None:
    import shutil
    import textwrap

    width = min(100, shutil.get_terminal_size().columns)
    click.echo(f"{title}, {', changed to '.join(report.packs)}\n")
    for finding in report.findings:
        mark = "! " if finding.tone == "alert" else "- "
        text = textwrap.fill(finding.text, width, initial_indent=mark, subsequent_indent="  ")
        click.secho(text, bold=finding.tone == "alert")
    table = next((one for one in report.tables if one.id == "roles"), None)
    if table is not None and len(table.rows) <= _MOST_ROWS:
        names = max(len(row.labels[0]) for row in table.rows) + 2
        head = "Change" if table.version == "change" else "Wins"
        click.echo(f"\n{table.headings[0]:{names}}{head:>7}{'95% interval':>18}{'Par':>8}")
        for row in table.rows:
            figures = f"{table.figure(row.value):>7}{table.interval(row):>18}"
            par = table.figure(row.par or 0)
            click.echo(f"{row.labels[0]:{names}}{figures}{par:>8}  {row.verdict}".rstrip())
    for text in (report.about, *report.caveats):
        click.echo("\n" + textwrap.fill(text, width))
