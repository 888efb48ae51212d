"""The four kinds of tale card."""

from typing import Final

from deckhands.text.message import Message, message

NO_CARD: Final = -1
FEAT: Final = 0
RUMOR: Final = 1
SECRET: Final = 2
HOGWASH: Final = 3

TALES: Final = (FEAT, RUMOR, SECRET)
KINDS: Final = ("feat", "rumor", "secret", "hogwash")
NAME_OR_NONE: Final = {NO_CARD: None, **dict(enumerate(KINDS))}

_TITLE_IDS: Final = (
    "sea-of-lies-feat",
    "sea-of-lies-rumor",
    "sea-of-lies-secret",
    "sea-of-lies-hogwash",
)
_COUNTED_IDS: Final = (
    "sea-of-lies-feats",
    "sea-of-lies-rumors",
    "sea-of-lies-secrets",
    "sea-of-lies-hogwashes",
)


def title(kind: int | str) -> Message:
    """For a kind's number, or its name in `KINDS`. It has forms, such as `$card-a`."""
    return message(_TITLE_IDS[KINDS.index(kind) if isinstance(kind, str) else kind])


def title_after(count: int, kind: int) -> Message:
    """The title as it reads after that number, such as "Great Feats". It has a gender."""
    return message(_COUNTED_IDS[kind], count=count)


def some_cards(count: int, kind: int) -> Message:
    """Such as "a Great Feat", or "2 Hogwash"."""
    return message("sea-of-lies-counted", count=count, kind=title_after(count, kind))


def by_name(counts: list[int] | tuple[int, ...]) -> dict[str, int]:
    feat, rumor, secret, hogwash = counts  # quicker than zipping KINDS, and every view needs it
    return {"feat": feat, "rumor": rumor, "secret": secret, "hogwash": hogwash}
