"""The editor's menus for building an effect, and the conversion of an effect to menu choices."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from deckhands.games.pack_form import MenuItem, Menus, Recipe, RecipeStep
from deckhands.games.sea_of_lies import effects
from deckhands.games.sea_of_lies.effects import ANOTHER, TELLER, Condition, Effect, Step
from deckhands.games.sea_of_lies.kinds import KINDS, NO_CARD, counted_cards, title


class StepEntry(NamedTuple):
    step: tuple[int, int, int]  # the action, who and whom
    phrase: str
    label: str
    detail: str = ""


_RIVALS: Final = {
    ANOTHER: ("another", "A rival"),
    effects.TWO: ("two", "Two rivals"),
    effects.EACH_OTHER: ("each other", "Every rival"),
    effects.LEADER: ("the leader", "The leading rival"),
    effects.POOREST: ("the poorest", "The poorest rival"),
    effects.CONTESTANT: ("the contestant", "Whoever contested"),
}
_ONE_RIVAL: Final = (ANOTHER, effects.LEADER, effects.POOREST, effects.CONTESTANT)


def _for_anyone(action: int, verb: str, rest: str, label: str) -> Iterator[StepEntry]:
    yield StepEntry((action, TELLER, TELLER), f"{verb} {rest}", label, "You")
    for who, (words, name) in (*_RIVALS.items(), (effects.EVERYONE, ("everyone", "Everyone"))):
        agreeing = verb if who == effects.TWO else f"{verb}s"
        yield StepEntry((action, who, TELLER), f"{words} {agreeing} {rest}", label, name)


def _entries() -> Iterator[StepEntry]:
    yield from _for_anyone(effects.GAIN, "gain", "N", "Gain crew")
    yield from _for_anyone(effects.LOSE, "lose", "N", "Lose crew")
    for whom, (words, name) in _RIVALS.items():
        phrase = "steal N" if whom == ANOTHER else f"steal N from {words.removesuffix(' other')}"
        yield StepEntry((effects.STEAL, TELLER, whom), phrase, "Steal crew from", name)
    main_deck = (effects.STEAL_FROM_MAIN_DECK, TELLER, TELLER)
    yield StepEntry(main_deck, "steal N from the main deck", "Steal crew from", "The Main Deck")
    for who, (words, name) in _RIVALS.items():
        yield StepEntry((effects.STEAL, who, TELLER), f"give N to {words}", "Give crew to", name)
    yield from _for_anyone(effects.EXTRA_TURN, "take", "an extra turn", "An extra turn for")
    for whom, (words, name) in _RIVALS.items():
        phrase = "look at a hand" if whom == ANOTHER else f"look at the hand of {words}"
        yield StepEntry((effects.LOOK, TELLER, whom), phrase, "Look at the card of", name)
        phrase = f"hand {words} a discarded hogwash"
        yield StepEntry((effects.HAND_HOGWASH, TELLER, whom), phrase, "Hand a Hogwash to", name)
        if whom in _ONE_RIVAL:
            phrase = "swap hands" if whom == ANOTHER else f"swap hands with {words}"
            yield StepEntry((effects.SWAP, TELLER, whom), phrase, "Swap cards with", name)
    for action, whom, phrase, label in (
        (effects.ADD_TO_MAIN_DECK, TELLER, "add N to the main deck", "Add to the Main Deck"),
        (effects.FLIP, TELLER, "flip a card", "Flip a card"),
        (effects.EXCLUDE, TELLER, "exclude a card", "Exclude a card"),
        (effects.REVEAL, TELLER, "reveal an excluded card", "Reveal an excluded card"),
        (effects.COPY, ANOTHER, "copy a secret", "Copy a Creepy Secret"),
        (effects.NOTHING, TELLER, "do nothing", "Do nothing"),
        (effects.BY_HAND, TELLER, "by hand: TEXT", "Something else, by hand"),
    ):
        yield StepEntry((action, TELLER, whom), phrase, label)


STEPS: Final = tuple(_entries())
_PHRASES: Final = {entry.step: entry.phrase for entry in STEPS}
_NEVER: Final = MenuItem("never", "Never")
_NEEDS: Final = {
    (kind, 1): MenuItem(f"needs a discarded {name}:", f"With a {title(kind)} in the discards")
    for kind, name in enumerate(KINDS)
}
_COUNTS: Final = {
    (kind, per): MenuItem(
        f"per {per} discarded {name}" if per > 1 else f"per discarded {name}",
        f"Per {counted_cards(per, kind, 'discarded ').removeprefix('a ')}",
    )
    for kind, name in enumerate(KINDS)
    for per in range(1, 6)
}
_CONDITIONS: Final = {
    Condition(effects.LIED, True): MenuItem("if it was a lie", "If it was a lie"),
    Condition(effects.LIED, False): MenuItem("if it was the truth", "If it was the truth"),
    Condition(effects.CONTESTED, True): MenuItem("if contested", "If contested"),
    Condition(effects.CONTESTED, False): MenuItem("unless contested", "Unless contested"),
    **{
        Condition(effects.FLIPPED, word == "If", kind): MenuItem(
            f"{word.lower()} {name}", f"{word} the flip is a {title(kind)}"
        )
        for word in ("If", "Unless")
        for kind, name in enumerate(KINDS)
    },
}

MENUS: Final = Menus(
    tuple(MenuItem(entry.phrase, entry.label, entry.detail) for entry in STEPS),
    (_NEVER,),
    tuple(_NEEDS.values()),
    tuple(_COUNTS.values()),
    tuple(_CONDITIONS.values()),
    effects.MOST_STEPS,
    effects.MOST_OPTIONS,
)


def recipe(effect: Effect) -> Recipe | None:
    """The menu choices that build this effect, or None if it can only be typed."""
    if not effect.options:
        return Recipe(_NEVER.phrase, ())
    if any(option.steps[-1].action == effects.BY_HAND for option in effect.options[:-1]):
        return None
    try:
        needs = "" if effect.needs == NO_CARD else _NEEDS[effect.needs, effect.needed].phrase
        options = tuple(tuple(map(_ingredient, option.steps)) for option in effect.options)
    except KeyError:
        return None
    return Recipe(needs, options)


def _ingredient(step: Step) -> RecipeStep:
    return RecipeStep(
        _PHRASES[step.action, step.who, step.whom],
        step.amount if step.moves_crew else 1,
        "" if step.counted == NO_CARD else _COUNTS[step.counted, step.per].phrase,
        "" if step.condition is None else _CONDITIONS[step.condition].phrase,
        step.text,
    )
