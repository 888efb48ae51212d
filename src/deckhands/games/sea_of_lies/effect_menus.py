"""The editor's menus for building an effect, and the conversion of an effect to menu choices."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from deckhands.games.effect_grammar import MOST_OPTIONS, MOST_STEPS
from deckhands.games.pack_form import MenuItem, Menus, Recipe, RecipeStep
from deckhands.games.sea_of_lies import effects
from deckhands.games.sea_of_lies.effects import ANOTHER, TELLER, Condition, Effect, Step
from deckhands.games.sea_of_lies.kinds import KINDS, NO_CARD, title, title_after
from deckhands.text.message import Message, Text, message


class StepEntry(NamedTuple):
    step: tuple[int, int, int]  # the action, who and whom
    phrase: str
    label: Message
    detail: Text = ""


_YOU: Final = message("effect-menu-you")
_EVERYONE: Final = "everyone", message("effect-menu-everyone")
_RIVALS: Final = {
    ANOTHER: ("another", message("effect-menu-rival")),
    effects.TWO: ("two", message("effect-menu-two-rivals")),
    effects.EACH_OTHER: ("each other", message("effect-menu-every-rival")),
    effects.LEADER: ("the leader", message("effect-menu-leader")),
    effects.POOREST: ("the poorest", message("effect-menu-poorest")),
    effects.CONTESTANT: ("the contestant", message("effect-menu-contestant")),
}
_ONE_RIVAL: Final = (ANOTHER, effects.LEADER, effects.POOREST, effects.CONTESTANT)


def _with_party(step: tuple[int, int, int], phrase: str, name: str, party: Message) -> StepEntry:
    """Each kind of step words its own party, since the preposition may belong with either menu."""
    label = message(f"effect-menu-step-{name}")
    return StepEntry(step, phrase, label, message(f"effect-menu-party-{name}", party=party))


def _for_anyone(action: int, verb: str, rest: str, name: str) -> Iterator[StepEntry]:
    yield _with_party((action, TELLER, TELLER), f"{verb} {rest}", name, _YOU)
    for who, (words, party) in (*_RIVALS.items(), (effects.EVERYONE, _EVERYONE)):
        agreeing = verb if who == effects.TWO else f"{verb}s"
        yield _with_party((action, who, TELLER), f"{words} {agreeing} {rest}", name, party)


def _entries() -> Iterator[StepEntry]:
    yield from _for_anyone(effects.GAIN, "gain", "N", "gain")
    yield from _for_anyone(effects.LOSE, "lose", "N", "lose")
    for whom, (words, party) in _RIVALS.items():
        phrase = "steal N" if whom == ANOTHER else f"steal N from {words.removesuffix(' other')}"
        yield _with_party((effects.STEAL, TELLER, whom), phrase, "steal", party)
    step, party = (effects.STEAL_FROM_MAIN_DECK, TELLER, TELLER), message("effect-menu-main-deck")
    yield _with_party(step, "steal N from the main deck", "steal", party)
    for who, (words, party) in _RIVALS.items():
        yield _with_party((effects.STEAL, who, TELLER), f"give N to {words}", "give", party)
    yield from _for_anyone(effects.EXTRA_TURN, "take", "an extra turn", "turn")
    for whom, (words, party) in _RIVALS.items():
        phrase = "look at a hand" if whom == ANOTHER else f"look at the hand of {words}"
        yield _with_party((effects.LOOK, TELLER, whom), phrase, "look", party)
        phrase = f"hand {words} a discarded hogwash"
        yield _with_party((effects.HAND_HOGWASH, TELLER, whom), phrase, "hand", party)
        if whom in _ONE_RIVAL:
            phrase = "swap hands" if whom == ANOTHER else f"swap hands with {words}"
            yield _with_party((effects.SWAP, TELLER, whom), phrase, "swap", party)
    for action, whom, phrase, label in (
        (effects.ADD_TO_MAIN_DECK, TELLER, "add N to the main deck", "effect-menu-add"),
        (effects.FLIP, TELLER, "flip a card", "effect-menu-flip"),
        (effects.EXCLUDE, TELLER, "exclude a card", "effect-menu-exclude"),
        (effects.REVEAL, TELLER, "reveal an excluded card", "effect-menu-reveal"),
        (effects.COPY, ANOTHER, "copy a secret", "effect-menu-copy"),
        (effects.NOTHING, TELLER, "do nothing", "effect-menu-nothing"),
        (effects.BY_HAND, TELLER, "by hand: TEXT", "effect-menu-by-hand"),
    ):
        yield StepEntry((action, TELLER, whom), phrase, message(label))


STEPS: Final = tuple(_entries())
_PHRASES: Final = {entry.step: entry.phrase for entry in STEPS}
_NEVER: Final = MenuItem("never", message("effect-menu-never"))
_NEEDS: Final = {
    (kind, 1): MenuItem(
        f"needs a discarded {name}:", message("effect-menu-needs", card=title(kind))
    )
    for kind, name in enumerate(KINDS)
}
_COUNTS: Final = {
    (kind, per): MenuItem(
        f"per {per} discarded {name}" if per > 1 else f"per discarded {name}",
        message("effect-menu-per", count=per, cards=title_after(per, kind)),
    )
    for kind, name in enumerate(KINDS)
    for per in range(1, 6)
}
_CONDITIONS: Final = {
    Condition(effects.LIED, True): MenuItem("if it was a lie", message("effect-menu-if-lie")),
    Condition(effects.LIED, False): MenuItem(
        "if it was the truth", message("effect-menu-if-truth")
    ),
    Condition(effects.CONTESTED, True): MenuItem(
        "if contested", message("effect-menu-if-contested")
    ),
    Condition(effects.CONTESTED, False): MenuItem(
        "unless contested", message("effect-menu-unless-contested")
    ),
    **{
        Condition(effects.FLIPPED, word == "if", kind): MenuItem(
            f"{word} {name}", message(f"effect-menu-flip-{word}", card=title(kind))
        )
        for word in ("if", "unless")
        for kind, name in enumerate(KINDS)
    },
}

MENUS: Final = Menus(
    tuple(MenuItem(entry.phrase, entry.label, entry.detail) for entry in STEPS),
    (_NEVER,),
    tuple(_NEEDS.values()),
    tuple(_COUNTS.values()),
    tuple(_CONDITIONS.values()),
    MOST_STEPS,
    MOST_OPTIONS,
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
