"""The pack editor's requests: previews, uploads and exports. The browser holds no rule itself."""

from contextlib import suppress
from functools import lru_cache
from typing import cast

from deckhands.core.game import Game
from deckhands.core.pack import Pack
from deckhands.core.problems import PackError, Problem
from deckhands.files import calling_it
from deckhands.games import PACK_TOOLS, find_game
from deckhands.games.pack_fields import LONGEST_PASSAGE, MOST_CARDS
from deckhands.games.pack_form import Recipe
from deckhands.games.typed_text import WordingError
from deckhands.packs.drafts import Draft, data_of, draft_of
from deckhands.packs.exporting import exported
from deckhands.packs.loading import Reading, house_pack, read_content, read_draft
from deckhands.packs.printing import PAPERS, print_and_play
from deckhands.protocol.bodies import CardPreview, EditorSetup, OpenedDraft, Preview
from deckhands.protocol.codec import decode_body
from deckhands.service.pack_review import review
from deckhands.table.updates import cards_of
from deckhands.text.message import message


def editor_setup(game: Game) -> EditorSetup:
    return EditorSetup(
        PACK_TOOLS[game.id].form, draft_of(house_pack(game).data), MOST_CARDS, game.role
    )


def preview(draft: Draft, plays: bool) -> Preview:
    game, reading = find_game(draft.game), read_draft(draft)
    cards = (
        [] if reading.draft is None else cast(list[dict[str, object]], data_of(draft)[0]["cards"])
    )
    sketches = tuple(
        CardPreview(PACK_TOOLS[game.id].sketch(card), _recipes(game, card)) for card in cards
    )
    return Preview(review(reading, plays), sketches)


def _recipes(game: Game, card: dict[str, object]) -> dict[str, Recipe]:
    recipes = {}
    for column in PACK_TOOLS[game.id].form.columns:
        text = str(card.get(column.key, ""))
        if column.holds == "effect" and 0 < len(text) <= LONGEST_PASSAGE:
            with suppress(WordingError):
                if recipe := PACK_TOOLS[game.id].recipe(text):
                    recipes[column.key] = recipe
    return recipes


@lru_cache(maxsize=16)  # a class of pupils all begins with the same cards
def preview_with_games(content: bytes) -> Preview:
    return preview(decode_body(content, Draft), plays=True)


def read_upload(content: bytes, name: str) -> Reading:
    with calling_it(message("file-the-pack")):
        return read_content(content, name)


def draft_in(content: bytes, name: str) -> OpenedDraft:
    reading = read_upload(content, name)
    if reading.draft is None:
        raise PackError(reading.problems)
    return OpenedDraft(reading.draft, tuple(reading.remarks))


def pack_for_a_table(content: bytes, name: str) -> tuple[Pack, tuple[Problem, ...]]:
    """Reads an uploaded pack that a table can play. Returns it with the remarks on its file."""
    reading = read_upload(content, name)
    if reading.pack is None:
        raise PackError(reading.problems)
    if excesses := reading.pack.excesses():
        raise PackError(list(map(reading.locate, excesses)))
    cards_of(reading.pack)  # here, so that the table finds it ready
    return reading.pack, tuple(reading.remarks)


def playable(draft: Draft) -> Pack:
    reading = read_draft(draft)
    if reading.pack is None or reading.pack.excesses():
        raise PackError(reading.pack.excesses() if reading.pack else reading.problems)
    return reading.pack


def draft_as_file(draft: Draft, kind: str, language: str) -> bytes:
    """A draft with mistakes in it can still be saved, though not printed."""
    reading = read_draft(draft)
    if kind in PAPERS and reading.pack is not None:
        return print_and_play(reading.pack, kind, language)
    if kind in PAPERS or reading.draft is None:
        raise PackError(reading.problems)
    return exported(data_of(draft)[0], kind, language)
