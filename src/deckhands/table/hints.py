"""Hints, for someone who plays alone against bots."""

from collections.abc import Callable, Sequence
from functools import partial

from deckhands.bots import new_coach
from deckhands.bots.seat import Reputation, Seat
from deckhands.core.match import Match
from deckhands.core.moves import NOTHING, Move
from deckhands.core.rng import Rng
from deckhands.core.turn_order import choices_of
from deckhands.games import PRESENTERS
from deckhands.protocol.bodies import Hint
from deckhands.protocol.refusals import RefusedError
from deckhands.table.company import Company
from deckhands.table.conditions import people_by_seat, reputations_of
from deckhands.text.english import Voice, capitalised


def hint_for(company: Company, device: int) -> Callable[[], Hint]:
    """The work of finding one, which touches nothing of the table and so can run anywhere."""
    match, sitting, seated = company.match, company.in_play, people_by_seat(company.ledger)
    if match is None or sitting is None:
        raise RefusedError("not_now", "no match is being played")
    if [person.device for person in seated.values()] != [device]:
        raise RefusedError("forbidden", "hints are for someone who plays alone against bots")
    (seat,) = seated
    if not match.legal_moves(seat):
        raise RefusedError("not_now", "you have no move just now")
    if match.state.bots_move:
        raise RefusedError("not_now", "the coach cannot read this card: do as it says")
    voice, reputations = Voice(company.seat_names(), seat), reputations_of(company.ledger)
    return partial(_hint, match.copy(), voice, reputations, sitting.prompts[seat])


def _hint(match: Match, voice: Voice, reputations: Sequence[Reputation], prompt: int) -> Hint:
    seat = voice.you
    assert seat is not None
    moves = choices_of(match.state, seat) or (NOTHING,)
    rng = Rng(len(match.moves), "hint")  # so that asking again gets the same answer
    move, reason = new_coach(match.game).advise(Seat(match, seat, rng, reputations), moves, voice)
    text = None if move is NOTHING else move.text
    return Hint(prompt, text, label_of(match, move, voice), f"{capitalised(reason)}.")


def label_of(match: Match, move: Move, voice: Voice) -> str:
    """A legal move as the menus word it."""
    if move is NOTHING:
        return "Wait"
    offers = PRESENTERS[match.game.id].offers(match.state, move.seat, voice)
    return next(offer.label for offer in offers if offer.move == move.text)
