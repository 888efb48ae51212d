"""The editor's balance check: runs a lab experiment, and reports its progress as JSON lines."""

import time
from collections.abc import Callable
from typing import Final

from deckhands.bots import DEFAULT_LEVEL
from deckhands.core.errors import DeckhandsError
from deckhands.lab.experiment import Experiment, ExperimentPlan, counts_for
from deckhands.lab.report import Report
from deckhands.lab.report_html import page_of
from deckhands.lab.workers import Workers
from deckhands.packs.decoding import parse_toml
from deckhands.packs.loading import pack_from
from deckhands.protocol.bodies import Balance, BalanceFinding, BalanceNews, RoleResult
from deckhands.text.grammar import sentences
from deckhands.text.wording import encode

_SECONDS_BETWEEN_NEWS: Final = 0.3
_SECONDS_BETWEEN_REPORTS: Final = 3.0  # at first; the gaps grow, since each tells less
_SEED: Final = 1  # so that a designer's two checks are on the same deals


def check_balance(
    toml: bytes, language: str, games: int, seconds: float, write: Callable[[bytes], None]
) -> None:
    """Stops after about `seconds`, and then reports on the games played so far."""

    def tell(news: BalanceNews) -> None:
        write(encode(news, language) + b"\n")

    try:
        _check(toml, language, games, seconds, tell)
    except DeckhandsError as error:
        tell(BalanceNews(error=error.text))


def _check(
    toml: bytes, language: str, games: int, seconds: float, tell: Callable[[BalanceNews], None]
) -> None:
    packs, workers = (pack_from(parse_toml(toml)),), Workers()
    plan = ExperimentPlan(packs, counts_for(packs), DEFAULT_LEVEL, games, _SEED)
    experiment, began = Experiment(plan, workers), time.monotonic()
    done, next_news, next_report = 0, 0.0, _SECONDS_BETWEEN_REPORTS

    def progress(games: int) -> None:
        nonlocal done, next_news, next_report
        done, spent = done + games, time.monotonic() - began
        workers.stopped = spent >= seconds
        if spent >= next_news:
            next_news, so_far = spent + _SECONDS_BETWEEN_NEWS, None
            if spent >= next_report and experiment.games:
                next_report = 1.2 * spent + _SECONDS_BETWEEN_REPORTS
                so_far = _balance(experiment.report(), language)
            share = min(0.99, max(done / plan.work, spent / seconds))
            tell(BalanceNews(share, experiment.games, so_far=so_far))

    report = experiment.play(progress)
    tell(BalanceNews(1.0, report.games, _balance(report, language)))


def _balance(report: Report, language: str) -> Balance:
    rows = [row for table in report.tables if table.id == "roles" for row in table.rows]
    return Balance(
        tuple(BalanceFinding(one.text, one.tone == "alert") for one in report.findings),
        sentences(report.about, *report.caveats),
        tuple(
            RoleResult(
                row.labels[0], row.value, row.low or 0, row.high or 0, row.par or 0, row.verdict
            )
            for row in rows
        ),
        page_of(report, language),
    )
