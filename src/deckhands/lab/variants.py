"""A pack with a few things changed, as `--set` gives them."""

from collections.abc import Sequence

from msgspec.structs import replace

from deckhands.core.errors import PackError, SetupError
from deckhands.core.pack import Pack
from deckhands.core.text import clipped, did_you_mean, listed, printable, quoted
from deckhands.games import GAMES
from deckhands.packs.drafts import draft_of
from deckhands.packs.readings import read_draft

_LONGEST_NAME = 60


def changed(pack: Pack, changes: Sequence[str]) -> Pack:
    """Each change is RULE=NUMBER or CARD.FIELD=VALUE, with the value as a spreadsheet has it."""
    form, draft = GAMES[pack.game].form, draft_of(pack.data)
    cards = {card["id"]: card for card in draft.cards}
    for change in changes:
        name, equals, value = change.partition("=")
        card, dot, field = name.strip().lower().rpartition(".")
        if not equals or not value.strip():
            raise SetupError(f"{quoted(change)} is not RULE=NUMBER or CARD.FIELD=VALUE")
        field = field.replace("-", "_")
        if dot:
            fields = [column.key for column in form.columns if column.key != "id"]
            cards[_known("card", card, list(cards))][_known("field", field, fields)] = value
        else:
            draft.rules[_known("rule", field, [one.key for one in form.numbers])] = value
    name = clipped(printable(", ".join(changes)), _LONGEST_NAME)
    reading = read_draft(replace(draft, name=name))
    if reading.pack is None:
        raise PackError(reading.problems, "with the change: ")
    return reading.pack


def _known(what: str, name: str, known: list[str]) -> str:
    if name not in known:
        hint = did_you_mean(name, known) or f" (there are {clipped(listed(known), 300)})"
        raise SetupError(f"there is no {what} {quoted(name)} to set{hint}")
    return name
