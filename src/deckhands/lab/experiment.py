"""An experiment has bots play one pack, or two on the same deals, and reports on the games."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Final

from deckhands.bots import find_level
from deckhands.lab import findings
from deckhands.lab.card_reports import CardReports, Readings
from deckhands.lab.ladder import LadderResult, ladder
from deckhands.lab.metrics import ALL_LABEL, common_metrics
from deckhands.lab.nearby import nearby
from deckhands.lab.observers import OBSERVERS
from deckhands.lab.plan import ExperimentPlan
from deckhands.lab.ratings import Rating
from deckhands.lab.report import (
    MOST_NAMED,
    Finding,
    Report,
    ReportCard,
    ReportTable,
    Tables,
    Version,
)
from deckhands.lab.report_tables import MetricReader, Tabulator, skill_table
from deckhands.lab.search import Search, SearchResult
from deckhands.lab.statistics import Totals
from deckhands.lab.variants import card_texts, changed_cards, differences
from deckhands.lab.workers import Workers
from deckhands.text.grammar import or_list, sentences
from deckhands.text.message import Text, message
from deckhands.text.names import card_name, pack_name

_BEFORE_SKILL: Final = 4  # one game in so many, so that a run cut short has a little of both

_MOST_SEARCHES: Final = 3
_GAMES_TO_A_SEARCH: Final = 500  # with fewer for each, it is better to search for fewer cards
_FEWEST_IN_A_SEARCH: Final = 120


class Experiment:
    """Runs a plan. `report` covers the games so far, and can be called even from `progress`."""

    def __init__(self, plan: ExperimentPlan, workers: Workers) -> None:
        find_level(plan.game, plan.bots)
        self._plan, self._workers = plan, workers
        self._observer, self._names = OBSERVERS[plan.game.id], _names(plan)
        self._metrics = (*common_metrics(plan.game.role), *self._observer.metrics)
        self._totals = Totals()
        self._rungs: list[LadderResult] = []
        self._searches: dict[str, SearchResult] = {}

    @property
    def games(self) -> int:
        return self._totals.games

    def play(
        self,
        progress: Callable[[int], object] = lambda games: None,
        pauses: Callable[[], bool] = lambda: False,
    ) -> Report:
        """After a pause, another call goes on from there."""
        plan = self._plan
        self._play_up_to(plan.games // _BEFORE_SKILL, progress, pauses)
        for pair in plan.rungs[len(self._rungs) :]:
            if not pauses():
                trial = plan.skill_players, plan.skill_games, plan.seed
                self._rungs.append(ladder(plan.packs[0], *pair, *trial, self._workers, progress))
        self._play_up_to(plan.games, progress, pauses)
        return self.report()

    def _play_up_to(
        self, games: int, progress: Callable[[int], object], pauses: Callable[[], bool]
    ) -> None:
        deals = range(self.games, games)
        for batch in self._workers.run(partial(self._plan.play, deals), len(deals)):
            self._totals.add(batch)
            progress(batch.games)
            if pauses():
                break

    def searches_due(self) -> dict[str, int]:
        """The cards that `suggest` would try numbers for, and its games for each.

        Together they get as many games as have been played, so they take about as long.
        """
        games = self.games * len(self._plan.versions)
        most = min(_MOST_SEARCHES, max(1, games // _GAMES_TO_A_SEARCH))
        cards = self._card_reports(self._readings()).off[:most]
        return {
            card: max(_FEWEST_IN_A_SEARCH, games // len(cards))
            for card in cards
            if card not in self._searches
        }

    def suggest(self, progress: Callable[[int], object] = lambda games: None) -> Report:
        """Tries nearby numbers for the first few cards that are off."""
        plan, due = self._plan, self.searches_due()
        reports = self._card_reports(self._readings())
        self._searches |= dict.fromkeys(due, SearchResult("stopped"))
        for card, games in due.items():
            if not self._workers.stopped:
                way_back = None if reports.was_off(card) else plan.before
                search = self._search(reports.ratings[card], games, progress)
                self._searches[card] = search.run(nearby(plan.packs[-1], card, way_back))
        return self.report()

    def _search(self, rating: Rating, games: int, progress: Callable[[int], object]) -> Search:
        plan, metric, early = self._plan, self._observer.early, None
        reader = MetricReader([*self._metrics, *filter(None, [metric])], self._names)
        if metric and rating.peers:
            early = rating.again(reader.table(self._totals, metric.id, len(plan.versions) - 1))
        return Search(plan, rating, early, games, reader, self._workers, progress)

    def report(self, is_out_of_time: bool = False) -> Report:
        """`is_out_of_time` says that a time limit ended the run, and nobody stopped it."""
        plan, packs, games = self._plan, self._plan.packs, self.games
        cards, said, tables = self._read() if games else ([], [], [])
        caveats = [caveat for pack in packs for caveat in pack.caveats()]
        shown = {card.id for card in cards[:MOST_NAMED]}
        is_cut_short = any(one.outcome == "stopped" for one in self._searches.values())
        return Report(
            game=plan.game.id,
            packs=plan.titles or tuple(pack_name(pack.game, pack.name) for pack in packs),
            changes=tuple(differences(packs[0], packs[-1])),
            roles={
                self._names[card]: text
                for card, text in card_texts(packs[0]).items()
                if card in packs[0].roles
            },
            bots=str(plan.bots),
            players=plan.players[:games],
            seed=plan.seed,
            games=games,
            stopped=games < plan.games or is_cut_short,
            about=_about(plan, games, is_out_of_time),
            caveats=tuple(dict.fromkeys(caveats)),
            baseline=plan.baseline.kind if plan.baseline else None,
            cards=tuple(cards),
            other_changes=tuple(differences(plan.before, packs[-1], but=shown)),
            findings=tuple(said),
            tables=tuple(table for table in tables if table.rows),
        )

    def _read(self) -> tuple[list[ReportCard], list[Finding], list[ReportTable]]:
        plan, role, observer = self._plan, self._plan.game.role, self._observer
        before, after, changes = readings = self._readings()
        skill = skill_table(self._rungs, plan.skill_players)
        if len(plan.packs) == 1:
            said = [*findings.of_a_pack(after, role, observer), *findings.of_skill(skill)]
            tables = [*after.values(), skill]
        else:
            said = [
                *findings.of_a_change(changes, changed_cards(*plan.packs), role),
                *findings.faults_after(before, after, role, observer),
            ]
            tables = [*changes.values(), *after.values(), *before.values(), skill]
        reports = self._card_reports(readings)
        cards = list(reports.described(self._searches))
        return cards, reports.leading(cards[:MOST_NAMED], said, self._searches), tables

    def _readings(self) -> Readings:
        plan, totals = self._plan, self._totals
        if len(plan.versions) == 1:
            return Readings({}, self._tables(totals), {})
        compared = [metric for metric in self._metrics if metric.is_compared]
        changes = Tabulator(totals, self._names).changes(compared, changed_cards(*plan.versions))
        # Whatever its cards are compared with, a single pack is its report's base.
        after = self._tables(totals, 1, "base" if plan.baseline else "other")
        return Readings(self._tables(totals), after, changes)

    def _tables(self, totals: Totals, place: int = 0, version: Version = "base") -> Tables:
        tabulator = Tabulator(totals, self._names)
        return {metric.id: tabulator.table(metric, place, version) for metric in self._metrics}

    def _card_reports(self, readings: Readings) -> CardReports:
        return CardReports(self._plan.before, self._plan.packs[-1], readings, self._names)


def _names(plan: ExperimentPlan) -> dict[str, Text]:
    """Cards that share a name, with another or with the row for all, are told apart by ids."""
    named = OBSERVERS[plan.game.id].names
    names = {
        card: card_name(pack.game, card, name)
        for pack in plan.versions
        for card, name in named(pack).items()
    }
    uses = Counter(map(str, [ALL_LABEL, *names.values()]))
    return {
        card: message("lab-told-apart", name=name, by=card) if uses[str(name)] > 1 else name
        for card, name in names.items()
    }


def _about(plan: ExperimentPlan, games: int, is_out_of_time: bool) -> Text:
    played = message(
        "lab-played-both" if len(plan.versions) > 1 else "lab-played",
        level=message("lab-level", level=str(plan.bots)),
        games=games,
        players=or_list(list(map(str, plan.players[: games or None]))),
        seed=str(plan.seed),
    )
    why = message("lab-out-of-time") if is_out_of_time else message("lab-stopped", games=plan.games)
    return sentences(played, why if games < plan.games else "", message("lab-try-it"))
