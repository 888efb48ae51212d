"""Each game's rules for players, which the docs and every client show."""

from deckhands.core.pack import Pack
from deckhands.games import PACK_TOOLS
from deckhands.text.grammar import sentences
from deckhands.text.message import Message, Text, message


def rules_text(pack: Pack) -> Message:
    """Markdown, headed by a list of the numbers that this pack changes."""
    if not (changes := _changes(pack)):
        return message(f"{pack.game}.md")
    return message(f"{pack.game}.md", notice=message("rules-changed", changes=sentences(*changes)))


def notices(pack: Pack) -> tuple[Text, ...]:
    """What players should hear before they begin with this pack."""
    return *_changes(pack), *pack.caveats()


def _changes(pack: Pack) -> list[Message]:
    labels = {number.key: number.label for number in PACK_TOOLS[pack.game].form.numbers}
    return [
        message("rules-changed-number", label=labels[key], own=own, usual=usual)
        for key, (usual, own) in pack.changed_numbers().items()
    ]
