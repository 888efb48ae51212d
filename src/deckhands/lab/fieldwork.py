"""Plays the games of a survey."""

from collections.abc import Callable
from functools import partial
from typing import Final

from deckhands.bots import find_level
from deckhands.core.match import Match
from deckhands.lab.ladder import Rung, ladder
from deckhands.lab.observers import OBSERVERS
from deckhands.lab.report import Report
from deckhands.lab.simulate import simulate
from deckhands.lab.sums import Sums
from deckhands.lab.survey import Survey
from deckhands.lab.topics import note_match
from deckhands.lab.workers import Workers
from deckhands.lab.writing_up import written_up

_BEFORE_SKILL: Final = 4  # one game in so many, so that a run cut short has a little of both


class Fieldwork:
    """`report` can be had at any time, even from `progress`, and covers the games so far."""

    def __init__(self, survey: Survey, workers: Workers) -> None:
        find_level(survey.game, survey.bots)
        self._survey, self._workers = survey, workers
        self._sums = Sums()
        self._rungs: list[Rung] = []

    @property
    def games(self) -> int:
        return self._sums.games

    def play(self, progress: Callable[[int], object] = lambda games: None) -> Report:
        survey = self._survey
        self._play_up_to(survey.games // _BEFORE_SKILL, progress)
        for pair in survey.rungs:
            trial = survey.skill_players, survey.skill_games, survey.seed
            self._rungs.append(ladder(survey.packs[0], *pair, *trial, self._workers, progress))
        self._play_up_to(survey.games, progress)
        return self.report()

    def report(self) -> Report:
        return written_up(self._survey, self._sums, self._rungs)

    def _play_up_to(self, games: int, progress: Callable[[int], object]) -> None:
        work = partial(_play, self._survey, self.games)
        for batch in self._workers.run(work, games - self.games):
            self._sums.add(batch)
            progress(batch.games)


def _play(survey: Survey, first: int, numbers: range) -> Sums:
    sums, observer = Sums(), OBSERVERS[survey.game.id]
    for number in range(first + numbers.start, first + numbers.stop):
        bots = [survey.bots] * survey.players[number % len(survey.players)]
        matches: list[Match] = []
        for pack in survey.packs:
            simulate(pack, bots, survey.seed, range(number, number + 1), matches.append)
        sums.add_game([note_match(match, observer) for match in matches])
    return sums
