"""The full check of a pack: its problems and remarks, who can play it, and quick games."""

from typing import Final

from deckhands.core.pack import Pack
from deckhands.core.problems import Problem
from deckhands.games import GAMES
from deckhands.lab.trial import trial
from deckhands.packs.loading import Reading
from deckhands.protocol.bodies import Review
from deckhands.text.english import counted, listed

_LONG_GAME: Final = 300  # turns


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
        text = f"too few {game.role}s can be dealt for any number of players: see min_players"
        problems.append(Problem(text, field="cards"))
    elif missing := [str(count) for count in game.player_counts if count not in counts]:
        warnings.append(
            Problem(f"It has too few cards to deal to {listed(missing, 'or')} players.")
        )
    outcome = ""
    if plays and not problems:
        outcome, warning = _play(pack, counts)
        warnings += [Problem(warning)] if warning else []
    return Review(tuple(problems), tuple(warnings), outcome)


def _play(pack: Pack, counts: tuple[int, ...]) -> tuple[str, str]:
    """How the games went, and any warning."""
    played = trial(pack, counts)
    games, turns = counted(played.games, "quick game"), played.turns // played.games
    if played.unfinished:
        roles = listed([pack.roles[role] for role in played.stuck])
        return "", (
            f"Its games may not end: {played.unfinished} of {games} between random bots did not. "
            f"One, with {roles}, was given up after {counted(played.stuck_for, 'turn')}."
        )
    outcome = f"Random bots finished {games}, of {counted(turns, 'turn')} on average."
    return outcome, "Its games are very long." if turns > _LONG_GAME else ""
