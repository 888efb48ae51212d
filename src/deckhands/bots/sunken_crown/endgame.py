"""Finds sure wins and losses at the last sunset, which are too rare for a network to learn."""

from typing import Final

from deckhands.bots.sunken_crown.odds import Unseen, card_values
from deckhands.games.sunken_crown import effects, moves, phases
from deckhands.games.sunken_crown.moves import CrownMove
from deckhands.games.sunken_crown.rules import CrownState

_SEARCH_BUDGET: Final = 500  # positions tried in looking for a sure win


def is_in_reach(state: CrownState, me: int) -> bool:
    """Whether this seat knows where to find all the sunsets that would end the game."""
    if me != state.turn or state.challenge is not None or state.resolving is not None:
        return False
    if not any(state.lookers) and sum(state.islands) > card_values(state.pack).sunsets:
        return False
    unseen = Unseen(state, me, card_values(state.pack))
    return unseen.count == unseen.sunsets or (
        state.sunsets + unseen.seen_sunsets >= state.numbers.sunsets
    )


def sure_win(state: CrownState, me: int) -> CrownMove | None:
    """The first of the fewest moves that end the game with this seat alone ahead, for certain."""
    lines: list[tuple[CrownMove | None, CrownState]] = [(None, state)]
    tried: set[str] = set()
    for first, before in lines:
        for move in before.legal_moves(me):
            after = _surely_after(before, move)
            if after is None:
                continue
            if after.winners == (me,):
                return first or move
            if after.waiting == (me,) and after.challenge is None and len(tried) < _SEARCH_BUDGET:
                position = repr(after.view(me))
                if position not in tried:
                    tried.add(position)
                    lines.append((first or move, after))
    return None


def surely_loses(state: CrownState, move: CrownMove) -> bool:
    after = _surely_after(state, move)
    return after is not None and after.over and move.seat not in after.winners


def _surely_after(before: CrownState, move: CrownMove) -> CrownState | None:
    """None if the move ends the turn, enters a lair, or flips a card that its seat is unsure of."""
    island = move.island if move.verb == moves.EXPLORES else before.island
    if move.verb == moves.EXPLORES and before.lairs[island]:
        return None
    if move.verb == moves.EXPLORES and _may_change_tops(before, move):
        return None
    if move.verb in (moves.EXPLORES, moves.FLIPS) and move.seat not in before.lookers[island]:
        unseen = Unseen(before, move.seat, card_values(before.pack))
        if unseen.count > unseen.sunsets:
            return None
    if move.verb == moves.ENDS:
        return None
    after = before.copy()
    after.advance(move)
    is_by_luck = after.phase == phases.TAKE  # which changes hands, and so no score
    while after.phase == phases.TAKE or after.phase == phases.FLIP:
        after.advance(after.chance_outcomes()[0][0])
    return None if after.bots_move is not None or (is_by_luck and not after.over) else after


def _may_change_tops(state: CrownState, explore: CrownMove) -> bool:
    powers = state.powers_of(explore.seat, explore.actor, effects.EXPLORES)
    return any(effects.SWAP in state.cards[card].effect.actions for card in powers)
