"""Digests of seeded games, on the house pack and on random ones."""

import hashlib

from training.packs import plausible_pack

from deckhands.bots import levels, new_bot
from deckhands.bots.playout import play_out
from deckhands.core.build import COMPILED
from deckhands.core.errors import IllegalMoveError
from deckhands.core.match import Match
from deckhands.core.rng import Rng
from deckhands.games import GAMES, PRESENTERS
from deckhands.packs.loading import house_pack
from deckhands.text.grammar import Voice
from support.random_games import every_move, random_match

__all__ = ["COMPILED", "fingerprint", "stories"]


def fingerprint(game_id):
    """Of the moves of all the levels."""
    game, digest = GAMES[game_id], hashlib.sha256()
    quick = ["random", "easy", "normal", "normal"]
    tables = [(house_pack(game), list(levels(game)))]
    tables += [(plausible_pack(game, f"builds {at}"), quick) for at in range(20)]
    for seed, (pack, names) in enumerate(tables):
        rng = Rng(seed)
        match = Match(game, pack, game.deal(pack, [None] * 4, rng), rng)
        play_out(match, [new_bot(game, name) for name in names], [rng] * 4, rng, 30)
        digest.update(repr(match.moves).encode())
    return digest.hexdigest()


def stories(game_id):
    """Of all that players are shown in random games: views, offers, refusals, and the story."""
    presenter, digest = PRESENTERS[game_id], hashlib.sha256()
    for seed in range(40):
        match, rng = random_match(game_id, seed)
        voice, earlier = Voice("ABCDEFG"[: len(match.seats)], 0), []
        while not match.over and len(match.moves) < 300:
            state, moves = match.state, every_move(match.state)
            shown = state.view(0, brief=True), presenter.offers(state, 0, voice)
            digest.update(repr((shown, [_refusal(state, one) for one in earlier[-3:]])).encode())
            earlier.append(rng.choice(moves))
            match.advance(earlier[-1])
        digest.update(repr(presenter.narrate(match, match.events(0), voice)).encode())
    return digest.hexdigest()


def _refusal(state, move):
    try:
        state.check(move)
    except IllegalMoveError as error:
        return str(error)
    return ""
