"""The inner loop of a batch: one game in each row of its arrays."""

from typing import Any

from deckhands.adapters.episodes import Episodes
from deckhands.adapters.writers.writer import Writer
from deckhands.core.moves import NOTHING, Move
from deckhands.core.rng import Rng


class Row:
    def __init__(self, episodes: Episodes, writer: Writer) -> None:
        self.episodes, self.writer = episodes, writer
        self.dice = Rng()
        self.chosen: Move = NOTHING

    def begin(self, rng: Rng) -> int:
        """Deals a game. Like `show`, it returns the seat that is shown."""
        self.episodes.begin(rng)
        self.writer.begin(self.episodes.turns.match.state)
        return self.show()

    def show(self) -> int:
        """Writes the row for the seat to act, or at a game's end for the learner.

        Its mask must have been cleared, which is quickest for the whole batch at once.
        """
        turns = self.episodes.turns
        state, seat = turns.match.state, turns.seat
        if seat is None:
            seat = max(0, self.episodes.learner)
        self.writer.observe(state, seat)
        self.writer.offer(state, seat, turns.moves)
        return seat


def choose(rows: list[Row], actions: list[int]) -> int:
    """Looks up every action before any is played. Returns the first row's that is barred, or -1."""
    for number in range(len(rows)):
        move = rows[number].writer.move_for(actions[number])
        if move is None:
            return number
        rows[number].chosen = move
    return -1


def play(rows: list[Row], players: Any) -> list[int]:
    """Plays the chosen moves, and notes who is to act. Returns the rows whose games have ended."""
    ended = []
    for number in range(len(rows)):
        row = rows[number]
        row.episodes.take(row.chosen)
        if row.episodes.turns.seat is None:
            ended.append(number)
        else:
            players[number] = row.show()
    return ended
