"""The editor's menus for building an effect, and the conversion of an effect to menu choices."""

from collections.abc import Iterator
from typing import Final

from deckhands.games.effect_grammar import MOST_OPTIONS, MOST_STEPS
from deckhands.games.pack_form import MenuItem, Menus, Recipe, RecipeStep
from deckhands.games.sunken_crown import effects
from deckhands.games.sunken_crown.effect_text import trigger_words
from deckhands.games.sunken_crown.effects import ALL, ANY, OWN, RIVAL, Effect
from deckhands.games.sunken_crown.triggers import TRIGGERS_OF
from deckhands.text.grammar import as_label
from deckhands.text.message import message

_ROLLS: Final = {
    ANY: "a",
    OWN: "your",
    RIVAL: "a rival's",
    effects.OPPOSING: "the opposing",
    effects.ATTACKING: "the attacker's",
    effects.DEFENDING: "the defender's",
}
_HANDS: Final = {RIVAL: "a rival", ALL: "each rival", effects.LEADER: "the leader"}
_PHRASES: Final[dict[int, dict[int, str]]] = {
    effects.ADD: {whom: f"add N to {whose} roll" for whom, whose in _ROLLS.items()},
    effects.SUBTRACT: {whom: f"subtract N from {whose} roll" for whom, whose in _ROLLS.items()},
    effects.REROLL: {
        **{whom: f"reroll {whose} die" for whom, whose in _ROLLS.items()},
        ALL: "reroll both dice",
    },
    effects.CALL_OFF: {ANY: "call off a challenge"},
    effects.READY: {OWN: "ready N member(s)"},
    effects.TIRE: {RIVAL: "N of your rivals' members are spent next turn"},
    effects.STOW: {OWN: "stow N card(s)"},
    effects.TAKE: {whom: f"take N card(s) from {who}" for whom, who in _HANDS.items()},
    effects.DISCARD: {
        OWN: "discard N card(s)",
        **{whom: f"{who} discards N card(s)" for whom, who in _HANDS.items()},
    },
    effects.FLIP: {OWN: "flip N more card(s)"},
    effects.LOOK: {ALL: "look at the islands", ANY: "look at N island(s)"},
    effects.SWAP: {ANY: "swap the top cards of two islands"},
    effects.NOTHING: {ANY: "do nothing"},
    effects.BY_HAND: {ANY: "by hand: TEXT"},
}


def _entries() -> Iterator[MenuItem]:
    for action, phrases in _PHRASES.items():
        label = message(f"crown-pack-menu-{effects.ACTION_NAMES[action]}")
        kind = "roll" if action in (effects.ADD, effects.SUBTRACT, effects.REROLL) else "hand"
        for whom, phrase in phrases.items():
            detail = message(
                "crown-pack-menu-islands" if action == effects.LOOK else f"crown-pack-menu-{kind}",
                whom=effects.WHOM_NAMES[whom],
            )
            yield MenuItem(phrase, label, detail if len(phrases) > 1 else "")


_OPENINGS: Final = {
    trigger: MenuItem(
        f"{words}:",
        as_label(trigger_words(trigger)),
        kinds=tuple(kind for kind, own in TRIGGERS_OF.items() if trigger in own),
    )
    for trigger, words in effects.TRIGGERS.items()
}
MENUS: Final = Menus(
    tuple(_entries()),
    needs=tuple(_OPENINGS.values()),
    most_steps=MOST_STEPS,
    most_options=MOST_OPTIONS,
    needed_on=("captain", "crew", "carry"),
)


def examples() -> list[str]:
    """Phrases to suggest for a slip. N stands for a number."""
    phrases = [phrase.replace("(s)", "s") for one in _PHRASES.values() for phrase in one.values()]
    return [*effects.BASIC_PHRASES.values(), *phrases]


def recipe(effect: Effect) -> Recipe | None:
    """The menu choices that build this effect, or None if it can only be typed."""
    if any(option.steps[-1].action == effects.BY_HAND for option in effect.options[:-1]):
        return None
    options = tuple(
        tuple(
            RecipeStep(_PHRASES[step.action][step.whom], step.amount, text=step.text)
            for step in option.steps
        )
        for option in effect.options
    )
    opening = _OPENINGS.get(effect.trigger)
    return Recipe(opening.phrase if opening else "", options)
