"""All that the browser's pack editor asks of the engine, so that it holds no rule itself."""

from contextlib import suppress
from typing import cast

from deckhands.core.errors import WordingError
from deckhands.core.fields import LONGEST_PASSAGE, MOST_CARDS
from deckhands.core.form import Recipe
from deckhands.core.game import AnyGame
from deckhands.games import find_game
from deckhands.packs.drafts import Draft, data_of, draft_of
from deckhands.packs.pack_files import house_pack
from deckhands.packs.readings import read_draft
from deckhands.protocol.bodies import Preview, Sketch, Workshop
from deckhands.study.review import review


def workshop_for(game: AnyGame) -> Workshop:
    return Workshop(game.form, draft_of(house_pack(game).data), MOST_CARDS, game.role)


def preview(draft: Draft, plays: bool) -> Preview:
    game, reading = find_game(draft.game), read_draft(draft)
    cards = (
        [] if reading.draft is None else cast(list[dict[str, object]], data_of(draft)[0]["cards"])
    )
    sketches = tuple(Sketch(game.sketch(card), _recipes(game, card)) for card in cards)
    return Preview(review(reading, plays), sketches)


def _recipes(game: AnyGame, card: dict[str, object]) -> dict[str, Recipe]:
    recipes = {}
    for column in game.form.columns:
        text = str(card.get(column.key, ""))
        if column.holds == "effect" and 0 < len(text) <= LONGEST_PASSAGE:
            with suppress(WordingError):
                if recipe := game.recipe(text):
                    recipes[column.key] = recipe
    return recipes
