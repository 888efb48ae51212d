"""Loads a pack from a file, from bytes or from a draft, and finds all of its problems at once."""

import dataclasses
import re
import tomllib
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Final, cast

from msgspec.structs import replace

from deckhands.core.errors import FileError, PackWarning
from deckhands.core.faces import Face
from deckhands.core.game import Game
from deckhands.core.pack import PACK_FORMAT, Pack
from deckhands.core.problems import PackError, Problem
from deckhands.files import THE_FILE, calling_it, check_size, read_bytes
from deckhands.games import GAMES
from deckhands.games.pack_fields import MOST_CARDS, Fields, is_unknown_key, too_many_cards
from deckhands.packs.csv_files import read_delimited
from deckhands.packs.decoding import decode, parse_toml_text
from deckhands.packs.drafts import Draft, data_of, draft_of, with_ids
from deckhands.packs.exporting import exported
from deckhands.packs.grid import Grid
from deckhands.packs.remarks import remarks_on
from deckhands.packs.sheet_reading import headings_in, read_sheets
from deckhands.text.message import message
from deckhands.text.names import game_title
from deckhands.text.user_text import printable

LARGEST_TEXT: Final = 2**20
LARGEST_WORKBOOK: Final = 10 * 2**20

_ZIP: Final = b"PK\x03\x04"
_OLD_OR_LOCKED_OFFICE: Final = b"\xd0\xcf\x11\xe0"
_LIKE_TOML: Final = re.compile(r"""^[ \t]*(\[\[ ?cards|(cards|game|name) ?= ?[\["'])""", re.M)


@dataclasses.dataclass(frozen=True)
class Reading:
    """The result of reading a pack: `pack` if it has no problems, `draft` if all of it fits in one.

    `remarks` warn of what may have been misread. Any code that takes a pack from a person shows
    them, and only to that person, since they can quote a private note.
    """

    pack: Pack | None
    problems: Sequence[Problem]
    draft: Draft | None = None
    remarks: Sequence[Problem] = ()
    locate: Callable[[Problem], Problem] = lambda problem: problem


@cache
def house_pack(game: Game) -> Pack:
    return pack_from(tomllib.loads(files(game.package).joinpath("house.toml").read_text("utf-8")))


def is_house(pack: Pack) -> bool:
    """Whichever of the house rules are on."""
    return pack == _house_pack_with(pack.game, tuple(pack.house_rules.items()))


@cache
def _house_pack_with(game: str, rules: tuple[tuple[str, bool], ...]) -> Pack:
    return with_house_rules(house_pack(GAMES[game]), dict(rules))


def with_house_rules(pack: Pack, chosen: Mapping[str, bool]) -> Pack:
    """The same cards with those rules switched on or off. Another game's rules are passed over."""
    changes = {rule: int(on) for rule, on in chosen.items() if pack.house_rules.get(rule, on) != on}
    rules = cast(Mapping[str, object], pack.data.get("rules", {}))
    return pack_from({**pack.data, "rules": {**rules, **changes}}) if changes else pack


def faces(pack: Pack) -> tuple[Face, ...]:
    return GAMES[pack.game].faces(pack, is_house(pack))


def read_pack(path: Path, game: Game | None = None) -> Pack:
    """The pack in a file, which must be for `game` if one is given. It warns of each remark."""
    pack, remarks = read_pack_with_remarks(path, game)
    warn_of(remarks, path, depth=2)
    return pack


def read_pack_with_remarks(path: Path, game: Game | None = None) -> tuple[Pack, Sequence[Problem]]:
    """For a caller that shows the remarks itself."""
    place = printable(str(path))
    with calling_it(message("file-the-pack-at", path=place)):
        reading = read_file(path, game)
    if reading.pack is None:
        raise PackError(reading.problems, f"{place}: ")
    return reading.pack, reading.remarks


def warn_of(remarks: Iterable[Problem], path: Path, depth: int = 1) -> None:
    """Issues `PackWarning`s, which the command line prints. `depth` counts our own stack frames."""
    for remark in remarks:
        text = message("problem-at", where=printable(str(path)), text=remark.line)
        warnings.warn(PackWarning(text), stacklevel=2 + depth)


def read_file(path: Path, game: Game | None = None) -> Reading:
    """The errors leave out the path, which the caller knows how to name."""
    return read_content(read_bytes(path, LARGEST_WORKBOOK), path.name, game)


def pack_from(data: Mapping[str, object], game: Game | None = None, source: str = "") -> Pack:
    """`source` opens each line of the error."""
    fields = Fields(data, "", [])
    if fields.version("format", PACK_FORMAT):
        game_id = game.id if game and "game" not in fields else fields.word("game", list(GAMES))
        if game and game_id and game_id != game.id:
            found, wanted = game_title(game_id), game_title(game.id)
            fields.complain("game", message("pack-of-other-game", game=found, wanted=wanted))
    problems = tuple(fields.problems)
    if not problems:
        try:
            pack: Pack = GAMES[game_id].read_pack({**data, "format": PACK_FORMAT, "game": game_id})
        except PackError as error:
            problems = error.problems
        else:
            return pack
    raise PackError(problems, source)


def read_content(content: bytes, name: str = "", game: Game | None = None) -> Reading:
    """Detects the format from the content, and only failing that from the name's suffix.

    Raises `FileError`, without the file's name, if no cards can be made out at all.
    """
    if content.startswith(_ZIP):
        from deckhands.packs.xlsx_reading import read_workbook

        check_size(content, LARGEST_WORKBOOK)
        return _read_sheets(read_workbook(content), game)
    if content.startswith(_OLD_OR_LOCKED_OFFICE):
        raise FileError(message("file-old-workbook", file=THE_FILE))
    decoded = decode(content, message("file-wanted-pack"))
    check_size(content, LARGEST_TEXT)  # second, so that a large picture is called a picture
    text, ending = decoded.text, name.lower().rpartition(".")[2]
    if not text.strip():
        raise FileError(message("file-empty", file=THE_FILE))
    if ending == "toml" or (ending not in ("csv", "tsv") and _LIKE_TOML.search(text)):
        reading = _read_toml(parse_toml_text(text), game)
    else:
        reading = _read_sheets([read_delimited(text, headings_in)], game)
    cards = reading.draft.cards if reading.draft else ()
    guess = decoded.remarks(card.get("name", "") for card in cards)
    return dataclasses.replace(reading, remarks=[*guess, *reading.remarks])


def read_draft(draft: Draft, game: Game | None = None) -> Reading:
    if len(draft.cards) > MOST_CARDS:
        return Reading(None, [Problem(too_many_cards(len(draft.cards)), field="cards")])
    data, misread = data_of(draft)
    pack, problems = _attempt(data, game)
    causes = {(problem.card, problem.field): problem.text for problem in misread}
    problems = [replace(one, text=causes.get((one.card, one.field), one.text)) for one in problems]
    if pack is not None and len(exported(data, "toml")) > LARGEST_TEXT:
        too_long = message("pack-too-large", megabytes=LARGEST_TEXT // 2**20)
        pack, problems = None, [Problem(too_long)]
    return Reading(pack, problems, draft, remarks_on(pack, draft) if pack else ())


def _attempt(
    data: Mapping[str, object], game: Game | None
) -> tuple[Pack | None, Sequence[Problem]]:
    try:
        return pack_from(data, game), ()
    except PackError as error:
        return None, error.problems


def _read_sheets(grids: Sequence[Grid], game: Game | None) -> Reading:
    draft, sheets = read_sheets(grids, game)
    reading = read_draft(draft, game)
    explained = {(problem.place, problem.field) for problem in sheets.problems}
    located = map(sheets.locate, reading.problems)
    others = [one for one in located if not one.field or (one.place, one.field) not in explained]
    problems = list(dict.fromkeys([*sheets.problems, *others]))
    problems.sort(key=lambda one: (one.row is None, sheets.sheet_at.get(one.place, ""), one.row))
    if sheets.problems:
        return Reading(None, problems, None, sheets.remarks, sheets.locate)
    remarks = [*sheets.remarks, *map(sheets.locate, reading.remarks)]
    return Reading(reading.pack, problems, reading.draft, remarks, sheets.locate)


def _read_toml(data: dict[str, object], game: Game | None) -> Reading:
    rules, cards = data.get("rules", {}), data.get("cards")
    if not (
        isinstance(rules, dict)
        and isinstance(cards, list)
        and len(cards) <= MOST_CARDS
        and all(isinstance(card, dict) for card in cards)
    ):
        return Reading(*_attempt(data, game))
    data["cards"] = cards = with_ids(cards)
    for table in (rules, *cards):
        table |= {key: int(value) for key, value in table.items() if _is_whole(value)}
    pack, problems = _attempt(data, game)
    draft = _draft_if_whole(pack.data if pack else data, problems)
    return Reading(pack, problems, draft, remarks_on(pack) if pack else ())


def _is_whole(value: object) -> bool:
    return isinstance(value, float) and value.is_integer() and abs(value) < 2**53


def _draft_if_whole(data: Mapping[str, object], problems: Sequence[Problem]) -> Draft | None:
    """None if a draft would lose something: the editor has no place for an unknown key."""
    for problem in problems:
        if is_unknown_key(problem) or problem.field in ("game", "format"):
            return None
    return draft_of(data)
