"""Finds the warnings for a playable pack: things that are allowed but look like mistakes."""

from collections.abc import Iterator, Mapping
from typing import Final, cast

from msgspec.structs import replace

from deckhands.core.pack import Pack
from deckhands.core.problems import Problem, at_card, on_one_line
from deckhands.games import PACK_TOOLS
from deckhands.games.pack_form import ID, NOTES
from deckhands.games.typed_text import plain, slug
from deckhands.packs.drafts import Draft, means_nothing
from deckhands.packs.icons import icon_names
from deckhands.text.message import Text, message
from deckhands.text.user_text import closest, quoted

_MOST_ICON_HINTS: Final = 10  # each takes a search of thousands of names


def remarks_on(pack: Pack, draft: Draft | None = None) -> list[Problem]:
    """All of a pack's warnings. `draft` is the draft that the pack was read from, if any."""
    blanks = [] if draft is None else [*_rules_left_out(draft), *_numbers_left_out(pack, draft)]
    by_field: dict[tuple[int | None, Text], Problem] = {}
    odd = *_idle_numbers(pack), *_doubts(pack), *_icons(pack), *_twins(pack)
    for remark in (*blanks, *pack.remarks(), *odd):
        place = remark.card, remark.field
        earlier = [by_field[place].text] if place in by_field else []
        by_field[place] = replace(remark, text=on_one_line([*earlier, remark.text]))
    return sorted(by_field.values(), key=lambda remark: remark.card or 0)


def _cards(pack: Pack) -> Iterator[tuple[int, Mapping[str, object]]]:
    return enumerate(cast(list[dict[str, object]], pack.data["cards"]), 1)


def _left_out(cell: str, number: int) -> Text:
    """A dash is a common way to write 0, and so needs no remark where it is read as that."""
    is_plain = not plain(cell) or (number == 0 and not plain(cell).strip("-"))
    if is_plain or not means_nothing(cell):
        return ""
    return message("pack-not-a-number", text=quoted(cell), number=number)


def _rules_left_out(draft: Draft) -> Iterator[Problem]:
    for number in PACK_TOOLS[draft.game].form.numbers:
        if text := _left_out(draft.rules.get(number.key, ""), number.usual):
            yield Problem(text, "[rules]", number.key)


def _numbers_left_out(pack: Pack, draft: Draft) -> Iterator[Problem]:
    for (number, card), cells in zip(_cards(pack), draft.cards, strict=True):
        for column in PACK_TOOLS[pack.game].form.columns:
            is_expected = card.get("kind") in column.expected_on
            if is_expected and (text := _left_out(cells.get(column.key, ""), column.if_empty)):
                yield at_card(number, card["id"], column.key, text)


def _doubts(pack: Pack) -> Iterator[Problem]:
    """Effects that may not mean what their owner does."""
    tools = PACK_TOOLS[pack.game]
    fields = [column.key for column in tools.form.columns if column.holds == "effect"]
    for number, card in _cards(pack):
        for field in fields:
            if doubt := tools.doubt(str(card.get(field, ""))):
                yield at_card(number, card["id"], field, *doubt)


def _idle_numbers(pack: Pack) -> Iterator[Problem]:
    for number, card in _cards(pack):
        for column in PACK_TOOLS[pack.game].form.columns:
            if column.kinds and card.get(column.key) and card["kind"] not in column.kinds:
                text = message("pack-idle-number", kind=str(card["kind"]))
                yield at_card(number, card["id"], column.key, text)


def _icons(pack: Pack) -> Iterator[Problem]:
    hints_left = _MOST_ICON_HINTS
    for number, card in _cards(pack):
        if (icon := str(card.get("icon", ""))) and icon not in icon_names():
            meant = closest(slug(icon), icon_names()) if hints_left > 0 else ""
            hints_left -= 1
            text = message("pack-no-such-icon", icon=quoted(icon))
            yield at_card(number, card["id"], "icon", text, meant)


def _twins(pack: Pack) -> Iterator[Problem]:
    """Warns of duplicate cards, which are most likely a row pasted twice."""
    seen = set()
    for number, card in _cards(pack):
        rest = repr(sorted(item for item in card.items() if item[0] not in (ID.key, NOTES.key)))
        if rest in seen:
            yield at_card(number, card["id"], "", message("pack-twin-card"))
        seen.add(rest)
