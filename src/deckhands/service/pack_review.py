"""The full check of a pack: its problems and remarks, who can play it, and whether games end."""

from typing import Final, NamedTuple

from deckhands.bots.playout import TURN_LIMIT, RandomBot, play_out
from deckhands.core.match import Match
from deckhands.core.pack import Pack
from deckhands.core.problems import Problem
from deckhands.core.rng import Rng
from deckhands.games import GAMES
from deckhands.packs.loading import Reading
from deckhands.protocol.bodies import Review
from deckhands.text.grammar import and_list, or_list
from deckhands.text.message import Text, message
from deckhands.text.names import card_name

_LONG_GAME: Final = 300  # turns

_MOST_GAMES: Final = 100
_MOST_MOVES: Final = 150_000  # in all, since one turn of an odd pack can take thousands


def review(reading: Reading, plays: bool) -> Review:
    """With `plays`, quick games are played too."""
    pack, problems, warnings = reading.pack, list(reading.problems), list(reading.remarks)
    if pack is None:
        return Review(tuple(problems), tuple(warnings))
    game = GAMES[pack.game]
    counts = game.counts_for(pack)
    warnings += [Problem(caveat) for caveat in pack.caveats()]
    problems += map(reading.locate, pack.excesses())
    if not counts:
        problems.append(Problem(message("review-too-few-roles", role=game.role), field="cards"))
    elif missing := [str(count) for count in game.player_counts if count not in counts]:
        warnings.append(Problem(message("review-too-few-cards", counts=or_list(missing))))
    outcome: Text = ""
    if plays and not problems:
        outcome, warning = _play(pack, counts)
        warnings += [Problem(warning)] if warning else []
    return Review(tuple(problems), tuple(warnings), outcome)


def _play(pack: Pack, counts: tuple[int, ...]) -> tuple[Text, Text]:
    """How the games went, and any warning."""
    played = trial(pack, counts)
    if played.unfinished:
        roles = [card_name(pack.game, role, pack.roles[role]) for role in played.stuck]
        return "", message(
            "review-unfinished",
            unfinished=played.unfinished,
            games=played.games,
            roles=and_list(roles),
            turns=played.stuck_for,
        )
    turns = played.turns // played.games
    outcome = message("review-finished", games=played.games, turns=turns)
    return outcome, message("review-very-long") if turns > _LONG_GAME else ""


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
