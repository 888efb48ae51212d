"""Seeded random packs, all valid, and random games played one move at a time."""

import random

from deckhands.core.match import Match
from deckhands.games import GAMES
from deckhands.packs.loading import house_pack, pack_from

KINDS = ["feat", "rumor", "secret", "hogwash"]
BY_HAND = "Trade, or then again don't"
_UNTARGETED = [
    "gain N",
    "lose N",
    "steal N from each",
    "steal N from the leader",
    "steal N from the main deck",
    "add N to the main deck",
    "take an extra turn",
    "flip a card",
    "flip a card",
    "exclude a card",
    "SOME gains N",
    "SOME loses N",
    "SOME steals N from you",
    "steal N from SOME",
    "the poorest steals N from the leader",
    "SOME takes an extra turn",
    "look at the hand of SOME",
    "swap hands with the poorest",
    "hand SOME a discarded hogwash",
    "do nothing",
]
_SOME = ["each other", "everyone", "the leader", "the poorest", "the contestant"]
_TWO_TARGETS = ["steal N from two", "two gain N", "two lose N", "give N to two"]
_ONE_TARGET = [
    "another gains N",
    "another loses N",
    "another steals N",
    "steal N",
    "another takes an extra turn",
    "look at a hand",
    "swap hands",
    "hand another a discarded hogwash",
]
_BOONS = [
    "add 2 to a roll",
    "add 0 to a roll",
    "reroll a die",
    "call off a challenge",
    "ready a member",
    "stow a card",
    "take a card from a hand",
    "look at the islands",
]
_FREE_STEPS = [
    *("stow N cards", "discard N cards", "ready N members", "do nothing"),
    *("take N cards from RIVAL", "RIVAL discards N cards", "look at the islands"),
    *("look at N islands", "swap the top cards of two islands"),
    "N of your rivals' members are spent next turn",
]
_ROLL_STEPS = [
    *("add N to WHOSE roll", "subtract N from WHOSE roll", "reroll WHOSE die"),
    *("reroll both dice", "call off a challenge"),
]
_WHOSE = ["a", "your", "a rival's", "the opposing", "the attacker's", "the defender's"]
_OWN_STEPS = {
    "when you rob": _ROLL_STEPS,
    "when you defend": _ROLL_STEPS,
    "when you explore": ["flip N more cards"],
}
_OTHER_TRIGGERS = ["when you win", "when you lose", "when your turn begins", "once a turn"]


def random_crown_effect(rng, kind):
    triggers = [
        *_OWN_STEPS,
        *([""] * 9 + ["on your turn", "in a challenge"] if kind == "boon" else _OTHER_TRIGGERS),
    ]
    trigger = rng.choice(triggers + ["when hired"] * (kind == "crew"))
    options, count = [], rng.choice([1, 1, 1, 2, 3])
    for at in range(count):
        own = _OWN_STEPS.get(trigger, [])
        if trigger in ("", "once a turn"):
            own = rng.choice([[], *_OWN_STEPS.values()])
        steps = [
            rng.choice(rng.choice([own or _FREE_STEPS, _FREE_STEPS]))
            .replace("N", rng.choice("1123"))
            .replace("WHOSE", rng.choice(_WHOSE))
            .replace("RIVAL", rng.choice(["a rival", "each rival", "the leader"]))
            for _ in range(rng.randint(1, 3))
        ]
        if at == count - 1 and rng.random() < 0.1:
            steps.append(f"by hand: {BY_HAND}")
        options.append(" then ".join(steps))
    return f"{trigger}: " * bool(trigger) + "; or ".join(options)


def _steps(rng, may_copy, is_last):
    pair = rng.random() < 0.2
    vocabulary = _UNTARGETED + (_TWO_TARGETS if pair else _ONE_TARGET) * 2
    steps = []
    for _ in range(rng.randint(1, 3)):
        amount = str(rng.randint(0, 3))
        if rng.random() < 0.2:
            amount += f" per {rng.choice(['', '2 '])}discarded {rng.choice(KINDS)}"
        step = rng.choice(vocabulary).replace("N", amount).replace("SOME", rng.choice(_SOME))
        tests = KINDS if "flip a card" in steps else ["contested", "it was a lie"]
        if rng.random() < 0.1 * len(tests):
            step += f" {rng.choice(['if', 'unless'])} {rng.choice(tests)}"
        steps.append(step)
    if "exclude" not in " ".join(steps) and rng.random() < 0.35:
        can_copy = may_copy and not pair
        steps.append(rng.choice(["reveal an excluded card"] + ["copy a secret"] * can_copy))
    elif is_last and rng.random() < 0.08:
        steps.append("by hand: Sing, then pay 2 or 3")
    return " then ".join(steps)


def random_effect(rng, always_open=False):
    if not always_open and rng.random() < 0.1:
        return "never"
    count = rng.choice([1, 1, 1, 2, 3])
    options = [_steps(rng, at == always_open, at == count - 1) for at in range(count)]
    needs = f"needs {rng.choice('aa2')} discarded {rng.choice(KINDS)}: "
    return (needs if not always_open and rng.random() < 0.2 else "") + "; or ".join(options)


def random_lies_pack(rng, **rules):
    cards = []
    for number in range(7):
        always_open = rng.choice(KINDS[:3])
        effects = {tale: random_effect(rng, tale == always_open) for tale in KINDS[:3]}
        cards.append({"id": f"c{number}", "name": f"Pirate {number}", "swords": 1, **effects})
    cap = rng.randint(0, 6)
    numbers = {
        "goal": rng.randint(6, 20),
        "first_crew": rng.randint(0, 4),
        "other_crew": rng.randint(0, 4),
        "main_deck_cap": cap,
        "main_deck_start": rng.randint(0, cap),
        "stake": rng.randint(0, 3),
        "burn": rng.randint(0, 7),
        "copies": rng.choice([4, 4, 6, 10]),
    }
    return pack_from({"game": "sea-of-lies", "rules": numbers | rules, "cards": cards})


def random_crown_pack(rng):
    rules = {
        "islands": rng.choice([1, 2, 6, 40]),
        "sunsets": rng.randint(1, 4),
        "platoon": rng.randint(1, 3),
        "die": rng.choice([2, 6, 8]),
        "yikes_takes": rng.randint(1, 4),
        "yikes_bonus": rng.randint(0, 6),
    }
    cards = [{"kind": "sunset", "copies": rules["sunsets"] + rng.randint(0, 1)}]
    for kind, count in (("captain", 6), ("crew", 3), ("carry", 4), ("yikes", 2)):
        for _ in range(count):
            skill = rng.randint(0 if kind == "yikes" else -2, 4)
            numbers = {"value": rng.randint(0, 5), "draw": rng.randint(-1, 4), "skill": skill}
            cards.append({"kind": kind, "copies": rng.randint(1, 3), **numbers})
    for effect in _BOONS:
        numbers = {"copies": rng.randint(0, 3), "value": rng.randint(0, 3)}
        cards.append({"kind": "boon", "effect": effect, **numbers})
    share_with_effects = rng.choice([0, 0.3, 0.7])
    for card in cards:
        if card["kind"] not in ("yikes", "sunset") and rng.random() < share_with_effects:
            card["effect"] = random_crown_effect(rng, card["kind"])
    cards = [{"id": f"c{at}", "name": f"Card {at}", **card} for at, card in enumerate(cards)]
    rules |= {rule: rng.randint(0, 1) for rule in ("stop_to_stow", "lairs", "plunder")}
    return pack_from({"game": "sunken-crown", "rules": rules, "cards": cards})


def random_pack(game_id, rng):
    return {"sea-of-lies": random_lies_pack, "sunken-crown": random_crown_pack}[game_id](rng)


def random_match(game_id, seed):
    """Every third uses the house pack, and the player counts take turns."""
    rng, game = random.Random(seed), GAMES[game_id]
    pack = random_pack(game_id, rng) if seed % 3 else house_pack(game)
    players = game.player_counts[seed % len(game.player_counts)]
    return Match(game, pack, rng.sample(list(pack.roles), players)), rng


def every_move(state):
    seat_moves = [move for seat in range(state.players) for move in state.legal_moves(seat)]
    return seat_moves + [move for move, _ in state.chance_outcomes()]


def random_move(state, rng):
    if outcomes := state.chance_outcomes():
        return rng.choices(*zip(*outcomes, strict=True))[0]
    moves = every_move(state)
    # Fewer contests, so that effects happen; and no verb is favoured for having many forms.
    if rng.random() < 0.6 and (passes := [move for move in moves if move.is_pass]):
        return rng.choice(passes)
    verb = rng.choice(sorted({move.verb for move in moves}))
    return rng.choice([move for move in moves if move.verb == verb])


def positions(match, rng, most=500):
    """Yields the match at each position of a random game, the last included."""
    yield match
    while not match.over and len(match.moves) < most:
        match.play(random_move(match.state, rng))
        yield match
