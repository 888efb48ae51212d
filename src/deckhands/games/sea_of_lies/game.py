"""Builds the `GAME`, `PRESENTER` and `PACK_TOOLS` of Sea of Lies, and sets up a match."""

from collections.abc import Mapping
from typing import Final

from deckhands.core.errors import SetupError
from deckhands.core.game import Game
from deckhands.games.pack_fields import Fields
from deckhands.games.pack_form import PackTools
from deckhands.games.presenter import Presenter
from deckhands.games.sea_of_lies import (
    card_text,
    narration,
    offers,
    outlook,
    pack_form,
    phases,
    sampling,
    trail,
)
from deckhands.games.sea_of_lies.cards import GAME_ID, PLAYER_COUNTS, LiesPack
from deckhands.games.sea_of_lies.events import LiesEvent
from deckhands.games.sea_of_lies.habits import habits
from deckhands.games.sea_of_lies.kinds import KINDS
from deckhands.games.sea_of_lies.rules import LiesState
from deckhands.games.sea_of_lies.seeded_deal import seeded_chance
from deckhands.games.sea_of_lies.view import LiesView
from deckhands.text.message import message


def set_up(pack: LiesPack, seats: tuple[str, ...], start: Mapping[str, object] | None) -> LiesState:
    if shortage := pack.numbers.too_few_cards(len(seats)):
        raise SetupError(message("lies-pack-too-small", shortage=shortage))
    state = LiesState(pack, seats)
    if start is not None:
        _arrange(state, start)
    return state


def _arrange(state: LiesState, start: Mapping[str, object]) -> None:
    """Put a new state into the position of a record's [start] table, with A about to draw."""
    numbers = state.numbers
    fields = Fields(start, "[start]", [])
    fields.allow_only("crew", "main_deck", "hands", "discards", "excluded")
    state.crew = fields.numbers("crew", 0, numbers.goal - 1)
    state.main_deck = fields.number("main_deck", None, 0, numbers.main_deck_cap)
    state.held = [KINDS.index(kind) for kind in fields.words("hands", KINDS)]
    state.excluded = tuple(KINDS.index(kind) for kind in fields.words("excluded", KINDS))
    discards = fields.table("discards", required=True)
    discards.allow_only(*KINDS)
    state.discards = [discards.number(kind, 0) for kind in KINDS]
    state.draw_pile = [
        numbers.copies - discarded - state.held.count(kind) - state.excluded.count(kind)
        for kind, discarded in enumerate(state.discards)
    ]
    if not fields.problems:
        _check_possible(state, fields)
    if fields.problems:
        raise SetupError(fields.summary())
    state.trail = trail.begin(state.held, state.excluded)
    state.need_card(phases.DRAW)


def _check_possible(state: LiesState, fields: Fields) -> None:
    for key, given in (("crew", state.crew), ("hands", state.held)):
        if len(given) != state.players:
            fields.complain(key, message("lies-start-seats", seats=state.players))
    copies = state.numbers.copies
    for kind, left in zip(KINDS, state.draw_pile, strict=True):
        if left < 0:
            placed = message("lies-start-too-many", count=copies - left, kind=kind, copies=copies)
            fields.complain("", placed)
    if not any(state.draw_pile) and not any(state.discards):
        fields.complain("", message("lies-start-no-card"))


GAME: Final = Game(
    id=GAME_ID,
    title="Sea of Lies",
    role="character",
    player_counts=PLAYER_COUNTS,
    usual_players=4,
    package="deckhands.games.sea_of_lies",
    view_type=LiesView,
    event_base=LiesEvent,
    read_pack=LiesPack,
    faces=card_text.faces,
    set_up=set_up,
    sample=sampling.sample,
    glance=sampling.glance,
    seeded_chance=seeded_chance,
)
PRESENTER: Final = Presenter(
    blurb=message("lies-blurb"),
    score_unit=message("lies-score-unit"),
    role_word=message("lies-role-word"),
    options=("contests",),
    goal=card_text.goal,
    offers=offers.offers,
    narrate=narration.narrate,
    duration=narration.duration,
    standings=narration.standings,
    honours=narration.honours,
    habits=habits,
    outlook=outlook.outlook,
    stories=narration.STORIES,
    other_stories=narration.BY_HAND_STORIES,
    stories_for=narration.stories_for,
)
PACK_TOOLS: Final = PackTools(
    pack_form.FORM, pack_form.sketch, pack_form.recipe, pack_form.print_kit
)
