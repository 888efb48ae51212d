"""Each game's rules for players, which the docs and every client show."""

from importlib.resources import files

from deckhands.core.pack import Pack
from deckhands.games import GAMES, PACK_TOOLS


def rules_text(pack: Pack) -> str:
    """Markdown, headed by a list of the numbers that this pack changes."""
    text = files(GAMES[pack.game].package).joinpath("rules.md").read_text("utf-8")
    if not (changes := _changes(pack)):
        return text
    title, _, body = text.partition("\n")
    return f"{title}\n\n**This pack changes the numbers below.** {' '.join(changes)}\n{body}"


def notices(pack: Pack) -> tuple[str, ...]:
    """What players should hear before they begin with this pack."""
    return *_changes(pack), *pack.caveats()


def _changes(pack: Pack) -> list[str]:
    labels = {number.key: number.label for number in PACK_TOOLS[pack.game].form.numbers}
    changed = pack.changed_numbers().items()
    return [f"{labels[key]}: {own}, not {usual}." for key, (usual, own) in changed]
