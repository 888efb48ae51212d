"""The editor's balance check: runs a lab experiment, and reports its progress as JSON lines."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Final

from deckhands.bots import DEFAULT_LEVEL
from deckhands.core.errors import DeckhandsError
from deckhands.core.pack import Pack
from deckhands.games import GAMES
from deckhands.lab.experiment import Experiment
from deckhands.lab.plan import Baseline, ExperimentPlan, can_be_baseline, counts_for
from deckhands.lab.report import BaselineKind, Report, ReportCard
from deckhands.lab.report_html import page_of
from deckhands.lab.variants import faces
from deckhands.lab.workers import Workers
from deckhands.packs.drafts import Draft, draft_of
from deckhands.packs.loading import house_pack
from deckhands.protocol.bodies import (
    Balance,
    BalanceCard,
    BalanceFigure,
    BalanceFinding,
    BalanceNews,
    CardLink,
    CheckBalance,
    RoleResult,
    SuggestedCell,
)
from deckhands.protocol.codec import decode_body
from deckhands.service.editor import playable
from deckhands.text.grammar import sentences
from deckhands.text.wording import encode

_SECONDS_BETWEEN_NEWS: Final = 0.3
_SECONDS_BETWEEN_REPORTS: Final = 3.0  # at first; the gaps grow, since each tells less
_SEED: Final = 1  # so that a designer's two checks are on the same deals

# A share of the time. Trying numbers takes about as long as the games before it.
_TRY_NUMBERS_BY: Final = 0.45
_TRYING: Final = 0.3  # its share of the progress


def check_balance(
    request: bytes, language: str, games: int, seconds: float, write: Callable[[bytes], None]
) -> None:
    """Stops after about `seconds`, and then reports on the games played so far."""

    def tell(news: BalanceNews) -> None:
        write(encode(news, language) + b"\n")

    try:
        asked = decode_body(request, CheckBalance)
        pack = playable(asked)
        players = counts_for([pack])
        baseline = _baseline(asked, pack, players)
        plan = ExperimentPlan((pack,), players, DEFAULT_LEVEL, games, _SEED, baseline=baseline)
        _Check(plan, language, seconds, tell).run()
    except DeckhandsError as error:
        tell(BalanceNews(error=error.text))


def _baseline(asked: CheckBalance, pack: Pack, players: Sequence[int]) -> Baseline | None:
    """The latest version that can be played, and that has most of the same cards but not all."""
    house = draft_of(house_pack(GAMES[pack.game]).data)
    drafts: dict[BaselineKind, Draft | None]
    drafts = {"checked": asked.checked, "start": asked.start, "house": house}
    for kind, draft in drafts.items():
        with suppress(DeckhandsError):
            if draft and can_be_baseline(earlier := playable(draft), pack, players):
                return Baseline(kind, earlier)
    return None


class _Check:
    def __init__(
        self,
        plan: ExperimentPlan,
        language: str,
        seconds: float,
        tell: Callable[[BalanceNews], None],
    ) -> None:
        self._plan, self._language, self._seconds, self._tell = plan, language, seconds, tell
        self._workers = Workers()
        self._experiment = Experiment(plan, self._workers)
        self._began = time.monotonic()
        self._done = 0.0  # as a share of the work
        self._games = 0  # of every kind, so that the count never stands still
        self._next_news, self._next_report = 0.0, _SECONDS_BETWEEN_REPORTS

    def run(self) -> None:
        """If time is short, it breaks off to try numbers, and then plays on with what is left."""
        experiment = self._experiment
        experiment.play(self._played, lambda: self._spent() >= _TRY_NUMBERS_BY * self._seconds)
        self._try_numbers()
        experiment.play(self._played)
        self._try_numbers()
        report = experiment.report(is_out_of_time=self._workers.stopped)
        self._tell(BalanceNews(1.0, self._games, self._balance(report)))

    def _spent(self) -> float:
        return time.monotonic() - self._began

    def _played(self, games: int) -> None:
        self._advance(games, (1 - _TRYING) * games / self._plan.work, is_trying=False)

    def _try_numbers(self) -> None:
        if work := sum(self._experiment.searches_due().values()):
            self._next_news = self._next_report = 0.0  # so that a stop keeps all the games before
        self._experiment.suggest(
            lambda games: self._advance(games, _TRYING * games / work, is_trying=True)
        )

    def _advance(self, games: int, share: float, is_trying: bool) -> None:
        self._games, self._done, spent = self._games + games, self._done + share, self._spent()
        self._workers.stopped = spent >= self._seconds
        if spent >= self._next_news:
            self._next_news, so_far = spent + _SECONDS_BETWEEN_NEWS, None
            if spent >= self._next_report and self._experiment.games:
                self._next_report = 1.2 * spent + _SECONDS_BETWEEN_REPORTS
                so_far = self._balance(self._experiment.report())
            progress = min(0.99, max(self._done, spent / self._seconds))
            self._tell(BalanceNews(progress, self._games, so_far=so_far, trying=is_trying))

    def _balance(self, report: Report) -> Balance:
        rows = [row for table in report.tables if table.id == "roles" for row in table.rows]
        named = {card for one in report.findings for card in one.cards}
        named |= {row.cards[0] for row in rows}
        return Balance(
            tuple(
                BalanceFinding(one.text, one.tone == "alert", one.cards) for one in report.findings
            ),
            sentences(report.about, *report.caveats),
            tuple(
                RoleResult(
                    *(row.labels[0], row.value, row.low or 0, row.high or 0, row.par or 0),
                    *(row.verdict, row.cards[0]),
                )
                for row in rows
            ),
            page_of(report, self._language),
            report.compared_with,
            tuple(map(_card, report.leading_cards)),
            report.other_changes,
            {
                face.id: CardLink(face.name, place)
                for place, face in enumerate(faces(self._plan.packs[0]).values(), 1)
                if face.id in named
            },
        )


def _card(card: ReportCard) -> BalanceCard:
    figures = tuple(
        BalanceFigure(figure.label, tuple(map(figure.written, card.columns(figure))))
        for figure in card.figures
    )
    best = card.suggestion
    cell = SuggestedCell(best.field, best.value) if best and best.field else None
    return BalanceCard(card.id, card.status, card.before, card.after, figures, cell)
