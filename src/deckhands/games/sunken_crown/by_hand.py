"""The "by hand" step, in which a seat openly moves cards as a card's free text says."""

from bisect import insort

from deckhands.core.seats import ONLY
from deckhands.games.sunken_crown import moves, phases
from deckhands.games.sunken_crown.cards import BOON, CARRY, CREW, NO_CARD, SUNSET, YIKES
from deckhands.games.sunken_crown.event_log import LoggedPosition
from deckhands.games.sunken_crown.moves import CrownMove
from deckhands.games.sunken_crown.piles import CENTRE, DISCARDS, Pile
from deckhands.games.sunken_crown.position import Position, distinct
from deckhands.games.sunken_crown.resolution import Resolution


def carry_out(state: LoggedPosition, now: Resolution) -> bool:
    """Waits for the seat's next move. True once it has none left."""
    if now.islands:
        _turn_up(state, now.seat, now.islands[0])
        now.islands, now.done = (), now.done + 1
    elif not now.done and now.held is None:
        state.log_by_hand_began(now.seat, now.step.text)
    if now.done >= now.step.times:
        state.log_by_hand_ended(now.seat)
        return True
    state.phase, state.waiting = phases.BY_HAND, ONLY[now.seat]
    state.bots_move = state.book.seats[now.seat].done
    return False


def legal_moves(state: Position, now: Resolution) -> list[CrownMove]:
    pack, seat, done = state.pack, now.seat, state.book.seats[now.seat].done
    if now.held is not None:
        piles = dict.fromkeys([*_destinations(state, now.held[0]), now.held[1]])
        return [*[CrownMove(pack, moves.PUTS, seat, pile=pile) for pile in piles], done]
    picks = [
        CrownMove(pack, moves.PICKS, seat, card=card, pile=pile)
        for pile in _sources(state)
        for card in distinct(cards_in(state, pile))
        if card != NO_CARD and not (pile == DISCARDS and card in state.played)
    ]
    turns = [
        CrownMove(pack, moves.TURNS_UP, seat, island=at)
        for at, cards in enumerate(state.islands)
        if cards and not state.lairs[at] and at != state.island
    ]
    return [done, *picks, *turns]


def advance(state: LoggedPosition, now: Resolution, move: CrownMove) -> None:
    state.bots_move = None
    if move.verb == moves.PICKS and move.pile is not None:
        now.held = move.card, move.pile
    elif move.verb == moves.TURNS_UP:
        now.islands = (move.island,)
    else:
        if move.pile is not None and now.held is not None and move.pile != now.held[1]:
            _move(state, now.held[0], now.held[1], move.pile)
        now.held = None
        now.done = now.done + 1 if move.verb == moves.PUTS else now.step.times


def _sources(state: Position) -> list[Pile]:
    piles = []
    for seat, members in enumerate(state.members):
        piles += [Pile("hand", seat), *[Pile("member", seat, at) for at in range(len(members))]]
    lairs = [Pile("lair", at=at) for at, lair in enumerate(state.lairs) if lair]
    return [*piles, *lairs, CENTRE, DISCARDS]


def _destinations(state: Position, card: int) -> list[Pile]:
    kind, piles = state.cards[card].kind, []
    for seat, carried in enumerate(state.carried):
        if kind in (CARRY, BOON):
            piles.append(Pile("hand", seat))
        if kind != CREW:
            piles.append(Pile("boat", seat))
        if kind == CARRY:
            piles += [
                Pile("member", seat, at) for at, held in enumerate(carried) if held == NO_CARD
            ]
    return [*piles, CENTRE, DISCARDS] if kind == CREW else [*piles, DISCARDS]


def cards_in(state: Position, pile: Pile) -> list[int]:
    """The cards of a pile that can be picked from."""
    if pile.kind == "hand":
        return state.hands[pile.seat]
    if pile.kind == "member":
        return [state.carried[pile.seat][pile.at]]
    if pile.kind == "lair":
        return list(state.lairs[pile.at][1:])
    return sorted(state.centre + state.newcomers) if pile == CENTRE else state.discards


def _move(state: LoggedPosition, card: int, source: Pile, to: Pile) -> None:
    if source.kind == "member":
        state.carried[source.seat][source.at] = NO_CARD
    elif source.kind == "lair":
        hoard = cards_in(state, source)
        hoard.remove(card)
        state.set_lair(source.at, (state.lairs[source.at][0], *hoard))
    elif source == CENTRE:
        (state.newcomers if card in state.newcomers else state.centre).remove(card)
    else:
        cards_in(state, source).remove(card)
    if to.kind == "member":
        state.carried[to.seat][to.at] = card
    elif to.kind == "boat":
        insort(state.boats[to.seat], card)
    else:
        insort(state.newcomers if to == CENTRE else cards_in(state, to), card)
    state.log_moved_by_hand(card, source, to)
    if to.kind == "boat" and state.cards[card].kind == YIKES:
        state.log_any_bonus_move(to.seat)


def _turn_up(state: LoggedPosition, seat: int, island: int) -> None:
    """A sunset stays on top, where everyone has now seen it."""
    card = state.tops[island]
    if state.cards[card].kind == SUNSET:
        state.lookers[island] = tuple(range(state.players))
    else:
        state.tops[island], state.lookers[island] = NO_CARD, ()
        state.islands[island] -= 1
        insort(state.discards, card)
    state.log_turned_up(seat, island, card)
