"""Parses numbers and phrases as people type them, for effects and spreadsheet cells."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable
from typing import Final

from deckhands.core.errors import DeckhandsError
from deckhands.text.message import Text, message
from deckhands.text.user_text import closest, quoted

LARGEST_NUMBER: Final = 1_000_000

NUMBER_WORDS: Final = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen"),
)
NUMBER: Final = rf"(?:\+?[0-9]+|{'|'.join(NUMBER_WORDS)})"
_LOOK_ALIKES: Final = str.maketrans("\u2018\u2019\u2010\u2011\u2013\u2014\u2212", "''-----")
_INVISIBLE: Final = re.compile("[\xad\u200b-\u200f\u2060\ufeff]")
_LONGEST_NUMBER: Final = 30
_LONGEST_SLUG: Final = 56
_A_SLIP_AND_NO_MORE: Final = 0.92  # less alike, and it would suggest a different effect
_MOST_WORDS_RESPELT: Final = 14


class WordingError(DeckhandsError):
    """Typed text cannot be read as an effect or a number.

    `suggest` returns the whole text corrected, if it can, and is slow. `advice` is a sentence
    to add when it cannot. `for_kind` gives the error for one kind of card, if that matters.
    """

    def __init__(
        self,
        text: Text,
        suggest: Callable[[], str] = str,
        advice: Text = "",
        for_kind: "Callable[[str], WordingError] | None" = None,
    ) -> None:
        super().__init__(text)
        self.suggest = suggest
        self.advice = advice
        self._for_kind = for_kind

    def on_a(self, kind: str) -> "WordingError":
        return self._for_kind(kind) if self._for_kind else self

    def copy(self) -> "WordingError":
        """Without its traceback, which a cache should not keep."""
        return WordingError(self.text, self.suggest, self.advice, self._for_kind)


def plain(text: str) -> str:
    """In lower case, with single spaces, and without what a word processor adds."""
    text = unicodedata.normalize("NFKC", _INVISIBLE.sub("", text))
    return " ".join(text.translate(_LOOK_ALIKES).lower().split())


def slug(text: str) -> str:
    """Lower-case letters, digits and hyphens. It is empty for a text with none of them."""
    letters = unicodedata.normalize("NFKD", plain(text).casefold()).encode("ascii", "ignore")
    words = re.findall("[a-z0-9]+", letters.decode().replace("'", ""))
    return "-".join(words)[:_LONGEST_SLUG].rstrip("-")


def whole_number(typed: str) -> int | None:
    """None for text that is no number at all. Raises `WordingError` for one that may be misread."""
    text = re.sub(r"^([+-]) |(?<=[0-9])e\+0+$", r"\1", plain(typed))
    if text in NUMBER_WORDS:
        return NUMBER_WORDS.index(text)
    if not re.fullmatch(r"[+-]?[0-9][0-9., ']*", text):
        return None
    text = re.sub("^0{2,}(?=[0-9]+$)", "0", text)
    if len(text) > _LONGEST_NUMBER:
        raise WordingError(message("field-number-too-large", most=LARGEST_NUMBER))
    if found := re.fullmatch(r"([+-]?[1-9][0-9]{0,2})[.,]([0-9]{3})", text):
        raise WordingError(
            message(
                "field-number-unclear",
                value=quoted(text),
                small=found[1],
                large=found[1] + found[2],
                whole=found[2] == "000",
            )
        )
    if re.fullmatch(r"[+-]?[0-9]{1,3}([., '])[0-9]{3}(\1[0-9]{3})*", text) and text[0] != "0":
        return int(re.sub(r"[., ']", "", text))
    if found := re.fullmatch(r"([+-]?[0-9]+)([.,]0*)?", text):
        return int(found[1])
    raise WordingError(message("field-not-whole", value=quoted(text)))


def check_not_negative(text: str) -> None:
    if found := re.search(r"(?<![a-z0-9])-[0-9]+", text):
        raise WordingError(message("field-number-negative", value=quoted(found[0])))


def with_plain_numbers(text: str) -> str:
    """Plain text whose numbers are digits alone, so that a dot or a comma is punctuation."""
    return re.sub(r"[0-9]+(?:[.,][0-9]+)+", lambda found: str(whole_number(found[0])), text)


def amount_in(word: str) -> int:
    """The value of a match for `NUMBER`, or of "a"."""
    amount = 1 if word in ("a", "an") else whole_number(word)
    if amount is None or amount > LARGEST_NUMBER:
        raise WordingError(message("field-number-too-large", most=LARGEST_NUMBER))
    return amount


def words_in(patterns: Iterable[str]) -> frozenset[str]:
    """The words that some patterns know, each with and without its optional letters."""
    text = re.sub(r"\?P<\w+>", "", " ".join(patterns))
    both = text.replace("?", "") + re.sub(r"[a-z]\?", "", text)
    return frozenset(re.findall("[a-z]{2,}", both)) | frozenset(NUMBER_WORDS)


def nearest_phrase(
    phrase: str, words: Collection[str], examples: Iterable[str], is_known: Callable[[str], object]
) -> str:
    """What an unknown phrase may have meant: itself respelt, or else an example that is like it."""
    typed = phrase.split()
    if len(typed) > _MOST_WORDS_RESPELT:
        return ""
    respelt = " ".join(
        word if word in words or not word.isalpha() else _respelt(word, words) for word in typed
    )
    if is_known(respelt):
        return respelt
    number = re.search(r"[0-9]+", phrase)
    filled = [one.replace("N", number[0] if number else "1") for one in examples]
    return closest(respelt, filled, _A_SLIP_AND_NO_MORE)


def _respelt(word: str, words: Collection[str]) -> str:
    """Two letters in each other's places are the likeliest slip: "stwo" is "stow", not "two"."""
    swaps = (word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in range(len(word) - 1))
    return next((one for one in swaps if one in words), "") or closest(word, words) or word
