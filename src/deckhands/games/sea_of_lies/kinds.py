"""The four kinds of tale card."""

from typing import Final

NO_CARD: Final = -1
FEAT: Final = 0
RUMOR: Final = 1
SECRET: Final = 2
HOGWASH: Final = 3

TALES: Final = (FEAT, RUMOR, SECRET)
KINDS: Final = ("feat", "rumor", "secret", "hogwash")
NAME_OR_NONE: Final = {NO_CARD: None, **dict(enumerate(KINDS))}
TITLES: Final = {
    "feat": "Great Feat",
    "rumor": "Foul Rumor",
    "secret": "Creepy Secret",
    "hogwash": "Hogwash",
}


def title(kind: int) -> str:
    return TITLES[KINDS[kind]]


def by_name(counts: list[int] | tuple[int, ...]) -> dict[str, int]:
    feat, rumor, secret, hogwash = counts  # quicker than zipping KINDS, and every view needs it
    return {"feat": feat, "rumor": rumor, "secret": secret, "hogwash": hogwash}


def counted_cards(count: int, kind: int, adjective: str = "") -> str:
    """Such as "a Great Feat", or "2 discarded Hogwash"."""
    plural = "" if count == 1 or kind == HOGWASH else "s"
    return f"{'a' if count == 1 else count} {adjective}{title(kind)}{plural}"
