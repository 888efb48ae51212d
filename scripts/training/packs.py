"""Generates plausible random packs, so that a bot learns effects and not just the house cards."""

import random
from typing import Any

from deckhands.core.game import Game
from deckhands.core.pack import Pack
from deckhands.games.sunken_crown.effects import PHRASES
from deckhands.packs.loading import house_pack, pack_from

_CREW_STEPS = (
    *["gain N"] * 6,
    *["steal N"] * 5,
    *("steal 1 from each", "steal N from the leader", "steal N from the poorest"),
    *("steal N from the main deck", "the leader loses N", "each other loses 1", "another loses N"),
    *("gain 1 per 2 discarded KIND", "steal 1 per 3 discarded KIND"),
    *("flip a card then gain 3 unless KIND", "flip a card then gain 4 if KIND"),
)
_SECOND_STEPS = (
    *("take an extra turn", "another takes an extra turn", "another gains N", "lose 1"),
    *("look at a hand", "swap hands", "hand another a discarded hogwash", "exclude a card"),
    *("reveal an excluded card", "add N to the main deck", "everyone gains 1"),
    *("gain N if it was a lie", "gain N if contested", "gain N if it was the truth"),
)
_KINDS = ("feat", "rumor", "secret", "hogwash")


def plausible_pack(game: Game, seed: str) -> Pack:
    rng = random.Random(seed)
    data = {"sea-of-lies": _lies, "sunken-crown": _crown}[game.id](rng)
    cards = [
        {"id": f"c{at}", "name": f"Card {at}", **card} for at, card in enumerate(data["cards"])
    ]
    return pack_from({"game": game.id, "rules": data["rules"], "cards": cards})


def training_pack(game: Game, rng: random.Random) -> Pack:
    """Packs for trials have seeds of another form, and so are never trained on."""
    if rng.random() < 0.4:
        return house_pack(game)
    return plausible_pack(game, f"training {rng.getrandbits(32)}")


def _effect(rng: random.Random, is_open: bool) -> str:
    def step(among: tuple[str, ...]) -> str:
        text = rng.choice(among).replace("KIND", rng.choice(_KINDS))
        return text.replace("N", str(rng.choice([1, 1, 1, 2, 2, 2, 3])))

    text, form = step(_CREW_STEPS), rng.random()
    if form < 0.35:
        text += f" then {step(_SECOND_STEPS)}"
    elif form < 0.45:
        text += f"; or {step(_CREW_STEPS)}"
    elif form < 0.5:
        text = "steal 1 from two"
    if is_open or rng.random() > 0.15:
        return text
    return rng.choice(["never", "copy a secret", f"needs a discarded {rng.choice(_KINDS)}: {text}"])


def _lies(rng: random.Random) -> dict[str, Any]:
    cap = rng.choice([3, 5, 5, 7])
    rules = {"goal": rng.choice([10, 12, 15, 15, 20]), "main_deck_cap": cap}
    rules |= {"stake": rng.choice([1, 2, 2, 2, 3]), "copies": rng.choice([8, 10, 10, 12])}
    cards = []
    for _ in range(7):
        always_open = rng.choice(_KINDS[:3])
        cards.append({"swords": 1} | {one: _effect(rng, one == always_open) for one in _KINDS[:3]})
    return {"rules": rules, "cards": cards}


def _crown(rng: random.Random) -> dict[str, Any]:
    between, richness, fiercest = rng.randint, rng.choice([4, 6, 8, 12]), rng.choice([5, 7, 9, 11])
    rules = {"islands": rng.choice([3, 6, 6, 8]), "sunsets": rng.choice([2, 3, 3, 4])}
    rules |= {"platoon": rng.choice([1, 2, 2, 2, 3]), "die": rng.choice([6, 8, 8, 10])}
    rules |= {"yikes_takes": between(1, 4), "yikes_bonus": between(0, 8)}
    cards: list[dict[str, Any]] = [
        {"kind": "sunset", "copies": rules["sunsets"] + rng.choice([0, 0, 1])}
    ]
    for draw in (between(1, 7) for _ in range(6)):
        cards.append({"kind": "captain", "draw": draw, "skill": max(0, between(5, 9) - draw)})
    for draw, skill in ((between(1, 4), between(0, 4)) for _ in range(between(3, 8))):
        cost = max(0, (draw + skill) * richness // 7 + between(-1, 2))
        cards.append({"kind": "crew", "value": cost, "draw": draw, "skill": skill})
    for _ in range(between(7, 14)):
        changes = {"draw": rng.choice([-1, 0, 0, 0, 1, 1, 2]), "skill": between(0, 3)}
        cards.append({"kind": "carry", "value": between(1, richness), **changes})
    for phrase in rng.choices(list(PHRASES.values()), k=between(3, 9)):
        effect = phrase.replace("N", str(between(1, 4)))
        cards.append({"kind": "boon", "value": between(0, richness // 2), "effect": effect})
    cards += [{"kind": "yikes", "skill": between(1, fiercest)} for _ in range(between(4, 12))]
    return {"rules": rules, "cards": [{"copies": between(1, 4), **card} for card in cards]}
