"""Generates plausible random packs, so that a bot learns effects and not just the house cards."""

import copy
import random
from functools import cache
from pathlib import Path
from typing import Any

from deckhands import load_pack
from deckhands.core.game import Game
from deckhands.core.pack import Pack
from deckhands.games.sunken_crown.cards import HOUSE_RULES
from deckhands.games.sunken_crown.effects import BASIC_PHRASES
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

_ROLL_STEPS = (
    *("add N to a roll", "add N to your roll", "subtract N from a rival's roll"),
    *("subtract N from the opposing roll", "reroll your die", "reroll a die", "reroll both dice"),
)
_FLIP_STEPS = ("flip N more cards",)
_FREE_STEPS = (
    *("stow N cards", "take N cards from a rival", "take a card from the leader"),
    *("a rival discards N cards", "each rival discards a card", "ready a member"),
    *("look at the islands", "look at N islands", "swap the top cards of two islands"),
    "a rival's member is spent next turn",
)
_POWERS = (
    *((when, _FREE_STEPS) for when in ("when hired", "when you win", "when you lose")),
    *((when, _FREE_STEPS) for when in ("when you explore", "once a turn", "when your turn begins")),
    *((when, _ROLL_STEPS) for when in ("when you rob", "when you defend", "once a turn")),
    *((when, _FLIP_STEPS) for when in ("when you explore", "once a turn")),
)


def plausible_pack(game: Game, seed: str) -> Pack:
    rng = random.Random(seed)
    data = {"sea-of-lies": _lies, "sunken-crown": _crown}[game.id](rng)
    cards = [
        {"id": f"c{at}", "name": f"Card {at}", **card} for at, card in enumerate(data["cards"])
    ]
    return pack_from({"game": game.id, "rules": data["rules"], "cards": cards})


def training_pack(game: Game, rng: random.Random) -> Pack:
    """Packs for trials have seeds of another form, and so are never trained on."""
    draw = rng.random()
    if game.id == "sunken-crown" and draw < 0.8:
        return _near_the_house(game, rng, draw)
    if draw < 0.4:
        return house_pack(game)
    return plausible_pack(game, f"training {rng.getrandbits(32)}")


def _near_the_house(game: Game, rng: random.Random, draw: float) -> Pack:
    """The house pack, the one of 1.0.0, or either with other rules and slightly other numbers."""
    if draw < 0.45:
        return house_pack(game) if draw < 0.3 else _first_crown_pack()
    data: Any = copy.deepcopy((house_pack(game) if draw < 0.75 else _first_crown_pack()).data)
    data["rules"] = {rule: int(rng.random() < 0.75) for rule in HOUSE_RULES}
    for card in data["cards"]:
        if card["kind"] == "captain":
            card["draw"] += rng.choice([-1, 0, 0, 1])
            card["skill"] = max(0, card["skill"] + rng.choice([-1, 0, 0, 1]))
        elif card["kind"] != "sunset":
            card["copies"] = card.get("copies", 1) + rng.choice([-1, 0, 0, 1])
    return pack_from(data)


@cache
def _first_crown_pack() -> Pack:
    return load_pack(Path(__file__).parents[2] / "examples" / "sunken-crown-1.0.toml")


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
    rules |= {rule: between(0, 1) for rule in HOUSE_RULES}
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
    wildness = rng.choice([0.0, 0.3, 0.6])
    for card in cards[1:]:
        if rng.random() < wildness / 2:
            card["effect"] = _power(rng, card["kind"])
    for phrase in rng.choices(list(BASIC_PHRASES.values()), k=between(3, 9)):
        effect = phrase.replace("N", str(between(1, 4)))
        if rng.random() < 1.5 * wildness:
            effect = _steps(rng, rng.choice([_ROLL_STEPS, _FLIP_STEPS, _FREE_STEPS, _FREE_STEPS]))
        cards.append({"kind": "boon", "value": between(0, richness // 2), "effect": effect})
    cards += [{"kind": "yikes", "skill": between(1, fiercest)} for _ in range(between(4, 12))]
    return {"rules": rules, "cards": [{"copies": between(1, 4), **card} for card in cards]}


def _power(rng: random.Random, kind: str) -> str:
    trigger, steps = rng.choice(_POWERS if kind == "crew" else _POWERS[1:])
    return f"{trigger}: {_steps(rng, steps)}"


def _steps(rng: random.Random, among: tuple[str, ...]) -> str:
    first, other, last = (
        rng.choice(steps).replace("N", str(rng.choice([1, 1, 2, 2, 3])))
        for steps in (among, among, _FREE_STEPS)
    )
    forms = first, f"{first} then {last}", f"{first} or {other}", f"discard a card then {first}"
    return rng.choices(forms, [6, 3, 2, 1])[0]
