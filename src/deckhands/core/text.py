"""Small pieces of English, and the cleaning of text that users wrote."""

import difflib
import re
from collections.abc import Iterable, Sequence

# Control codes, line separators, direction overrides and lone surrogates.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_LONGEST_QUOTE = 60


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
    """The known word that this one may be a slip for, or nothing."""
    typed = word[:_LONGEST_QUOTE].lower()
    return "".join(difflib.get_close_matches(typed, list(known), 1, likeness))


def hint(suggestion: str) -> str:
    return f' (did you mean "{printable(suggestion)}"?)' if suggestion else ""


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A hint to append to an error, or nothing if no known word is close."""
    return hint(closest(word, known))


def listed(items: Sequence[str], last: str = "and") -> str:
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {last} {items[-1]}"


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
