"""A digest of seeded games between all the levels, on the house pack and on random ones."""

import hashlib

from training.packs import plausible_pack

from deckhands.bots import levels, new_bot
from deckhands.bots.playout import play_out
from deckhands.core.build import COMPILED
from deckhands.core.match import Match
from deckhands.core.rng import Rng
from deckhands.games import GAMES
from deckhands.packs.loading import house_pack

__all__ = ["COMPILED", "fingerprint"]


def fingerprint(game_id):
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
