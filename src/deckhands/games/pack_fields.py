"""Reads and validates the fields of a pack or a record, collecting every problem with its place."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Final, TypeVar

from deckhands.core.problems import Problem
from deckhands.games.typed_text import LARGEST_NUMBER, WordingError, slug
from deckhands.text.english import listed
from deckhands.text.user_text import closest, printable, quoted

T = TypeVar("T")

MOST_CARDS: Final = 500
LONGEST_TEXT: Final = 200
LONGEST_PASSAGE: Final = 2000  # an effect, or a card's notes
MISSING: Final = "is missing"
UNKNOWN_KEY: Final = "unknown key"
_MOST_UNKNOWN_KEYS: Final = 20
_LONGEST_LIST: Final = 4000  # every card of the largest deck
_ID: Final = re.compile(r"[a-z0-9-]{1,64}")


class Fields:
    """Reads one TOML table. A bad value adds to `problems`, and a harmless stand-in is returned."""

    most_hints = 100

    def __init__(
        self,
        data: Mapping[str, object],
        place: str,
        problems: list[Problem],
        card: int | None = None,
    ) -> None:
        self._data = data
        self._place = place
        self._card = card
        self.problems = problems

    def __contains__(self, key: str) -> bool:
        return key in self._data

    def complain(self, key: str, text: str, suggestion: str = "") -> None:
        problem = Problem(text, self._place, key, suggestion, self._card)
        if self.problems[-1:] != [problem]:
            self.problems.append(problem)

    def are_sound(self, *keys: str) -> bool:
        """Whether none of these keys has a problem so far, so they can be checked together."""
        return not any(problem.field in keys for problem in self.problems)

    def summary(self) -> str:
        return "; ".join(map(str, self.problems))

    def allow_only(self, *known: str) -> None:
        unknown = [key for key in self._data if key not in known]
        for key in unknown[:_MOST_UNKNOWN_KEYS]:
            meant = closest(key, known)
            others = "" if meant else f" (the keys are {listed(known)})"
            self.complain("", f"{UNKNOWN_KEY} {quoted(key)}{others}", meant)
        if len(unknown) > _MOST_UNKNOWN_KEYS:
            self.complain("", f"{len(unknown) - _MOST_UNKNOWN_KEYS:,} more keys are unknown")

    def number(
        self, key: str, default: int | None, least: int = 0, most: int = LARGEST_NUMBER
    ) -> int:
        """A whole number, which must be given if `default` is None."""
        value = self._get(key, default)
        return least if value is None else self._checked_number(key, value, least, most)

    def numbers(self, key: str, least: int, most: int) -> list[int]:
        return [self._checked_number(key, item, least, most) for item in self._list(key, None)]

    def text(self, key: str, default: str | None = None, longest: int = LONGEST_TEXT) -> str:
        """Text that is safe to print, which must be given if `default` is None."""
        value = self._get(key, default)
        if value is None:
            return ""
        if not isinstance(value, str):
            self.complain(key, f"must be text in quotes, not {quoted(value)}")
        elif len(value) > longest:
            self.complain(key, f"is longer than {longest} characters")
        elif default is None and not value.strip():
            self.complain(key, "is empty")
        else:
            return printable(value).replace("\xa0", " ")
        return ""

    def worded(self, key: str, parse: Callable[[str], T]) -> T | None:
        """What `parse` makes of a required text."""
        text = self.text(key, longest=LONGEST_PASSAGE)
        try:
            return parse(str(self._data[key])) if text else None
        except WordingError as error:
            meant = error.suggest() if len(self.problems) < self.most_hints else ""
            self.complain(key, f"{error}{'' if meant else error.advice}", meant)
            return None

    def texts(self, key: str) -> list[str]:
        """A list of text, exactly as written."""
        items = self._list(key, None)
        for place, item in enumerate(items, 1):
            if not isinstance(item, str):
                self.complain(key, f"entry {place} must be text in quotes, not {quoted(item)}")
                return []
        return [str(item) for item in items]

    def word(self, key: str, known: Sequence[str]) -> str:
        value = self._get(key, None)
        return "" if value is None else self._checked_word(key, value, known)

    def words(self, key: str, known: Sequence[str], default: list[str] | None = None) -> list[str]:
        items = self._list(key, default)
        if len(items) > _LONGEST_LIST:
            self.complain(key, f"has more than {_LONGEST_LIST:,} entries")
            return []
        for item in [item for item in items if item not in known][:3]:
            self._checked_word(key, item, known)
        return [str(item) for item in items if item in known]

    def table(self, key: str, required: bool = False) -> "Fields":
        value = self._get(key, None if required else {})
        if value is not None and not isinstance(value, dict):
            self.complain(key, f"must be a table, not {quoted(value)}")
        place = f"{self._place}, {key}" if self._place else f"[{key}]"
        return Fields(value if isinstance(value, dict) else {}, place, self.problems)

    def version(self, key: str, newest: int) -> bool:
        """Whether a version number, 1 if left out, is one that this program can read."""
        version = self.number(key, 1, least=1)
        if version > newest:
            self.complain(
                key, f"version {version} needs a newer Deckhands; this one reads {newest}"
            )
        return version <= newest

    def cards(self) -> Iterator[tuple[str, "Fields"]]:
        """Each of a pack's `[[cards]]` with its id, which is checked here."""
        tables = self._list("cards", None)
        if len(tables) > MOST_CARDS:
            self.complain("cards", f"a pack holds at most {MOST_CARDS}, not {len(tables)}")
            return
        places: dict[str, int] = {}
        for place, table in enumerate(tables, 1):
            if not isinstance(table, dict):
                self.complain(f"card {place}", f"must be a [[cards]] table, not {quoted(table)}")
                continue
            known_as = f" ({quoted(table['id'])})" if isinstance(table.get("id"), str) else ""
            card = Fields(table, f"card {place}{known_as}", self.problems, place)
            card.text("notes", "", LONGEST_PASSAGE)
            card_id = card.text("id")
            if card_id and not _ID.fullmatch(card_id):
                rule = "use 1 to 64 lower-case letters, digits and hyphens"
                card.complain("id", rule, slug(card_id))
            elif card_id and places.setdefault(card_id, place) != place:
                card.complain("id", f"an earlier card has the same id, {quoted(card_id)}")
            yield card_id, card

    def _get(self, key: str, default: object) -> object:
        value = self._data.get(key, default)
        if value is None:
            self.complain(key, MISSING)
        return value

    def _list(self, key: str, default: list[str] | None) -> list[object]:
        value = self._get(key, default)
        if isinstance(value, list):
            return value
        if value is not None:
            self.complain(key, f"must be a list in [brackets], not {quoted(value)}")
        return []

    def _checked_number(self, key: str, value: object, least: int, most: int) -> int:
        if not isinstance(value, int) or isinstance(value, bool):
            self.complain(key, f"must be a whole number, not {quoted(value)}")
        elif value < least:
            self.complain(key, f"must be at least {least:,}, not {quoted(value)}")
        elif value > most:
            self.complain(key, f"must be at most {most:,}, not {quoted(value)}")
        else:
            return value
        return least

    def _checked_word(self, key: str, value: object, known: Sequence[str]) -> str:
        if isinstance(value, str) and value in known:
            return value
        meant = closest(value, known) if isinstance(value, str) else ""
        self.complain(key, f"must be {listed(known, 'or')}, not {quoted(value)}", meant)
        return ""


class LenientFields(Fields):
    """Reads a card only to preview it, and discards its problems."""

    most_hints = 0

    def __init__(self, data: Mapping[str, object]) -> None:
        super().__init__(data, "", [])
