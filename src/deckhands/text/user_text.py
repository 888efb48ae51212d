"""Text that users wrote: making it safe to print, quoting it in errors, and telling names apart."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import count

from deckhands.text.message import Text, message

# Control codes, line separators, direction overrides and lone surrogates.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_LONGEST_QUOTE = 60

_LONGEST_NAME = 24


def printable(text: str) -> str:
    """The text on one line, with nothing left in it that a terminal would obey."""
    return _UNPRINTABLE.sub(lambda found: " " if found[0] in "\t\n\r" else "\ufffd", text)


def clipped(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[:longest] + "..."


def quoted(value: object) -> str:
    """A user's value as an error message shows it: cleaned, cut short, and in quotes if text."""
    text = clipped(str(value).lower() if isinstance(value, bool) else str(value), _LONGEST_QUOTE)
    return f'"{printable(text)}"' if isinstance(value, str) else printable(text)


def closest(word: str, known: Iterable[str], likeness: float = 0.7) -> str:
    """The known word that this one may be a typo for, or ""."""
    typed = word[:_LONGEST_QUOTE].lower()
    return "".join(difflib.get_close_matches(typed, list(known), 1, likeness))


def with_hint(text: Text, meant: str) -> Text:
    """An error's words, with what may have been meant, if anything."""
    return message("problem-did-you-mean", text=text, meant=printable(meant)) if meant else text


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A hint to append to an error that stays in English, or nothing if no known word is close."""
    meant = closest(word, known)
    return f' (did you mean "{printable(meant)}"?)' if meant else ""


def short_name(name: str) -> str:
    """A card's name as it reads in mid-sentence: "Balik", "the Parrot", "Ironjaw"."""
    short = name.split(",")[0].strip().removeprefix("Captain ") or name
    if len(short) > _LONGEST_NAME:
        short = f"{short[: _LONGEST_NAME - 3].rstrip()}..."
    return "the " + short[4:] if short.startswith("The ") else short


def told_apart(names: Sequence[str], words_for_you: Iterable[str] = ("you",)) -> tuple[str, ...]:
    """The names, numbered where one reads like an earlier one, or like the listener's own."""
    taken, labels = set(map(as_read, words_for_you)), []
    for name in names:
        numbered = (f"{name} {number}" if number > 1 else name for number in count(1))
        labels.append(next(label for label in numbered if as_read(label) not in taken))
        taken.add(as_read(labels[-1]))
    return tuple(labels)


def as_read(name: str) -> str:
    """The same for two names that look the same."""
    if name.isascii():
        return name.lower()
    shown = (letter for letter in name if unicodedata.category(letter) != "Cf")
    return unicodedata.normalize("NFKC", "".join(shown)).casefold()
