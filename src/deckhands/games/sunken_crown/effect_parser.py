"""Parses the effect of a boon or a power: its trigger, and each step as people write it."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from typing import Final

from deckhands.games.effect_grammar import StepsReader, check_run_length, parse_with
from deckhands.games.sunken_crown import effects
from deckhands.games.sunken_crown.effect_menus import examples
from deckhands.games.sunken_crown.effects import Effect, Option, Step
from deckhands.games.sunken_crown.near_misses import check_for_draw, reworded
from deckhands.games.sunken_crown.triggers import listed, triggers_of
from deckhands.games.typed_text import (
    NUMBER,
    WordingError,
    amount_in,
    check_not_negative,
    nearest_phrase,
    plain,
    words_in,
)
from deckhands.text.message import Text, message
from deckhands.text.user_text import quoted

_WHEN: Final = "(?:when(?:ever)?|each time|every time|as)"
_YOU: Final = "(?:you|this member|this|it|they|he|she|(?:its|the) (?:holder|carrier|bearer))"
_TRIGGERS: Final = {
    effects.EXPLORES: f"{_WHEN} (?:{_YOU} explores?|exploring)(?: an island)?",
    effects.ROBS: f"{_WHEN} (?:{_YOU} (?:rob|attack|raid)s?|robbing|attacking)(?: a rival)?",
    effects.DEFENDS: f"{_WHEN} (?:{_YOU} defends?|defending|(?:{_YOU} (?:is|are) )?attacked)",
    effects.WINS: f"{_WHEN} {_YOU} wins?(?: a challenge)?",
    effects.LOSES: f"{_WHEN} {_YOU} loses?(?: a challenge)?",
    effects.HIRED: f"{_WHEN} (?:(?:{_YOU} (?:is|are) )?hired|you hire {_YOU})",
    effects.TURN_BEGINS: f"{_WHEN} your turn (?:begins|starts)"
    "|at the (?:start|beginning) of (?:each of )?your turns?",
    effects.ONCE_A_TURN: "once (?:a|per|each|every) turn",
    effects.ON_YOUR_TURN: "(?:on|during) your (?:own )?turn",
    effects.IN_A_CHALLENGE: "(?:in|during) (?:a|any) challenge",
}
_TRIGGER: Final = "|".join(_TRIGGERS.values())
_ANY_TIME: Final = re.compile("^at any time[,:]? ")
_GLOSS: Final = re.compile("(?<=challenge)[ ,:;.!]+nobody[ ,:;.!]+wins[ ,:;.!]+it")
_PRICE: Final = re.compile(r"(?<=discard )(\S+ cards?) to ")
_SHARED_ROLL: Final = re.compile(
    rf"(?:add|subtract) {NUMBER}(?= (?:or|and) (?:add|subtract) {NUMBER} (?:to|from) )"
)

_PLAYER: Final = "(?:player|rival|opponent)"
_RIVAL: Final = f"(?:(?:an?|any|another|one) {_PLAYER}|another)"
_HANDS: Final = {
    effects.RIVAL: _RIVAL,
    effects.ALL: "(?:each|every|all) (?:other player|(?:other )?(?:rival|opponent))s?",
    effects.LEADER: f"the (?:leader|leading {_PLAYER})",
}
_ROLL: Final = "(?:die roll|dice roll|roll|die|dice|total|side)"
_ROLLS: Final = {
    effects.ANY: f"(?:a|any|one|either|the) {_ROLL}",
    effects.OWN: f"your (?:own )?(?:{_ROLL}|skill)",
    effects.RIVAL: f"{_RIVAL}'s {_ROLL}",
    effects.OPPOSING: f"(?:the opposing|the other|(?:your|the) (?:opponent|enemy)'s) {_ROLL}",
    effects.ATTACKING: f"the attack(?:er)?(?:'s {_ROLL})?",
    effects.DEFENDING: f"the (?:defender|defen[cs]e)(?:'s {_ROLL})?",
}
_ROLLERS: Final = {
    effects.RIVAL: _RIVAL,
    effects.OPPOSING: "(?:your|the) (?:opponent|enemy)",
    effects.ATTACKING: "the attacker",
    effects.DEFENDING: "the defender",
}
_PIECES: Final = {
    "ROLLER": f"(?P<roller>{'|'.join(_ROLLERS.values())})",
    "THEIRS": f"(?: (?:to|on) (?:their|his|her|its|the) {_ROLL}| skill)?",
    "PLUS": r"(?P<amount>\+[0-9]+)",
    "MINUS": "-(?P<amount>[0-9]+)",
    "AMOUNT": f"(?P<amount>{NUMBER}|an?|another(?= card| random))",
    "ROLL": f"(?P<roll>{'|'.join(_ROLLS.values())})",
    "WHOM": f"(?P<hand>{'|'.join(_HANDS.values())})",
    "CARDS": "(?:random )?cards?(?: at random)?",
    "MEMBERS": "(?:spent )?(?:platoon )?members?",
    "NEXT": "(?:(?:on |in |for )?(?:their|its) )?next turn",
}
# Each form, and whom it acts on unless it says.
_FORMS: Final[dict[int, dict[str, int]]] = {
    effects.ADD: {
        f"add (?P<amount>{NUMBER})(?: to ROLL)?": effects.OWN,
        "(?:get |gain )?PLUS(?: (?:to|on) ROLL| skill)?": effects.OWN,
        "give ROLLER PLUSTHEIRS": effects.RIVAL,
        "ROLLER (?:gets|has) PLUSTHEIRS": effects.RIVAL,
    },
    effects.SUBTRACT: {
        f"(?:subtract|deduct) (?P<amount>{NUMBER})(?: from ROLL)?": effects.OPPOSING,
        f"take (?P<amount>{NUMBER}) (?:off|from) ROLL": effects.OPPOSING,
        f"(?:lower|reduce) ROLL by (?P<amount>{NUMBER})": effects.OPPOSING,
        "(?:get )?MINUS(?: (?:to|on|from) ROLL| skill)": effects.OWN,
        "get MINUS": effects.OWN,
        "give ROLLER MINUSTHEIRS": effects.RIVAL,
        "ROLLER (?:gets|has) MINUSTHEIRS": effects.RIVAL,
    },
    effects.REROLL: {
        "re-?roll ROLL": effects.ANY,
        "roll ROLL again": effects.ANY,
        "re-?roll (?:both|two|2|all) (?:dice|rolls)|roll both dice again": effects.ALL,
    },
    effects.CALL_OFF: {"(?:call off|cancel) (?:a|any|one|the|this) challenge": effects.ANY},
    effects.READY: {
        "ready (?:up to )?AMOUNT (?:of your )?MEMBERS": effects.OWN,
        "give AMOUNT spent members? another action": effects.OWN,
    },
    effects.STOW: {
        "stow (?:up to )?AMOUNT cards?(?: from your hand)?(?: in your boat)?": effects.OWN,
        "put (?:up to )?AMOUNT cards? from your hand (?:in|into) your boat": effects.OWN,
    },
    effects.TAKE: {
        "(?:take|steal) AMOUNT CARDS"
        "(?: from (?:a hand|WHOM(?:'s hand)?))?(?: at random)?": effects.RIVAL
    },
    effects.LOOK: {
        "(?:look|peek) at (?:the|all|all the|every) islands?": effects.ALL,
        "(?:see|look at|peek at) the top cards? of (?:each|every|all) islands?": effects.ALL,
        "(?:(?:look|peek) at|(?:see|look at|peek at) the top cards? of) "
        "(?:(?:any )?AMOUNT islands?|any island)": effects.ANY,
    },
    effects.FLIP: {
        "(?:flip|draw) (?:up to )?AMOUNT (?:more |extra |additional )?cards?(?: more)?"
        "(?: (?:on|in|during) (?:this|the|your) explore)?": effects.OWN
    },
    effects.SWAP: {
        "(?:swap|exchange|switch) the (?:tops|top cards?) of (?:any )?(?:two|2) islands": (
            effects.ANY
        )
    },
    effects.TIRE: {
        f"(?:{_RIVAL}'s member|one of {_RIVAL}'s members) is spent NEXT": effects.RIVAL,
        "AMOUNT (?:of your )?rivals?'? members? (?:is|are) spent NEXT": effects.RIVAL,
    },
    effects.DISCARD: {
        "discard AMOUNT cards?(?: from your hand)?": effects.OWN,
        "(?:make )?WHOM discards? AMOUNT CARDS": effects.RIVAL,
    },
    effects.BY_HAND: {"by hand": effects.ANY},
    effects.NOTHING: {"do nothing": effects.ANY},
}
_WORDS: Final = words_in([*_PIECES.values(), *(form for one in _FORMS.values() for form in one)])
_TRIGGER_WORDS: Final = words_in(_TRIGGERS.values())

_JOINS: Final = r" ?[,.;]| (?:then|and|or) "
_SAID_BY_THE_STEPS: Final = {
    effects.ON_YOUR_TURN: effects.OWN_TURN,
    effects.IN_A_CHALLENGE: effects.IN_WINDOW,
}

# The triggers that come at the moment that a run needs. A boon has none.
_TRIGGERS_FOR: Final = {
    effects.IN_WINDOW: (effects.ROBS, effects.DEFENDS, effects.ONCE_A_TURN),
    effects.OWN_EXPLORE: (effects.EXPLORES, effects.ONCE_A_TURN),
}


def parse_effect(typed: str) -> Effect:
    return parse_with(_read_or_advise, typed, signed=True)


def _read_or_advise(text: str, instruction: str) -> Effect:
    """A near miss is never played as it stands, but comes with the nearest effect that can be."""
    try:
        return _read(text, instruction)
    except WordingError as error:
        check_for_draw(text)
        meant, fault = reworded(text)
        if not fault:
            raise
        near = partial(_near_miss, error.copy(), fault, meant, instruction)
        raise _by_kind(near) from None


def _near_miss(
    error: WordingError, fault: Text, meant: str, instruction: str, kind: str
) -> WordingError:
    with suppress(WordingError):
        if _read(meant, instruction).trigger in (effects.NO_TRIGGER, *triggers_of(kind)):
            return WordingError(fault, lambda: f"{meant}: {instruction}" if instruction else meant)
    return error.on_a(kind)


def _by_kind(make: Callable[[str], WordingError]) -> WordingError:
    error = make("")
    return WordingError(error.text, error.suggest, error.advice, make)


def _read(text: str, instruction: str) -> Effect:
    text = _GLOSS.sub("", text)
    unpunctuated = plain(re.sub("[.,:;!]", " ", text))
    if _step(re.sub(f"^(?:{_TRIGGER}) ", "", unpunctuated)):  # in one step, it joins nothing
        text = unpunctuated
    triggers, steps = _triggers(_ANY_TIME.sub("", text))
    if found := _SHARED_ROLL.search(steps):
        raise WordingError(message("effect-unclear-who", phrase=quoted(found[0])))
    reader = _Reader(instruction)
    options = [Option(run) for run in reader.options(_PRICE.sub(r"\1 then ", steps))]
    if reader.unknown:
        raise reader.complaint(text)
    moments = {option.moment for option in options}
    triggers = [one for one in triggers if moments != {_SAID_BY_THE_STEPS.get(one)}]
    if len(triggers) > 1:
        raise WordingError(message("crown-pack-two-triggers"))
    if _ANY_TIME.match(text) and (triggers or moments != {effects.ANY_TIME}):
        raise WordingError(message("crown-pack-not-any-time"))
    trigger = triggers[0] if triggers else effects.NO_TRIGGER
    for option in options:
        _check(option, trigger)
    return Effect(options, trigger)


def _triggers(text: str) -> tuple[list[int], str]:
    """The triggers that open the text, or close its only step; and the rest of it."""
    for trigger, words in _TRIGGERS.items():
        if found := re.search(rf"^(?:{words})(?: ?[,:.] ?| |$)|,? \(?(?:{words})\)?$", text):
            rest = text[: found.start()] + text[found.end() :]
            is_clear = not found[0].endswith(" ") or re.search("[,:.] $", found[0])
            if _step(rest) if found.start() else is_clear or _step(re.split(_JOINS, rest)[0]):
                others, rest = _triggers(rest)
                return [trigger, *others], rest
    opening = re.split(" ?[,:.] ?", text, maxsplit=1)[0]
    if re.match("when|once|if|at the|each time|after|before", opening):
        raise _by_kind(partial(_unknown_trigger, opening, text))
    if re.search(rf"\b(?:{_TRIGGER})\b", text):
        raise WordingError(message("crown-pack-two-triggers"))
    return [], text


class _Reader(StepsReader[Step]):
    def __init__(self, instruction: str) -> None:
        super().__init__(instruction, message("crown-pack-steps-read-like"))

    def run(self, text: str) -> list[Step]:
        run = []
        for _, phrase in self.phrases(text):
            self.count_step(phrase)
            if phrase.startswith("you may "):
                raise WordingError(message("crown-pack-unclear-may"))
            if (step := _step(phrase)) is None:
                check_not_negative(phrase)
                self.note_unknown(phrase, _nearest_step)
            elif step.action == effects.BY_HAND:
                step.text = self.instruction()
            run.append(step or Step(effects.NOTHING, effects.ANY))
        return run


def _check(option: Option, trigger: int) -> None:
    steps = option.steps
    check_run_length(len(steps))
    if any(step.amount == 0 and not step.is_on_rolls for step in steps):
        raise WordingError(message("crown-pack-none-at-all"))
    if option.moment == effects.IN_WINDOW and any(step.action == effects.FLIP for step in steps):
        raise WordingError(message("crown-pack-flips-in-challenge"))
    fitting = _TRIGGERS_FOR.get(option.moment)
    if fitting and trigger not in (effects.NO_TRIGGER, *_SAID_BY_THE_STEPS, *fitting):
        raise _by_kind(partial(_wrong_moment, option.moment))


def _wrong_moment(moment: int, kind: str) -> WordingError:
    fitting = listed(one for one in _TRIGGERS_FOR[moment] if one in triggers_of(kind))
    on_rolls = moment == effects.IN_WINDOW
    return WordingError(message("crown-pack-wrong-moment", rolls=on_rolls, triggers=fitting))


def _unknown_trigger(opening: str, text: str, kind: str) -> WordingError:
    known = triggers_of(kind)

    def mended() -> str:
        is_known = re.compile("|".join(_TRIGGERS[one] for one in known)).fullmatch
        phrases = [effects.TRIGGERS[one] for one in known]
        meant = nearest_phrase(opening, _TRIGGER_WORDS, phrases, is_known)
        return meant + text.removeprefix(opening) if meant and "by hand" not in text else ""

    return WordingError(
        message("crown-pack-unknown-trigger", phrase=quoted(opening)),
        mended,
        message("crown-pack-known-triggers", kind=kind, triggers=listed(known)),
    )


def _nearest_step(phrase: str) -> str:
    return nearest_phrase(phrase, _WORDS, examples(), _step)


@cache
def _patterns() -> list[tuple[int, int, re.Pattern[str]]]:
    """Compiled on first use, since that is slow and some commands read no pack."""
    pieces = re.compile("|".join(_PIECES))
    return [
        (action, whom, re.compile(pieces.sub(lambda name: _PIECES[name[0]], form)))
        for action, forms in _FORMS.items()
        for form, whom in forms.items()
    ]


def _step(phrase: str) -> Step | None:
    for action, whom, pattern in _patterns():
        if found := pattern.fullmatch(phrase.removeprefix("you ")):
            parts = found.groupdict()
            for group, parties in (("roll", _ROLLS), ("roller", _ROLLERS), ("hand", _HANDS)):
                if words := parts.get(group):
                    whom = next(one for one, form in parties.items() if re.fullmatch(form, words))
            amount = parts.get("amount") or "a"
            return Step(action, whom, amount_in("a" if amount == "another" else amount))
    return None
