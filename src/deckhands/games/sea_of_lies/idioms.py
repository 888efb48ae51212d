"""Turns of phrase that cards use, rewritten with the few joining words that effects have."""

import re
from typing import Final

from deckhands.core.errors import WordingError

_CHOOSE_ONE: Final = re.compile(r"(?:choose|pick)(?: one)? ?:[ .]*")
_CHOOSE_A_RIVAL: Final = re.compile(
    r"(?:choose|pick) (?:an?|another|one|any) (?:player|opponent|rival)(?:[.,:;]| and| then)+ "
    r"([^.]{0,60}?)\b(they|them|their|that (?:player|opponent|rival))\b"
)
_JOINED: Final = re.compile(r"\b(?:then|and|if|unless|otherwise|else)\b")
_A_CHOICE: Final = re.compile(r"\bor\b")


def unidiomatic(text: str) -> str:
    """For `plain` text, after any need."""
    text = re.sub(r" and use its tale|(?<=[.,;] )if not\b", _short_form, text)
    text = _CHOOSE_A_RIVAL.sub(_with_the_rival_named, text)
    if found := _CHOOSE_ONE.match(text):
        text = text[found.end() :]
        if not _JOINED.search(text):
            return " or ".join(filter(None, re.split(r" ?(?:[.,;]|\bor\b) ?", text)))
    if (found or text.startswith("either ")) and not _A_CHOICE.search(text):
        raise WordingError('it offers a choice, but has no "or": write "; or" between the sides')
    return re.sub(r"[^.;]+", _sentence, text.removeprefix("either "))


def _short_form(found: re.Match[str]) -> str:
    return "otherwise" if found[0] == "if not" else ""


def _with_the_rival_named(found: re.Match[str]) -> str:
    return found[1] + ("another's" if found[2] == "their" else "another")


def _sentence(found: re.Match[str]) -> str:
    # After a condition "or else" is its other branch, and elsewhere it is a choice.
    instead = ", else" if re.search(r"\b(?:if|unless)\b", found[0]) else " or"
    sentence = re.sub(r",? or (?:else|otherwise)\b", instead, found[0])
    if _JOINED.search(sentence):
        return sentence
    if ", or " in sentence:
        return re.sub(", (?:or )?", " or ", sentence)
    if sentence.lstrip().startswith("you may ") and "by hand" not in sentence:
        return f"{sentence.replace('you may ', '', 1)} or do nothing"
    return sentence
