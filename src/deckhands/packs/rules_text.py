"""Each game's rules for players, which the docs and every client show."""

from importlib.resources import files

from deckhands.core.pack import Pack
from deckhands.games import GAMES


def rules_text(pack: Pack) -> str:
    """Markdown, headed by a list of the numbers that this pack changes."""
    text = files(GAMES[pack.game].package).joinpath("rules.md").read_text("utf-8")
    changes = [
        f"`{name}` is {own}, not {usual}" for name, (usual, own) in pack.changed_numbers().items()
    ]
    if not changes:
        return text
    title, _, body = text.partition("\n")
    return f"{title}\n\n**This pack changes the numbers below:** {'; '.join(changes)}.\n{body}"
