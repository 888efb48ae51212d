"""An experiment has bots play one pack, or two on the same deals, and reports on the games."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from typing import Final

from deckhands.bots import find_level, levels
from deckhands.core.game import Game
from deckhands.core.match import Match
from deckhands.core.pack import Pack
from deckhands.games import GAMES
from deckhands.lab import findings
from deckhands.lab.ladder import LadderResult, games_played, ladder
from deckhands.lab.metrics import ALL_LABEL, common_metrics, measure_match
from deckhands.lab.observers import OBSERVERS
from deckhands.lab.report import Finding, Report, ReportTable
from deckhands.lab.report_tables import Tabulator, skill_table
from deckhands.lab.simulate import simulate
from deckhands.lab.statistics import Totals
from deckhands.lab.variants import card_texts, changed_cards, differences
from deckhands.lab.workers import Workers
from deckhands.text.grammar import or_list, sentences
from deckhands.text.message import Text, message
from deckhands.text.names import card_name, pack_name

USUAL_GAMES: Final = 4000
_GAMES_TO_ONE_OF_SKILL: Final = 20

_BEFORE_SKILL: Final = 4  # one game in so many, so that a run cut short has a little of both


@dataclass(frozen=True)
class ExperimentPlan:
    """The settings of an experiment. Its games are shared evenly among the player counts."""

    packs: tuple[Pack, ...]
    players: tuple[int, ...]
    bots: str
    games: int
    seed: int
    titles: tuple[Text, ...] = ()  # of the packs, if their own names will not do

    @property
    def game(self) -> Game:
        return GAMES[self.packs[0].game]

    @property
    def rungs(self) -> list[tuple[str, str]]:
        """Each level against the one below it, up to the bots that play, or to normal."""
        names = list(levels(self.game))
        top = max(names.index(name) for name in ("normal", self.bots) if name in names)
        return [(one, below) for below, one in pairwise(names[: top + 1])]

    @property
    def skill_players(self) -> int:
        return min(self.players, key=lambda count: abs(count - self.game.usual_players))

    @property
    def skill_games(self) -> int:
        return games_played(self.games // _GAMES_TO_ONE_OF_SKILL, self.skill_players)

    @property
    def work(self) -> int:
        """The total number of games, as `Experiment` counts its progress."""
        return self.games + len(self.rungs) * self.skill_games


def counts_for(packs: Sequence[Pack]) -> tuple[int, ...]:
    """Every player count that all the packs can seat."""
    game = GAMES[packs[0].game]
    counts = set.intersection(*(set(game.counts_for(pack)) for pack in packs))
    for pack in () if counts else packs:
        game.check_pack(pack, game.usual_players)  # which says what is lacking
    return tuple(sorted(counts))


class Experiment:
    """Runs a plan. `report` covers the games so far, and can be called even from `progress`."""

    def __init__(self, plan: ExperimentPlan, workers: Workers) -> None:
        find_level(plan.game, plan.bots)
        self._plan, self._workers = plan, workers
        self._totals = Totals()
        self._rungs: list[LadderResult] = []

    @property
    def games(self) -> int:
        return self._totals.games

    def play(self, progress: Callable[[int], object] = lambda games: None) -> Report:
        plan = self._plan
        self._play_up_to(plan.games // _BEFORE_SKILL, progress)
        for pair in plan.rungs:
            trial = plan.skill_players, plan.skill_games, plan.seed
            self._rungs.append(ladder(plan.packs[0], *pair, *trial, self._workers, progress))
        self._play_up_to(plan.games, progress)
        return self.report()

    def report(self) -> Report:
        return _report_of(self._plan, self._totals, self._rungs)

    def _play_up_to(self, games: int, progress: Callable[[int], object]) -> None:
        work = partial(_play, self._plan, self.games)
        for batch in self._workers.run(work, games - self.games):
            self._totals.add(batch)
            progress(batch.games)


def _play(plan: ExperimentPlan, first: int, numbers: range) -> Totals:
    totals, observer = Totals(), OBSERVERS[plan.game.id]
    for number in range(first + numbers.start, first + numbers.stop):
        bots = [plan.bots] * plan.players[number % len(plan.players)]
        matches: list[Match] = []
        for pack in plan.packs:
            simulate(pack, bots, plan.seed, range(number, number + 1), matches.append)
        totals.add_game([measure_match(match, observer) for match in matches])
    return totals


def _report_of(plan: ExperimentPlan, totals: Totals, rungs: Sequence[LadderResult]) -> Report:
    packs, names = plan.packs, _names(plan)
    skill = skill_table(rungs, plan.skill_players)
    said, tables = _read(plan, totals, names, skill) if totals.games else ([], [])
    caveats = [caveat for pack in packs for caveat in pack.caveats()]
    return Report(
        game=plan.game.id,
        packs=plan.titles or tuple(pack_name(pack.game, pack.name) for pack in packs),
        changes=tuple(differences(*packs)) if len(packs) > 1 else (),
        roles={
            names[card]: text
            for card, text in card_texts(packs[0]).items()
            if card in packs[0].roles
        },
        bots=str(plan.bots),
        players=plan.players[: totals.games],
        seed=plan.seed,
        games=totals.games,
        stopped=totals.games < plan.games,
        about=_about(plan, totals.games),
        caveats=tuple(dict.fromkeys(caveats)),
        findings=tuple(said),
        tables=tuple(table for table in tables if table.rows),
    )


def _read(
    plan: ExperimentPlan, totals: Totals, names: dict[str, Text], skill: ReportTable
) -> tuple[list[Finding], list[ReportTable]]:
    role, observer = plan.game.role, OBSERVERS[plan.game.id]
    metrics, tabulator = (*common_metrics(role), *observer.metrics), Tabulator(totals, names)
    base = {metric.id: tabulator.table(metric, 0) for metric in metrics}
    if len(plan.packs) == 1:
        said = [*findings.of_a_pack(base, role, observer), *findings.of_skill(skill)]
        return said, [*base.values(), skill]
    cards = changed_cards(*plan.packs)
    changes = tabulator.changes([metric for metric in metrics if metric.is_compared], cards)
    other = {metric.id: tabulator.table(metric, 1) for metric in metrics}
    said = [
        *findings.of_a_change(changes, {names.get(card, card) for card in cards}, role),
        *findings.faults_after(base, other, role, observer),
    ]
    return said, [*changes.values(), *other.values(), *base.values(), skill]


def _names(plan: ExperimentPlan) -> dict[str, Text]:
    """Cards that share a name, with another or with the row for all, are told apart by ids."""
    named = OBSERVERS[plan.game.id].names
    names = {
        card: card_name(pack.game, card, name)
        for pack in plan.packs
        for card, name in named(pack).items()
    }
    uses = Counter(map(str, [ALL_LABEL, *names.values()]))
    return {
        card: message("lab-told-apart", name=name, by=card) if uses[str(name)] > 1 else name
        for card, name in names.items()
    }


def _about(plan: ExperimentPlan, games: int) -> Text:
    played = message(
        "lab-played-both" if len(plan.packs) > 1 else "lab-played",
        level=message("lab-level", level=str(plan.bots)),
        games=games,
        players=or_list(list(map(str, plan.players[: games or None]))),
        seed=str(plan.seed),
    )
    stopped = message("lab-stopped", games=plan.games) if games < plan.games else ""
    return sentences(played, stopped, message("lab-try-it"))
