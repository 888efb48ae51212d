"""The "by hand" step, in which the teller openly moves crew as a card's free text says."""

from typing import Final

from deckhands.games.sea_of_lies import events, phases
from deckhands.games.sea_of_lies.event_log import LoggedPosition
from deckhands.games.sea_of_lies.moves import DONE, MAIN_DECK, MOVES, STOCK, LiesMove, transfer
from deckhands.games.sea_of_lies.position import Position

MOST_AT_ONCE: Final = 5
MOST_MOVES: Final = 20  # so that nobody can hold up a table for ever


def begin(state: LoggedPosition, text: str) -> None:
    state.phase, state.waiting, state.bots_move = phases.BY_HAND, (state.turn,), DONE[state.turn]
    state.log_by_hand_began(text)


def legal_moves(state: Position) -> list[LiesMove]:
    teller = state.turn
    holders = (STOCK, MAIN_DECK, *range(state.players)) if state.moved_by_hand < MOST_MOVES else ()
    return [DONE[teller]] + [
        transfer(teller, amount, source, to)
        for source in holders
        for to in holders
        if source != to
        for amount in range(1, min(held_by(state, source), room_at(state, to)) + 1)
    ]


def held_by(state: Position, holder: int) -> int:
    """The most crew that can leave this holder in one move."""
    if holder == STOCK:
        return MOST_AT_ONCE
    return min(MOST_AT_ONCE, state.main_deck if holder == MAIN_DECK else state.crew[holder])


def room_at(state: Position, holder: int) -> int:
    return state.numbers.main_deck_cap - state.main_deck if holder == MAIN_DECK else MOST_AT_ONCE


def advance(state: LoggedPosition, move: LiesMove) -> bool:
    """True once the teller is done."""
    if move.verb != MOVES:
        state.log_by_hand_ended()
        state.waiting, state.bots_move, state.moved_by_hand = (), None, 0
        return True
    state.moved_by_hand += 1
    source, to = move.source, move.to
    for holder, change in ((source, -move.amount), (to, move.amount)):
        if holder == MAIN_DECK:
            state.main_deck += change
        elif holder != STOCK:
            state.crew[holder] += change
    state.log_crew(named(source), named(to), move.amount, "by-hand")
    return False


def named(holder: int) -> events.Holder:
    return "stock" if holder == STOCK else "main-deck" if holder == MAIN_DECK else holder
