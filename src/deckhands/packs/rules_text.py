"""Each game's rules for players, which the docs and every client show."""

from deckhands.core.pack import Pack
from deckhands.games import PACK_TOOLS
from deckhands.text.grammar import sentences
from deckhands.text.message import Message, Text, message


def rules_text(pack: Pack) -> Message:
    """Markdown, headed by the numbers that this pack changes and the house rules that it has on."""
    notes = _house_rules_on(pack)
    if changes := _changes(pack):
        notes.insert(0, message("rules-changed", changes=sentences(*changes)))
    if not notes:
        return message(f"{pack.game}.md")
    return message(f"{pack.game}.md", notice=sentences(*notes))


def notices(pack: Pack) -> tuple[Text, ...]:
    """What players should hear before they begin with this pack."""
    return *_changes(pack), *_house_rules_on(pack), *pack.caveats()


def _changes(pack: Pack) -> list[Message]:
    labels = {number.key: number.label for number in PACK_TOOLS[pack.game].form.numbers}
    return [
        message("rules-changed-number", label=labels[key], own=own, usual=usual)
        for key, (usual, own) in pack.changed_numbers().items()
        if key not in pack.house_rules
    ]


def _house_rules_on(pack: Pack) -> list[Message]:
    return [
        message("rules-house-rule", label=one.label, about=one.house_rule)
        for one in PACK_TOOLS[pack.game].form.numbers
        if pack.house_rules.get(one.key)
    ]
