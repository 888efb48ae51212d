"""How a match went: the scores over time, and who stood out."""

from deckhands.core.record import Record
from deckhands.games import PRESENTERS
from deckhands.protocol.bodies import Summary


def summary_of(record: Record) -> Summary:
    match, game, turns = record.set_up(), record.game, 0
    scores = []
    for move in record.moves:
        match.play(move)
        if match.state.turns > turns:
            turns = match.state.turns
            scores.append(tuple(match.state.scores()))
    scores.append(tuple(match.state.scores()))
    return Summary(tuple(scores), tuple(PRESENTERS[game.id].honours(match.all_events())))
