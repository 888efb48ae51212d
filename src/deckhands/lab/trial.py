"""Quick games between random bots, to learn whether a pack's games end."""

from typing import Final, NamedTuple

from deckhands.bots.playout import TURN_LIMIT, RandomBot, play_out
from deckhands.core.match import Match
from deckhands.core.pack import Pack
from deckhands.core.rng import Rng
from deckhands.games import GAMES

_MOST_GAMES: Final = 100
_MOST_MOVES: Final = 150_000  # in all, since one turn of an odd pack can take thousands


class Trial(NamedTuple):
    games: int
    unfinished: int
    turns: int  # in all
    stuck: tuple[str, ...]  # the roles of the first game that did not end
    stuck_for: int  # turns


def trial(pack: Pack, counts: tuple[int, ...]) -> Trial:
    """The same pack always gives the same result. `counts` are player counts that can be dealt."""
    game, rng = GAMES[pack.game], Rng(0, "trial")
    games, turns, moves, unfinished = 0, 0, 0, []
    while games < _MOST_GAMES and moves < _MOST_MOVES * 2 // 3:
        players = counts[games % len(counts)]
        match = Match(game, pack, game.deal(pack, [None] * players, rng), rng)
        bots, rngs = [RandomBot()] * players, [rng] * players
        while not match.over and match.state.turns <= TURN_LIMIT:
            if moves + len(match.moves) > _MOST_MOVES:
                break
            play_out(match, bots, rngs, rng, match.state.turns)
        games, turns, moves = games + 1, turns + match.state.turns, moves + len(match.moves)
        if not match.over:
            unfinished.append((match.seats, min(match.state.turns, TURN_LIMIT)))
    return Trial(games, len(unfinished), turns, *(unfinished[0] if unfinished else ((), 0)))
