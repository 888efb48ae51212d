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
    words = _joined("crown-card-or", [option_clause(option) for option in effect.options])
    if len(effect.options) > 1:
        words = message("crown-card-either", sides=words)
    if effect.trigger != effects.NO_TRIGGER:
        words = message("crown-card-when", when=trigger_words(effect.trigger), effect=words)
    return message("crown-card-sentence", effect=words)


def option_clause(option: Option) -> Message:
    return _joined("crown-card-then", [step_clause(step) for step in option.steps])


def step_clause(step: Step) -> Message:
    """Every step is given the same arguments, and its message uses those that it needs."""
    name, whom = ACTION_NAMES[step.action], WHOM_NAMES[step.whom]
    return message(f"crown-card-step-{name}", amount=step.amount, whom=whom, text=step.text)


def trigger_words(trigger: int) -> Message:
    return message(f"crown-card-{effects.TRIGGERS[trigger].replace(' ', '-')}")


def _joined(message_id: str, clauses: Sequence[Message]) -> Message:
    return reduce(lambda first, then: message(message_id, first=first, then=then), clauses)
