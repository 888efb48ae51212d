"""Parses one step of an effect, in each way that people write it. `effect_parser` calls it."""

import re
from functools import cache
from typing import Final

from deckhands.games.sea_of_lies import effects
from deckhands.games.sea_of_lies.effect_menus import STEPS
from deckhands.games.sea_of_lies.effects import ANOTHER, TELLER, Condition, Step
from deckhands.games.sea_of_lies.kinds import KINDS
from deckhands.games.typed_text import NUMBER, WordingError, amount_in, nearest_phrase, words_in
from deckhands.text.message import message
from deckhands.text.user_text import quoted

THE_SAME: Final = -1
"""A party such as "them", which only the steps before it can explain."""

_RIVAL: Final = "(?:other )?(?:player|rival|opponent|pirate|seat|character)"
_CHOSEN: Final = "(?: of your choice)?"
_PARTIES: Final = {
    TELLER: "you|yourself|(?:the )?teller",
    ANOTHER: f"(?:another|(?:an?|any|one|1|another|the chosen) {_RIVAL}|(?:a|the) target"
    f"|someone(?: else)?){_CHOSEN}",
    effects.TWO: f"(?:each of )?(?:two|2)(?: others| (?:different )?{_RIVAL}s)?{_CHOSEN}"
    "|the (?:same|chosen) two",
    effects.EACH_OTHER: "each|each other|everyone else|everybody else|(?:all|the|all the) others"
    "|(?:each|every|all)(?: the)? (?:other (?:player|pirate|seat)|(?:other )?(?:rival|opponent))s?",
    effects.EVERYONE: "everyone|everybody|(?:each|every|all) (?:player|pirate|seat)s?",
    effects.LEADER: f"(?:the )?(?:leader|(?:leading|richest)(?: {_RIVAL})?"
    f"|{_RIVAL} with (?:the )?most crew(?: members)?)",
    effects.POOREST: f"(?:the )?(?:poorest(?: {_RIVAL})?"
    f"|{_RIVAL} with (?:the )?(?:least|fewest) crew(?: members)?)",
    effects.CONTESTANT: "(?:the )?(?:contestant|doubter)|whoever contested",
    THE_SAME: f"them|they|(?:that|the same) {_RIVAL}",
}
_PARTY: Final = "|".join(_PARTIES.values())
_KIND: Final = (
    "(?:(?:great )?feat|(?:foul )?rumou?r|(?:creepy )?secret|hogwash)(?:e?s)?(?: cards?)?"
)
_DISCARDS: Final = "(?:in|from) the (?:discard pile|discards?)"
_CREW: Final = "(?:crews?|crew ?(?:members?|mates?)|members?|pirates?)"
_COUNT: Final = (
    rf" (?:per|for each|for every) (?:(?P<per>{NUMBER}) )?"
    rf"(?:discarded (?P<kind>{_KIND})|(?P<kind_first>{_KIND}) (?:discarded|{_DISCARDS}))"
)
_PIECES: Final = {
    "WHO ": f"(?:(?:let |make )?(?P<who>{_PARTY}) (?:each )?)?",
    "WHOM": f"(?P<whom>{_PARTY})",
    "WHOSE": f"(?:(?P<whom>{_PARTY})(?:'s|s'|')|(?P<their>their))",
    "TAKER": f"(?P<who>{_PARTY})",
    "AMOUNT": f"(?P<amount>{NUMBER}|an?(?= {_CREW}))(?: more| extra)?(?: {_CREW})?",
    "HAND": "(?:hands?|cards?)",
    "MAIN": "(?:the )?main ?deck",
    "STOCK": "the (?:stock|supply|bank|reserve)",
    "TURN": "(?:(?:an|one|1) (?:extra|additional)|another|one more) turn",
    "PILE": "(?:a|one|1|the top) card(?: (?:of|from) the (?:draw pile|deck))?",
    "HOGWASH": f"(?:a discarded hogwash(?: card)?|a hogwash(?: card)? {_DISCARDS})",
}
_FORMS: Final = {
    effects.GAIN: (
        "WHO (?:gains?|gets?|recruits?|receives?) AMOUNT(?: each)?(?: from STOCK)?",
        "WHO takes? AMOUNT from STOCK",
        "(?=\\+[0-9]+ crew)AMOUNT",
    ),
    effects.LOSE: (
        "WHO loses? AMOUNT(?: each)?",
        "WHO (?:returns?|discards?) (?=\\S+ (?:crew|to))AMOUNT(?: to STOCK)?",
    ),
    effects.STEAL: (
        "WHO steals? AMOUNT(?: each)?(?: from WHOM)?",
        "WHO (?:takes?|gains?) AMOUNT(?: each)? from WHOM",
        "(?:WHOM (?:each )?)?(?:gives?|pays?) AMOUNT(?: each)? to TAKER",
        "(?:WHOM (?:each )?)?(?:gives?|pays?) TAKER AMOUNT",
    ),
    effects.STEAL_FROM_MAIN_DECK: ("WHO (?:steals?|takes?|gains?) AMOUNT(?: each)? from MAIN",),
    effects.ADD_TO_MAIN_DECK: ("add AMOUNT to MAIN",),
    effects.EXTRA_TURN: (
        "WHO (?:takes?|gets?|gains?|plays?) TURN",
        "WHO (?:plays?|go|goes) again",
        "give TAKER TURN",
        "extra turn",
    ),
    effects.LOOK: ("(?:look|peek) at (?:a hand|WHOSE HAND)", "look at the HAND of WHOM"),
    effects.SWAP: ("(?:swap|exchange|trade) (?:your )?HAND(?: with WHOM)?",),
    effects.HAND_HOGWASH: ("(?:hand|give) WHOM HOGWASH", "replace WHOSE HAND with HOGWASH"),
    effects.FLIP: ("flip(?: over)? PILE", "reveal the top card of the (?:draw pile|deck)"),
    effects.EXCLUDE: ("exclude PILE(?: unseen| face down)?",),
    effects.REVEAL: ("reveal (?:an|one|the top|the last) excluded card",),
    effects.COPY: ("copy (?:a|WHOSE) (?:creepy )?secret", "copy the (?:creepy )?secret of WHOM"),
    effects.BY_HAND: ("by hand",),
    effects.NOTHING: ("do nothing|nothing happens|no effect",),
}
_TELLER_OR_RIVAL: Final = "(?<!other )(?:(?:leading|richest|poorest) player|player with)"
_VERB: Final = "(?:gain|get|recruit|receive|take|lose|return|discard|steal|give|pay|play|go)"
_LET: Final = "(?:you )?(?:let|make) "
# Before these verbs "you" adds nothing.
_YOU: Final = re.compile(
    "^you (?=(?:let|make|give|add|look|peek|swap|exchange|trade|hand|replace|flip|reveal|exclude"
    "|copy|do|by hand)\\b)"
)
_ON_A_RIVAL: Final = (effects.LOOK, effects.SWAP, effects.HAND_HOGWASH, effects.COPY)

_IT: Final = "(?:it|this|(?:the|your) tale|you)"
_WAS: Final = "(?: was| is| were| are|'s)"
_TESTS: Final = {
    (effects.LIED, True): f"(?:{_IT}{_WAS} )?a lie|you lied|you{_WAS} lying",
    (effects.LIED, False): f"(?:{_IT}{_WAS} )?(?:true|the truth|not a lie)|you told the truth",
    (
        effects.CONTESTED,
        True,
    ): f"(?:{_IT}{_WAS} )?(?:contested|challenged)|(?:someone|anyone) contest(?:s|ed)",
    (effects.CONTESTED, False): f"(?:{_IT}{_WAS} )?(?:not |un)(?:contested|challenged)"
    "|(?:nobody|no one) contest(?:s|ed)",
}
_FLIP_TEST: Final = (
    f"(?:(?:it|the flip|the flipped card){_WAS} )?(?P<negated>not )?(?:an? )?(?P<kind>{_KIND})"
)
_TEST: Final = "(?:if|unless) (?:{})".format(
    "|".join([*_TESTS.values(), re.sub(r"\?P<\w+>", "?:", _FLIP_TEST)])
)
_NEEDS: Final = (
    rf"(?:needs?|requires?|with|only with) (?P<amount>an?|{NUMBER}) "
    rf"(?:discarded (?P<kind>{_KIND})|(?P<kind_first>{_KIND}) {_DISCARDS})"
)
_PLURALS: Final = "feats rumors secrets players rivals opponents"
_WORDS: Final = words_in(
    [_PLURALS, _PARTY, _COUNT, _TEST, _NEEDS, *_PIECES.values(), *map(" ".join, _FORMS.values())]
)


def read_test(phrase: str) -> Condition | None:
    """For a phrase that is a condition and nothing more."""
    word, _, tested = phrase.partition(" ")
    if word not in ("if", "unless"):
        return None
    for (test, result), pattern in _TESTS.items():
        if re.fullmatch(pattern, tested):
            return Condition(test, result == (word == "if"))
    found = re.fullmatch(_FLIP_TEST, tested)
    if found is None:
        return None
    return Condition(effects.FLIPPED, (word == "if") != bool(found["negated"]), _kind(found))


def split_opening_test(phrase: str) -> tuple[str, str]:
    """A condition that opens the phrase, if any, and the rest."""
    found = re.match(f"(?:{_TEST}|otherwise|else)(?: |$)", phrase)
    return (found[0].strip(), phrase[found.end() :]) if found else ("", phrase)


def read_needs(phrase: str) -> tuple[int, int] | None:
    """The kind of discard that is needed, and how many."""
    found = re.fullmatch(_NEEDS, phrase)
    return (_kind(found), amount_in(found["amount"])) if found else None


def read_step(phrase: str) -> Step | None:
    """None if the phrase is unknown. Raises `WordingError` for a known one that makes no sense."""
    test, count = re.search(f" (?:only )?({_TEST})$", phrase), None
    words = phrase[: test.start()] if test else phrase
    if count := re.search(f"{_COUNT}(?= |$)", words):
        words = words[: count.start()] + words[count.end() :]
    step = _bare_step(_YOU.sub("", words))
    if step is None or (count and not step.moves_crew):
        return None
    if count:
        step.counted, step.per = _kind(count), amount_in(count["per"] or "1")
        if step.per < 1:
            raise WordingError(message("effect-per-zero"))
    if test and (condition := read_test(test[1])):
        step.condition = condition
    _check_parties(step, phrase)
    return step


def subject_of(phrase: str) -> int | None:
    """The party that the phrase opens with, if it opens with one and not with a verb."""
    found = re.match(f"(?:{_LET})?({_PARTY}) (?:each )?{_VERB}", phrase)
    if found:
        return _party(found[1], TELLER)
    return TELLER if _YOU.match(phrase) else None


def opens_with_let(phrase: str) -> bool:
    return bool(re.match(_LET, phrase))


def names_a_new_rival(phrase: str) -> bool:
    return bool(re.search(f"another {_RIVAL}|someone else", phrase))


def nearest_step(phrase: str) -> str:
    return nearest_phrase(phrase, _WORDS, (step.phrase for step in STEPS), _is_step)


def nearest_needs(phrase: str) -> str:
    examples = [f"needs a discarded {kind}" for kind in KINDS]
    return nearest_phrase(phrase, _WORDS, examples, read_needs)


def _is_step(phrase: str) -> bool:
    opening, rest = split_opening_test(phrase)
    try:
        return bool(opening and not rest) or read_step(rest) is not None
    except WordingError:
        return False


@cache
def _patterns() -> list[tuple[int, re.Pattern[str]]]:
    """Compiled on first use, since that is slow and some commands read no pack."""
    pieces = re.compile("|".join(_PIECES))
    return [
        (action, re.compile(pieces.sub(lambda name: _PIECES[name[0]], form)))
        for action, forms in _FORMS.items()
        for form in forms
    ]


def _bare_step(words: str) -> Step | None:
    for action, pattern in _patterns():
        if found := pattern.fullmatch(words):
            parts = found.groupdict()
            who = _party(parts.get("who"), TELLER)
            on_a_rival = action in _ON_A_RIVAL or (action == effects.STEAL and who == TELLER)
            whom = _party(parts.get("whom"), ANOTHER if on_a_rival else TELLER)
            step = Step(action, who, THE_SAME if parts.get("their") else whom)
            step.amount = amount_in(parts.get("amount") or "0")
            return step
    return None


def _party(words: str | None, otherwise: int) -> int:
    if words is None:
        return otherwise
    return next(party for party, pattern in _PARTIES.items() if re.fullmatch(pattern, words))


def _kind(found: re.Match[str]) -> int:
    words = found["kind"] or found["kind_first"]
    return next(kind for kind, name in enumerate(KINDS) if name[:4] in words)


def _check_parties(step: Step, phrase: str) -> None:
    if step.who != TELLER and re.search(_TELLER_OR_RIVAL, phrase.partition(" from ")[0]):
        raise WordingError(message("effect-could-be-teller", phrase=quoted(phrase)))
    if step.who == effects.EVERYONE and "steal" in phrase and " from " not in phrase:
        raise WordingError(message("effect-from-whom", phrase=quoted(phrase)))
    if step.who == TELLER and step.whom == effects.EVERYONE:
        step.whom = effects.EACH_OTHER
    if step.who == step.whom and step.action in (effects.STEAL, *_ON_A_RIVAL):
        raise WordingError(message("effect-on-oneself", phrase=quoted(phrase)))
    if step.action == effects.SWAP and step.whom in (effects.TWO, effects.EACH_OTHER):
        raise WordingError(message("effect-swap-with-one"))
    if step.action == effects.COPY and step.whom not in (ANOTHER, THE_SAME):
        raise WordingError(message("effect-copy-whose"))
