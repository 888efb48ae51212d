"""The coach of Sea of Lies: the hard bot's move, and a sentence on why it is good."""

from collections.abc import Sequence
from typing import Final, cast

from deckhands.bots.coach import Advice, odds_in_words
from deckhands.bots.network import Array, drawn, shipped
from deckhands.bots.normal import chance_of_winning
from deckhands.bots.sea_of_lies.evaluation import SURE, look_ahead
from deckhands.bots.sea_of_lies.features import LiesFeatures
from deckhands.bots.sea_of_lies.hard import HardBot, WeighedMoves
from deckhands.bots.seat import Seat
from deckhands.core.match import Match, match_from
from deckhands.core.moves import Move
from deckhands.games.sea_of_lies import phases
from deckhands.games.sea_of_lies.card_text import crew
from deckhands.games.sea_of_lies.kinds import HOGWASH, TALES, title, title_after
from deckhands.games.sea_of_lies.moves import AIMS, CONTESTS, PASSES, LiesMove
from deckhands.games.sea_of_lies.rules import LiesState
from deckhands.games.sea_of_lies.sampling import sample
from deckhands.games.sea_of_lies.view import LiesView, sampling_data_of
from deckhands.text.grammar import Voice
from deckhands.text.message import Message, Text, message

_SOUND: Final = 0.15  # a move that is made this often is part of a good mix
_MOST_REDRAWS: Final = 60
_LONGEST_TRAIL: Final = 250  # past this an exact sample can take minutes, so a glance must do

_MOST_SPELLED: Final = 12
_MARKED_HABIT: Final = 0.5
_LIKELY: Final = 0.45  # from here up, the words are "about half the time" or more


class LiesCoach:
    def __init__(self) -> None:
        self._bot = HardBot()

    def advise(self, seat: Seat, moves: Sequence[Move], voice: Voice) -> Advice:
        """Draws its advice from the mixed strategy, or whoever followed it would be predictable."""
        choice = self._bot.weigh(seat)
        shares: Array = choice.shares * (choice.shares >= min(_SOUND, choice.shares.max()))
        at = drawn(shares / shares.sum(), seat.rng.fraction())
        move, reason = self._advice(seat, choice, at, voice)
        is_mixed = any(
            share and _manner(one) != _manner(choice.moves[at])
            for one, share in zip(choice.moves, shares, strict=True)
        )
        return Advice(move, message("lies-coach-close-call", reason=reason) if is_mixed else reason)

    def judge(self, seat: Seat, played: Move, voice: Voice) -> tuple[float, Advice] | None:
        assert isinstance(played, LiesMove)
        choice = self._bot.weigh(seat, played)
        at, best = choice.moves.index(played), int(choice.shares.argmax())
        if choice.shares[at] >= _SOUND or at == best:
            return None
        cost = float(choice.worths[best] - choice.worths[at])
        return cost, self._advice(seat, choice, best, voice)

    def redraw(self, seat: Seat) -> Match:
        """Counting cards alone would make three tales in four a lie, whoever told them."""
        state: LiesState = seat.glance()
        is_asked, view = state.phase == phases.CONTEST, cast(LiesView, seat.view())
        is_lie = is_asked and seat.rng.fraction() < self._bot.weigh(seat).risks[0]
        is_short = len(sampling_data_of(view).trail) <= _LONGEST_TRAIL
        for _ in range(_MOST_REDRAWS):
            state = sample(state.pack, view, seat.rng) if is_short else seat.glance()
            if not is_asked or (state.played != state.tale) == is_lie:
                break
        return match_from(seat.game, seat.pack, state, seat.rng.fork())

    def chance(self, seat: Seat) -> float:
        return chance_of_winning(seat, LiesFeatures, shipped(__package__))

    def _advice(self, seat: Seat, choice: WeighedMoves, at: int, voice: Voice) -> Advice:
        return Advice(choice.moves[at], reason_for(seat.glance(), choice, at, voice))


def _manner(move: LiesMove) -> tuple[int, bool]:
    return move.verb, move.card == move.tale


def reason_for(state: LiesState, choice: WeighedMoves, at: int, voice: Voice) -> Message:
    move = choice.moves[at]
    if move.verb == CONTESTS:
        return _to_contest(state, move.seat, choice, voice)
    if move.verb == PASSES:
        return _to_believe(state, move.seat, choice, voice)
    if move.verb == AIMS:
        return _at_the_leader(message("lies-coach-best-placed"), state, move, voice)
    if move.card == move.tale:
        return _to_tell_the_truth(state, move, choice.risks[at], voice)
    return _to_lie(state, move, choice.risks[at])


def _to_contest(state: LiesState, me: int, choice: WeighedMoves, voice: Voice) -> Message:
    who, lie, copies = voice.name(state.turn), choice.risks[0], state.numbers.copies
    count, odds, loot = _in_sight(state, me), odds_in_words(lie), crew(state.main_deck)
    if count == copies:
        cards = title_after(copies, state.tale)
        return message("lies-coach-all-in-sight", every=_number(state, copies), cards=cards)
    lookahead, aim = look_ahead(state), (state.choices, state.targets)
    if lookahead.outcome(HOGWASH, state.tale, aim).wins > 0.5:
        return message("lies-coach-lie-would-win", who=who, odds=odds)
    if lie < _LIKELY and state.main_deck > 1:
        return message("lies-coach-unlikely-but-loot", odds=odds, crew=loot)
    if lie < _LIKELY:
        return message("lies-coach-unlikely-but-free", odds=odds)
    if choice.habit.always > _MARKED_HABIT:
        return message("lies-coach-habitual-liar", who=who, odds=odds)
    if count > copies / 2:
        seen = _count("lies-coach-in-sight", state, state.tale, count)
        return message("lies-coach-many-in-sight", seen=seen, odds=odds)
    if state.main_deck > 1:
        return message("lies-coach-likely-and-loot", odds=odds, crew=loot)
    return message("lies-coach-likely-and-costly", odds=odds, who=who)


def _to_believe(state: LiesState, me: int, choice: WeighedMoves, voice: Voice) -> Message:
    teller, lie, stake = state.turn, choice.risks[0], state.numbers.stake
    who, odds, count = voice.name(teller), odds_in_words(1 - lie), _in_sight(state, me)
    if state.known_to(me)[teller] == state.tale and lie < 0.5:
        return message("lies-coach-known-card", who=who, tale=title(state.tale), odds=odds)
    if choice.habit.never > _MARKED_HABIT:
        return message("lies-coach-seldom-lies", who=who, odds=odds)
    if lie > 0.5 and len(state.waiting) > 1:
        return message("lies-coach-leave-to-others")
    if state.crew[teller] + stake >= state.numbers.goal:
        return message("lies-coach-would-hand-game", odds=odds, who=who)
    if 1 - lie < _LIKELY:
        return message("lies-coach-need-your-crew", crew=crew(stake))
    if count < state.numbers.copies / 2 and lie < _LIKELY:
        seen = _count("lies-coach-in-sight", state, state.tale, count)
        return message("lies-coach-few-in-sight", count=count, seen=seen, odds=odds)
    return message("lies-coach-wrong-contest-costs", odds=odds, crew=crew(stake))


def _to_tell_the_truth(state: LiesState, move: LiesMove, contested: float, voice: Voice) -> Message:
    if look_ahead(state).outcome(move.card, move.tale, (move.choices, move.targets)).wins > SURE:
        return message("lies-coach-truth-wins")
    if contested < 0.15:
        reason = message("lies-coach-truth-is-safe")
    else:
        odds = odds_in_words(contested)
        reason = message("lies-coach-truth-draws-contest", odds=odds, count=state.numbers.stake)
    return _at_the_leader(reason, state, move, voice)


def _to_lie(state: LiesState, move: LiesMove, contested: float) -> Message:
    ways, odds = state.declarations(move.seat).aims, odds_in_words(1 - contested)
    if not state.contestants():
        return message("lies-coach-nobody-contests")
    if not any(card in TALES and ways[card] for card in state.hand(move.seat)):
        return message("lies-coach-must-lie", odds=odds)
    if look_ahead(state).outcome(move.card, move.tale, (move.choices, move.targets)).wins > SURE:
        return message("lies-coach-lie-wins", odds=odds)
    if 1 - contested < _LIKELY:
        return _worth_being_caught(state, move)
    if state.main_deck > 1:
        return message("lies-coach-lie-takes-loot", crew=crew(state.main_deck), odds=odds)
    if state.discards[move.tale] < state.numbers.copies / 2:
        seen = _count("lies-coach-discarded", state, move.tale, state.discards[move.tale])
        return message("lies-coach-few-discarded", seen=seen, odds=odds)
    return message("lies-coach-worth-the-risk", odds=odds)


def _worth_being_caught(state: LiesState, move: LiesMove) -> Message:
    kept = sum(state.hand(move.seat)) - move.card
    if state.crew[move.seat] < state.numbers.stake:
        return message("lies-coach-caught-but-poor", count=state.crew[move.seat])
    if state.main_deck > 1:
        return message("lies-coach-caught-but-loot", crew=crew(state.main_deck))
    if kept != HOGWASH:
        return message("lies-coach-caught-but-keep", card=title(kept))
    return message("lies-coach-caught-but-pays")


def _at_the_leader(reason: Message, state: LiesState, move: LiesMove, voice: Voice) -> Message:
    """The reason, and that the move sets back the strongest rival, if it does."""
    first, second, *_ = sorted(state.rivals[move.seat], key=lambda seat: -state.crew[seat])
    outcome = look_ahead(state).outcome(move.tale, move.tale, (move.choices, move.targets))
    if outcome.crew[first] < 0 and state.crew[first] > state.crew[second]:
        return message("lies-coach-sets-back", reason=reason, who=voice.name(first))
    return reason


def _in_sight(state: LiesState, me: int) -> int:
    """Cards of the declared kind that the teller cannot have."""
    known = state.known_to(me)
    others = [known[seat] for seat in state.rivals[me] if seat != state.turn]
    return state.discards[state.tale] + [state.held[me], *others].count(state.tale)


def _count(message_id: str, state: LiesState, kind: int, count: int) -> Message:
    """Such as "eight of the ten Great Feats are in sight"."""
    copies = state.numbers.copies
    some, every = _number(state, count), _number(state, copies)
    return message(message_id, count=count, some=some, every=every, cards=title_after(copies, kind))


def _number(state: LiesState, count: int) -> Text:
    """A count of one kind's cards. Either all such counts are words, or none is."""
    is_spelled = state.numbers.copies <= _MOST_SPELLED
    return message("lies-coach-number", count=count) if is_spelled else str(count)
