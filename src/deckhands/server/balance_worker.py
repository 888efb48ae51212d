"""The process that checks a pack's balance for a server. It reads TOML, and writes news as JSON."""

import os
import sys
import threading
import time
from contextlib import suppress
from typing import TYPE_CHECKING, Final

from deckhands.core.errors import DeckhandsError
from deckhands.protocol.bodies import Balance, BalanceFinding, BalanceNews, RoleResult
from deckhands.protocol.codec import encode

if TYPE_CHECKING:
    from deckhands.lab.report import Report

_MOST_MEMORY: Final = 2 * 2**30
_SECONDS_BETWEEN_NEWS: Final = 0.3
_SECONDS_BETWEEN_REPORTS: Final = 3.0  # at first; the gaps grow, since each tells less
_SEED: Final = 1  # so that a designer's two checks are on the same deals


def main(games: int, seconds: float) -> None:
    _step_back()
    try:
        _check(sys.stdin.buffer.read(), games, seconds)
    except DeckhandsError as error:
        _tell(BalanceNews(error=str(error)))


def _step_back() -> None:
    """Live tables get the processor first."""
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    if sys.platform != "win32":
        import resource

        os.nice(19)
        with suppress(ValueError, OSError):  # not every system has this limit
            resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))


def _check(content: bytes, games: int, seconds: float) -> None:
    from deckhands.bots import DEFAULT_LEVEL
    from deckhands.lab.experiment import Experiment, ExperimentPlan, counts_for
    from deckhands.lab.workers import Workers
    from deckhands.packs.decoding import parse_toml
    from deckhands.packs.loading import pack_from

    packs, workers = (pack_from(parse_toml(content)),), Workers()
    plan = ExperimentPlan(packs, counts_for(packs), DEFAULT_LEVEL, games, _SEED)
    timer = threading.Timer(seconds, setattr, (workers, "stopped", True))
    timer.daemon = True
    timer.start()
    work, began = Experiment(plan, workers), time.monotonic()
    done, next_news, next_report = 0, 0.0, _SECONDS_BETWEEN_REPORTS

    def progress(games: int) -> None:
        nonlocal done, next_news, next_report
        done, spent = done + games, time.monotonic() - began
        if spent >= next_news:
            next_news, so_far = spent + _SECONDS_BETWEEN_NEWS, None
            if spent >= next_report and work.games:
                next_report = 1.2 * spent + _SECONDS_BETWEEN_REPORTS
                so_far = _balance(work.report())
            share = min(0.99, max(done / plan.work, spent / seconds))
            _tell(BalanceNews(share, work.games, so_far=so_far))

    report = work.play(progress)
    _tell(BalanceNews(1.0, report.games, _balance(report)))


def _balance(report: "Report") -> Balance:
    from deckhands.lab.report_html import page_of

    rows = [row for table in report.tables if table.id == "roles" for row in table.rows]
    return Balance(
        tuple(BalanceFinding(one.text, one.tone == "alert") for one in report.findings),
        " ".join((report.about, *report.caveats)),
        tuple(
            RoleResult(
                row.labels[0], row.value, row.low or 0, row.high or 0, row.par or 0, row.verdict
            )
            for row in rows
        ),
        page_of(report),
    )


def _tell(news: BalanceNews) -> None:
    sys.stdout.buffer.write(encode(news) + b"\n")
    sys.stdout.buffer.flush()


if __name__ == "__main__":
    with suppress(BrokenPipeError, KeyboardInterrupt):  # the server has gone
        main(int(sys.argv[1]), float(sys.argv[2]))
