"""The effects of The Sunken Crown in plain words. The English ones can be typed back in."""

from collections.abc import Sequence
from functools import reduce

from deckhands.games.sunken_crown import effects
from deckhands.games.sunken_crown.effects import ACTION_NAMES, WHOM_NAMES, Effect, Option, Step
from deckhands.text.message import Message, Text, message


def effect_sentence(effect: Effect) -> Text:
    if not effect.options:
        return ""
    if effect.basic != effects.NOT_BASIC:
        return message(f"crown-card-{ACTION_NAMES[effect.basic]}", amount=effect.first_step.amount)
    clauses = [option_clause(option, effect.trigger) for option in effect.options]
    words = _joined("crown-card-or", clauses)
    if _is_optional(effect):
        words = message("crown-card-may", step=clauses[0])
    elif len(effect.options) > 1:
        words = message("crown-card-either", sides=words)
    if effect.trigger != effects.NO_TRIGGER:
        words = message("crown-card-when", when=trigger_words(effect.trigger), effect=words)
    return message("crown-card-sentence", effect=words)


def _is_optional(effect: Effect) -> bool:
    """Whether it is one thing that its player does, or else nothing."""
    steps = [step for option in effect.options for step in option.steps]
    if len(effect.options) != 2 or len(steps) != 2 or steps[1].action != effects.NOTHING:
        return False
    if steps[0].action == effects.DISCARD:
        return steps[0].whom == effects.OWN
    return steps[0].action not in (effects.TIRE, effects.BY_HAND, effects.NOTHING)


def option_clause(option: Option, trigger: int = effects.NO_TRIGGER) -> Message:
    return _joined("crown-card-then", [step_clause(step, trigger) for step in option.steps])


def step_clause(step: Step, trigger: int = effects.NO_TRIGGER) -> Message:
    """Every step is given the same arguments, and its message uses those that it needs."""
    name, whom = ACTION_NAMES[step.action], WHOM_NAMES[step.whom]
    return message(
        f"crown-card-step-{name}",
        amount=step.amount,
        whom=whom,
        text=step.text,
        exploring=trigger == effects.EXPLORES,
    )


def trigger_words(trigger: int) -> Message:
    return message(f"crown-card-{effects.TRIGGERS[trigger].replace(' ', '-')}")


def _joined(message_id: str, clauses: Sequence[Message]) -> Message:
    return reduce(lambda first, then: message(message_id, first=first, then=then), clauses)
