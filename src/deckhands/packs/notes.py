"""Takes the owner's notes out of a pack that is on its way to anyone else."""

from collections.abc import Mapping
from typing import TypeVar, cast, overload

from msgspec.structs import replace

from deckhands.games.pack_form import NOTES
from deckhands.packs.drafts import Draft

T = TypeVar("T")


@overload
def without_notes(pack: Draft) -> Draft: ...
@overload
def without_notes(pack: Mapping[str, object]) -> dict[str, object]: ...
def without_notes(pack: Draft | Mapping[str, object]) -> Draft | dict[str, object]:
    """A copy of a draft, or of a pack's `data`, that differs in nothing else."""
    if isinstance(pack, Draft):
        return replace(pack, cards=tuple(map(_card_without_notes, pack.cards)))
    cards = cast(list[dict[str, object]], pack["cards"])
    return {**pack, "cards": [_card_without_notes(card) for card in cards]}


def _card_without_notes(card: Mapping[str, T]) -> dict[str, T]:
    return {key: value for key, value in card.items() if key != NOTES.key}
