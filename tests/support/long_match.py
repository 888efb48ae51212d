"""A match far longer than usual, for the limits on replays."""

import random

import deckhands
from deckhands.packs.loading import pack_from
from support.scenes import pack_data


def long_crown(moves):
    """Random play with twenty times the cards, stopped after so many moves."""
    data = pack_data("sunken-crown")
    cards = [
        card if card["kind"] == "captain" else {**card, "copies": 20 * card.get("copies", 1)}
        for card in data["cards"]
    ]
    sunsets = sum(card["copies"] for card in cards if card["kind"] == "sunset")
    pack = pack_from({**data, "cards": cards, "rules": {"sunsets": sunsets}})
    match, rng = deckhands.new_match("sunken-crown", 3, pack=pack, seed=1), random.Random(1)
    while len(match.moves) < moves:
        match.play(rng.choice(match.legal_moves(match.waiting[0])))
    return match
