"""A record's `[start]` table: a position in place of the set-up."""

from collections.abc import Mapping

from deckhands.core.errors import SetupError
from deckhands.core.fields import Fields
from deckhands.games.sea_of_lies import phases, trail
from deckhands.games.sea_of_lies.kinds import KINDS
from deckhands.games.sea_of_lies.rules import LiesState


def arrange(state: LiesState, start: Mapping[str, object]) -> None:
    """Put a new state into the position, with A about to draw."""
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
            fields.complain(key, f"needs one entry for each of {state.players} seats")
    copies = state.numbers.copies
    for kind, left in zip(KINDS, state.draw_pile, strict=True):
        if left < 0:
            fields.complain("", f"it places {copies - left} {kind} cards, of only {copies}")
    if not any(state.draw_pile) and not any(state.discards):
        fields.complain("", "it leaves no card to draw, in the draw pile or the discards")
