"""The `Pack` base class: one game's cards and rule numbers."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from hashlib import blake2s
from typing import Any, Final

from deckhands.core.problems import Problem
from deckhands.text.message import Text
from deckhands.text.names import role_name, seat_name
from deckhands.text.user_text import short_name, told_apart

PACK_FORMAT: Final = 1


class Pack:
    """The checked cards and numbers of one game. `data` is what they were read from."""

    roles: dict[str, str]
    """The name of each character or captain, by id."""

    def __init__(self, game: str, name: str, data: Mapping[str, object]) -> None:
        self.game = game
        self.name = name
        self.data = data
        self.house_rules: dict[str, bool] = {}  # the game's optional rules, and which are on
        self._hash = hash((game, name))
        self._digest = b""

    def __eq__(self, other: object) -> bool:
        """Two packs are equal if they play and look alike, however each was typed."""
        return self is other or (isinstance(other, Pack) and self.digest() == other.digest())

    def __hash__(self) -> int:
        return self._hash

    def __repr__(self) -> str:
        return f"<{self.game} pack {self.name!r}>"

    def digest(self) -> bytes:
        """A cached hash of `meaning`. Packs are keys in many caches, so comparing must be quick."""
        self._digest = self._digest or blake2s(ascii(self.meaning()).encode()).digest()
        return self._digest

    def meaning(self) -> tuple[object, ...]:
        raise NotImplementedError

    def excesses(self) -> list[Problem]:
        """Sizes that the rules allow but would swamp a table. They fail the check, but load."""
        raise NotImplementedError

    def remarks(self) -> list[Problem]:
        """Warnings about fields that are valid, but are played as another number or never used."""
        raise NotImplementedError

    def caveats(self) -> Sequence[Text]:
        """What anyone who lets bots play this pack should know."""
        return []

    def is_left_out(self, role: str, players: int, first_match: bool) -> bool:
        """Of a random deal. The role can still be chosen."""
        return False

    def advice_against(self, role: str, players: int, first_match: bool) -> Text:
        """Why a role is left out, if it is."""
        return ""

    def short_names(self, roles: Sequence[str]) -> tuple[str, ...]:
        """What the seats with these roles are called in English."""
        return told_apart([short_name(self.roles[role]) for role in roles])

    def seat_names(self, roles: Sequence[str], english: Sequence[str] = ()) -> tuple[Text, ...]:
        """The seats' names for any reader. Those in `english` that are not a role's are kept."""
        names = english or self.short_names(roles)
        return tuple(
            seat_name(
                role_name(self.game, role, self.roles[role]),
                names[seat],
                [*names[:seat], *names[seat + 1 :]],
            )
            for seat, role in enumerate(roles)
        )

    def changed_numbers(self) -> dict[str, tuple[int, int]]:
        """Each rule number that this pack changes, with its usual and its own value."""
        raise NotImplementedError


def differences(usual: Any, own: Any) -> dict[str, tuple[int, int]]:
    """The fields that differ between two dataclasses of numbers, each with both values."""
    theirs = asdict(own)
    return {name: (one, theirs[name]) for name, one in asdict(usual).items() if one != theirs[name]}
