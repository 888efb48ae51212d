"""All that the browser's pack editor asks of the engine, so that it holds no rule itself."""

from contextlib import suppress
from typing import cast

from deckhands.core.game import Game
from deckhands.games import PACK_TOOLS, find_game
from deckhands.games.pack_fields import LONGEST_PASSAGE, MOST_CARDS
from deckhands.games.pack_form import Recipe
from deckhands.games.typed_text import WordingError
from deckhands.packs.drafts import Draft, data_of, draft_of
from deckhands.packs.loading import house_pack, read_draft
from deckhands.protocol.bodies import CardPreview, EditorSetup, Preview
from deckhands.study.review import review


def workshop_for(game: Game) -> EditorSetup:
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
