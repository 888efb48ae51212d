"""The `deckhands lab` command, which measures a pack's balance and writes a report."""

import re
import shutil
import textwrap
from pathlib import Path
from typing import TYPE_CHECKING

import click

from deckhands.cli.options import (
    MOST_GAMES,
    json_option,
    pack_option,
    page_language_option,
    progress_bar,
    seed_option,
    seed_or_any,
    worker_options,
    workers_for,
)

if TYPE_CHECKING:
    from deckhands.lab.report import Finding, Report, ReportCard, ReportTable

_FILE = click.Path(path_type=Path, readable=False)
_MOST_ROWS = 30
_MOST_CHANGES = 8


def _counts(_: click.Context, __: click.Parameter, text: str | None) -> tuple[int, ...]:
    counts: set[int] = set()
    for part in () if text is None else text.split(","):
        found = re.fullmatch(r" *([0-9]{1,2})(?: *- *([0-9]{1,2}))? *", part)
        if not found or int(found[1]) > int(found[2] or 99):
            raise click.BadParameter("give a number, a range or a list: 4, or 3-7, or 3,5.")
        counts.update(range(int(found[1]), int(found[2] or found[1]) + 1))
    return tuple(sorted(counts))


@click.command(context_settings={"allow_extra_args": True})
@click.argument("game")
@pack_option
@click.option(
    "--players",
    metavar="3-7",
    callback=_counts,
    help="A number, a range or a list. Without this, every number that the pack can seat.",
)
@click.option(
    "--bots", metavar="LEVEL", default="normal", show_default=True, help="Or mybot.py:MyBot."
)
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
@click.option("--alone", is_flag=True, help="Do not compare a pack's cards with the house pack's.")
@click.option("--no-suggestions", is_flag=True, help="Do not try nearby numbers for a card.")
@click.option(
    "--out",
    type=_FILE,
    metavar="FILE",
    help="Where the page goes. Without this, to GAME-lab.html, unless --json or --csv is given.",
)
@page_language_option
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
    alone: bool,
    no_suggestions: bool,
    out: Path | None,
    language: str,
    as_json: bool,
    as_csv: bool,
    seed: int | None,
    jobs: int | None,
    scheduler: str | None,
) -> None:
    """Find out whether a pack for GAME is balanced.

    Bots play it thousands of times. The findings are printed, and a page has them with charts.
    They begin with the cards that changed. For a card that is off, nearby numbers are tried.
    """
    from deckhands.api import pack_for
    from deckhands.bots.user_bots import typed_bot
    from deckhands.files import is_standard_output
    from deckhands.games import find_game
    from deckhands.lab.experiment import Experiment
    from deckhands.lab.plan import (
        USUAL_GAMES,
        Baseline,
        ExperimentPlan,
        can_be_baseline,
        counts_for,
    )
    from deckhands.lab.report import csv_of, json_of
    from deckhands.lab.variants import changed
    from deckhands.text.message import message
    from deckhands.text.names import pack_name
    from deckhands.text.user_text import printable, quoted

    if extra := click.get_current_context().args:
        advice = ' Put a change in quotes: --set "parrot.rumor=steal 3".' * bool(changes)
        raise click.UsageError(f"There is no place for {quoted(' '.join(extra))}.{advice}")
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
    if out is not None:
        _check_page(out, prints_numbers=as_json or as_csv)
    seed = seed_or_any(seed)
    counts, level = players or counts_for(packs), typed_bot(bots)
    names = [pack_name(pack.game, pack.name) for pack in packs]
    titles = tuple(
        message("lab-told-apart", name=name, by=printable(file.name)) if file else name
        for name, file in zip(names, (pack_file, against), strict=False)
    )
    house = pack_for(rules, None)
    has_baseline = len(packs) == 1 and not alone and can_be_baseline(house, packs[0], counts)
    baseline = Baseline("house", house) if has_baseline else None
    plan = ExperimentPlan(tuple(packs), counts, level, games or USUAL_GAMES, seed, titles, baseline)

    with workers_for(jobs, scheduler) as workers:
        experiment = Experiment(plan, workers)
        with progress_bar(rules.title, plan.work) as advance:
            report = experiment.play(advance)
        if not no_suggestions and (due := experiment.searches_due()):
            with progress_bar("Trying nearby numbers", sum(due.values())) as advance:
                report = experiment.suggest(advance)
        prints_findings = not (as_json or as_csv or (out and is_standard_output(out)))
        if prints_findings:
            _print_findings(report, rules.title)
        elif as_json or as_csv:
            click.echo(json_of(report) if as_json else csv_of(report), nl=False)
        if out is not None:
            click.echo(f"\n{_write_page(out, report, language)}", err=not prints_findings)


def _filled(text: object, first: str = "", rest: str = "") -> str:
    from deckhands.terminal.text_direction import isolated

    width = min(100, shutil.get_terminal_size().columns)
    return isolated(textwrap.fill(str(text), width, initial_indent=first, subsequent_indent=rest))


def _print_each(findings: list["Finding"]) -> None:
    for finding in findings:
        is_alert = finding.tone == "alert"
        click.secho(_filled(finding.text, "! " if is_alert else "- ", "  "), bold=is_alert)


def _print_card(card: "ReportCard") -> None:
    from deckhands.text.message import message

    status = message("lab-card-status", status=card.status)
    click.secho(_filled(f"{card.name} ({status})"), bold=True)
    if card.status == "changed":
        click.echo(_filled(card.before, "  Before: ", " " * 10))
        click.echo(_filled(card.after, "  After:  ", " " * 10))
    else:
        click.echo(_filled(card.after, "  ", "  "))
    for figure in card.figures:
        rows = card.columns(figure)
        cells = ("{} ({})".format(*figure.written(row)) if row else "none" for row in rows)
        click.echo(_filled(" \u2192 ".join(cells), f"  {figure.label}: ", "    "))


def _print_findings(report: "Report", title: str) -> None:
    from deckhands.terminal.text_direction import isolated

    click.echo(f"{title}, {report.packs[0]}\n")
    if len(report.packs) > 1 or report.baseline:
        click.echo(report.compared_with or f"The change: {report.packs[1]}")
        click.echo(nl=bool(report.cards))
    for card in report.leading_cards:
        _print_card(card)
        _print_each(report.findings_on(card))
        click.echo()
    if report.other_changes:
        click.echo("Other changes\n" * bool(report.cards), nl=False)
        for change in report.other_changes[:_MOST_CHANGES]:
            click.echo(_filled(change, "  ", "    "))
        more = len(report.other_changes) - _MOST_CHANGES
        click.echo(f"  and {more} more\n" * (more > 0))
    _print_each(report.other_findings())
    version = "change" if len(report.packs) > 1 else "base"
    for table in report.tables:
        if (table.id, table.version) == ("roles", version) and len(table.rows) <= _MOST_ROWS:
            click.echo("\n" + "\n".join(map(isolated, _role_lines(table))))
    for text in (report.about, *report.caveats):
        click.echo("\n" + _filled(text))


def _role_lines(table: "ReportTable") -> list[str]:
    is_change = table.version == "change"
    heads = ("Before", "After", "Change") if is_change else ("Par", "Wins")
    lines = [[str(table.headings[0]), *heads, "95% interval", ""]]
    for row in table.rows:
        first = table.before_and_after(row) if is_change else (table.figure(row.par or 0),)
        cells = row.labels[0], *first, table.figure(row.value), table.interval(row), row.verdict
        lines.append(list(map(str, cells)))
    names = max(len(line[0]) for line in lines)
    return [
        f"{name:{names}}{''.join(f'{one:>8}' for one in figures)} {span:>17}  {verdict}".rstrip()
        for name, *figures, span, verdict in lines
    ]


def _check_page(out: Path, prints_numbers: bool) -> None:
    """Checks the report's path up front, so that a bad one fails before any game is played."""
    from deckhands.core.errors import FileError
    from deckhands.files import check_writable, is_standard_output, is_stream

    if prints_numbers and is_standard_output(out):
        raise click.UsageError("The page and the numbers cannot both go to standard output.")
    if out.suffix.lower() not in (".html", ".htm") and not is_stream(out):
        raise click.BadParameter("the page's name must end in .html.", param_hint="--out")
    try:
        check_writable(out)
    except FileError as error:
        raise click.BadParameter(f"{error}.", param_hint="--out") from None


def _write_page(out: Path, report: "Report", language: str) -> str:
    """Returns what to tell the user."""
    from deckhands.files import write_output
    from deckhands.lab.report_html import page_of
    from deckhands.text.user_text import printable

    name = printable(str(out))
    if report.stopped and (out.is_file() or not report.games):
        return f"The run was cut short, so {name} was not written."
    packs, changes = tuple(map(str, report.packs)), tuple(map(str, report.changes))
    about = repr(("lab", report.game, packs, changes, report.bots, report.players))
    kept = write_output(out, page_of(report, language).encode(), page_about=about)
    return f"The charts are in {name}\n{kept}".strip()
