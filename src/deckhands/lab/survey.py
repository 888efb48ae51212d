"""The lab: bots play one pack, or two on the same deals, and a report is made of it."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from typing import Final

from deckhands.bots import find_level, levels
from deckhands.core.game import AnyGame
from deckhands.core.match import Match
from deckhands.core.pack import Pack
from deckhands.core.text import listed
from deckhands.games import GAMES
from deckhands.lab import findings
from deckhands.lab.ladder import games_played, ladder
from deckhands.lab.observers import OBSERVERS
from deckhands.lab.report import Finding, Report, Row, Table
from deckhands.lab.simulate import simulate
from deckhands.lab.sums import Sums
from deckhands.lab.tables import Tabulator
from deckhands.lab.topics import TOPICS, note_match
from deckhands.lab.workers import Workers

USUAL_GAMES: Final = 4000
_GAMES_TO_ONE_OF_SKILL: Final = 20


@dataclass(frozen=True)
class Survey:
    """Its games are shared evenly among the player counts."""

    packs: tuple[Pack, ...]
    players: tuple[int, ...]
    bots: str
    games: int
    seed: int

    @property
    def game(self) -> AnyGame:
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
        """As the progress of `report_on` counts it."""
        return self.games + len(self.rungs) * self.skill_games


def counts_for(packs: Sequence[Pack]) -> tuple[int, ...]:
    """Every player count that all the packs can seat."""
    game = GAMES[packs[0].game]
    counts = set.intersection(*(set(game.counts_for(pack)) for pack in packs))
    for pack in () if counts else packs:
        game.check_pack(pack, game.usual_players)  # which says what is lacking
    return tuple(sorted(counts))


def report_on(
    survey: Survey, workers: Workers, progress: Callable[[int], object] = lambda games: None
) -> Report:
    find_level(survey.game, survey.bots)
    sums = Sums()
    for batch in workers.run(partial(_play, survey), survey.games):
        sums.add(batch)
        progress(batch.games)
    skill = _skill(survey, workers, progress)
    said, tables = _read(survey, sums, skill) if sums.games else ([], [])
    caveats = [caveat for pack in survey.packs for caveat in survey.game.caveats(pack)]
    return Report(
        game=survey.game.id,
        packs=tuple(pack.name for pack in survey.packs),
        bots=survey.bots,
        players=survey.players,
        seed=survey.seed,
        games=sums.games,
        stopped=workers.stopped,
        about=_about(survey, sums.games),
        caveats=tuple(dict.fromkeys(caveats)),
        findings=tuple(said),
        tables=tuple(table for table in tables if table.rows),
    )


def _play(survey: Survey, numbers: range) -> Sums:
    sums, observer = Sums(), OBSERVERS[survey.game.id]
    for number in numbers:
        bots = [survey.bots] * survey.players[number % len(survey.players)]
        matches: list[Match] = []
        for pack in survey.packs:
            simulate(pack, bots, survey.seed, range(number, number + 1), matches.append)
        sums.add_game([note_match(match, observer) for match in matches])
    return sums


def _skill(survey: Survey, workers: Workers, progress: Callable[[int], object]) -> Table:
    players, rows = survey.skill_players, []
    for pair in survey.rungs:
        games, seed = survey.skill_games, survey.seed
        rung = ladder(survey.packs[0], *pair, players, games, seed, workers, progress)
        if rung.games:
            rows.append(Row(pair, rung.win_rate, rung.low, rung.high, rung.games, 1 / players))
    note = f"The wins of one bot at a table of {players}, where the others are a level below it."
    headings = "One", "Against"
    return Table("skill", "base", "How much skill matters", note, headings, "share", tuple(rows))


def _read(survey: Survey, sums: Sums, skill: Table) -> tuple[list[Finding], list[Table]]:
    role, observer = survey.game.role, OBSERVERS[survey.game.id]
    topics, tabulator = (*TOPICS, *observer.topics), Tabulator(sums, role, _names(survey))
    base = {topic.id: tabulator.table(topic, 0) for topic in topics}
    if len(survey.packs) > 1:
        changes = [tabulator.change(topic) for topic in topics if topic.is_compared]
        other = {topic.id: tabulator.table(topic, 1) for topic in topics}
        said = list(findings.of_a_change(changes, role))
        for one in findings.of_a_pack(other, role):
            if one.tone != "plain":
                said.append(Finding(f"With the change: {one.text}", one.tone))
        return said, [*changes, *other.values(), *base.values(), skill]
    said = list(findings.of_a_pack(base, role))
    said += observer.findings(base) if base["roles"].rows else []
    return [*said, *findings.of_skill(skill)], [*base.values(), skill]


def _names(survey: Survey) -> dict[str, str]:
    """Cards that share a name are told apart by their ids."""
    named = OBSERVERS[survey.game.id].names
    names = {card: name for pack in survey.packs for card, name in named(pack).items()}
    uses = Counter(names.values())
    return {card: name + f" ({card})" * (uses[name] > 1) for card, name in names.items()}


def _about(survey: Survey, games: int) -> str:
    text = f"The {survey.bots} bots played {games:,} games"
    text += " of each version, on the same deals," * (len(survey.packs) > 1)
    text += (
        f" with {listed(list(map(str, survey.players)), 'or')} players, from seed {survey.seed}."
    )
    if games < survey.games:
        text += f" The run was stopped before all {survey.games:,} were played."
    return f"{text} People play differently, so try what you find at a real table."
