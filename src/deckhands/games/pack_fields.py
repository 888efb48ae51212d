"""Reads and validates the fields of a pack or a record, collecting every problem with its place."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Final, TypeVar

from deckhands.core.problems import Problem, card_place, on_one_line
from deckhands.games.looks import look_text, parse_look
from deckhands.games.typed_text import LARGEST_NUMBER, WordingError, slug
from deckhands.text.grammar import and_list, comma_list, or_list
from deckhands.text.message import Message, Text, message
from deckhands.text.user_text import closest, printable, quoted

T = TypeVar("T")

MOST_CARDS: Final = 500
LONGEST_TEXT: Final = 200
LONGEST_WORDING: Final = 300
LONGEST_PASSAGE: Final = 2000  # an effect, or a card's notes
MISSING: Final = message("field-missing")
_MOST_UNKNOWN_KEYS: Final = 20
_LONGEST_LIST: Final = 4000  # every card of the largest deck
_ID: Final = re.compile(r"[a-z0-9-]{1,64}")


def is_unknown_key(problem: Problem) -> bool:
    return isinstance(problem.text, Message) and problem.text.id.startswith("field-unknown-key")


def too_many_cards(count: int) -> Message:
    return message("field-too-many-cards", most=MOST_CARDS, count=str(count))


class Fields:
    """Reads one TOML table. A bad value adds to `problems`, and a harmless stand-in is returned."""

    most_hints = 100

    def __init__(
        self,
        data: Mapping[str, object],
        place: Text,
        problems: list[Problem],
        card: int | None = None,
    ) -> None:
        self._data = data
        self._place = place
        self._card = card
        self.problems = problems

    def __contains__(self, key: str) -> bool:
        return key in self._data

    def complain(self, key: str, text: Text, suggestion: str = "") -> None:
        problem = Problem(text, self._place, key, suggestion, self._card)
        if self.problems[-1:] != [problem]:
            self.problems.append(problem)

    def are_sound(self, *keys: str) -> bool:
        """Whether none of these keys has a problem so far, so they can be checked together."""
        return not any(problem.field in keys for problem in self.problems)

    def summary(self) -> Text:
        return on_one_line([problem.line for problem in self.problems])

    def allow_only(self, *known: str) -> None:
        unknown = [key for key in self._data if key not in known]
        for key in unknown[:_MOST_UNKNOWN_KEYS]:
            if meant := closest(key, known):
                self.complain("", message("field-unknown-key", key=quoted(key)), meant)
            else:
                keys = and_list(known)
                self.complain("", message("field-unknown-key-of", key=quoted(key), keys=keys))
        if len(unknown) > _MOST_UNKNOWN_KEYS:
            self.complain(
                "", message("field-more-unknown", count=len(unknown) - _MOST_UNKNOWN_KEYS)
            )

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
            self.complain(key, message("field-not-text", value=quoted(value)))
        elif len(value) > longest:
            self.complain(key, message("field-too-long", most=str(longest)))
        elif default is None and not value.strip():
            self.complain(key, message("field-empty"))
        else:
            return printable(value).replace("\xa0", " ")
        return ""

    def wording(self, key: str) -> str:
        """The words that are printed on an owner's card. They are shown, and never played."""
        return " ".join(self.text(key, "", LONGEST_WORDING).split())

    def look(self, key: str) -> str:
        """The traits that an owner chose for a portrait. They are shown, and never played."""
        if not self.text(key, "", LONGEST_PASSAGE).strip():
            return ""
        return look_text(self.worded(key, parse_look) or {})

    def worded(self, key: str, parse: Callable[[str], T]) -> T | None:
        """What `parse` makes of a required text."""
        text = self.text(key, longest=LONGEST_PASSAGE)
        try:
            return parse(str(self._data[key])) if text else None
        except WordingError as caught:
            error = caught.on_a(str(self._data.get("kind", "")))
            meant = error.suggest() if len(self.problems) < self.most_hints else ""
            if error.advice and not meant:
                self.complain(key, message("field-advice", text=error.text, advice=error.advice))
            else:
                self.complain(key, error.text, meant)
            return None

    def texts(self, key: str) -> list[str]:
        """A list of text, exactly as written."""
        items = self._list(key, None)
        for place, item in enumerate(items, 1):
            if not isinstance(item, str):
                fault = message("field-entry-not-text", number=str(place), value=quoted(item))
                self.complain(key, fault)
                return []
        return [str(item) for item in items]

    def word(self, key: str, known: Sequence[str]) -> str:
        value = self._get(key, None)
        return "" if value is None else self._checked_word(key, value, known)

    def words(self, key: str, known: Sequence[str], default: list[str] | None = None) -> list[str]:
        items = self._list(key, default)
        if len(items) > _LONGEST_LIST:
            self.complain(key, message("field-too-many-entries", most=_LONGEST_LIST))
            return []
        for item in [item for item in items if item not in known][:3]:
            self._checked_word(key, item, known)
        return [str(item) for item in items if item in known]

    def table(self, key: str, required: bool = False) -> "Fields":
        value = self._get(key, None if required else {})
        if value is not None and not isinstance(value, dict):
            self.complain(key, message("field-not-table", value=quoted(value)))
        place = comma_list([self._place, key]) if self._place else f"[{key}]"
        return Fields(value if isinstance(value, dict) else {}, place, self.problems)

    def version(self, key: str, newest: int) -> bool:
        """Whether a version number, 1 if left out, is one that this program can read."""
        version = self.number(key, 1, least=1)
        if version > newest:
            self.complain(key, message("field-too-new", version=str(version), newest=newest))
        return version <= newest

    def cards(self) -> Iterator[tuple[str, "Fields"]]:
        """Each of a pack's `[[cards]]` with its id, which is checked here."""
        tables = self._list("cards", None)
        if len(tables) > MOST_CARDS:
            self.complain("cards", too_many_cards(len(tables)))
            return
        places: dict[str, int] = {}
        for place, table in enumerate(tables, 1):
            if not isinstance(table, dict):
                fault = message("field-not-a-card", value=quoted(table))
                self.problems.append(Problem(fault, card_place(place)))
                continue
            known_as = table["id"] if isinstance(table.get("id"), str) else None
            card = Fields(table, card_place(place, known_as), self.problems, place)
            card.text("notes", "", LONGEST_PASSAGE)
            card_id = card.text("id")
            if card_id and not _ID.fullmatch(card_id):
                card.complain("id", message("field-bad-id"), slug(card_id))
            elif card_id and places.setdefault(card_id, place) != place:
                card.complain("id", message("field-same-id", id=quoted(card_id)))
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
            self.complain(key, message("field-not-list", value=quoted(value)))
        return []

    def _checked_number(self, key: str, value: object, least: int, most: int) -> int:
        if not isinstance(value, int) or isinstance(value, bool):
            self.complain(key, message("field-not-whole", value=quoted(value)))
        elif value < least:
            self.complain(key, message("field-too-small", least=least, value=quoted(value)))
        elif value > most:
            self.complain(key, message("field-too-large", most=most, value=quoted(value)))
        else:
            return value
        return least

    def _checked_word(self, key: str, value: object, known: Sequence[str]) -> str:
        if isinstance(value, str) and value in known:
            return value
        meant = closest(value, known) if isinstance(value, str) else ""
        fault = message("field-not-one-of", words=or_list(known), value=quoted(value))
        self.complain(key, fault, meant)
        return ""


class LenientFields(Fields):
    """Reads a card only to preview it, and discards its problems."""

    most_hints = 0

    def __init__(self, data: Mapping[str, object]) -> None:
        super().__init__(data, "", [])
