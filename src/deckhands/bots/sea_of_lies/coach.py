"""The coach of Sea of Lies: the hard bot's move, and a sentence on why it is good."""

from collections.abc import Sequence
from typing import Final

from deckhands.bots.coach import Advice, odds_in_words
from deckhands.bots.network import Array, drawn, shipped
from deckhands.bots.normal import chance_of_winning
from deckhands.bots.sea_of_lies.evaluation import SURE, look_ahead
from deckhands.bots.sea_of_lies.features import LiesFeatures
from deckhands.bots.sea_of_lies.hard import HardBot, WeighedMoves
from deckhands.bots.seat import Seat
from deckhands.core.moves import Move
from deckhands.games.sea_of_lies.kinds import HOGWASH, TALES, title
from deckhands.games.sea_of_lies.moves import AIMS, CONTESTS, PASSES, LiesMove
from deckhands.games.sea_of_lies.rules import LiesState
from deckhands.text.grammar import Voice

_SOUND: Final = 0.15  # a move that is made this often is part of a good mix

_NUMBERS: Final = (
    *("none", "one", "two", "three", "four", "five", "six"),
    *("seven", "eight", "nine", "ten", "eleven", "twelve"),
)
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
        return Advice(move, reason + ". It is a close call, so mix up your play" * is_mixed)

    def judge(self, seat: Seat, played: Move, voice: Voice) -> tuple[float, Advice] | None:
        assert isinstance(played, LiesMove)
        choice = self._bot.weigh(seat, played)
        at, best = choice.moves.index(played), int(choice.shares.argmax())
        if choice.shares[at] >= _SOUND or at == best:
            return None
        cost = float(choice.worths[best] - choice.worths[at])
        return cost, self._advice(seat, choice, best, voice)

    def chance(self, seat: Seat) -> float:
        return chance_of_winning(seat, LiesFeatures, shipped(__package__))

    def _advice(self, seat: Seat, choice: WeighedMoves, at: int, voice: Voice) -> Advice:
        return Advice(choice.moves[at], reason_for(seat.glance(), choice, at, voice))


def _manner(move: LiesMove) -> tuple[int, bool]:
    return move.verb, move.card == move.tale


def reason_for(state: LiesState, choice: WeighedMoves, at: int, voice: Voice) -> str:
    move = choice.moves[at]
    if move.verb == CONTESTS:
        return _to_contest(state, move.seat, choice, voice)
    if move.verb == PASSES:
        return _to_believe(state, move.seat, choice, voice)
    if move.verb == AIMS:
        return f"it leaves you best placed{_at_the_leader(state, move, voice)}"
    if move.card == move.tale:
        return _to_tell_the_truth(state, move, choice.risks[at], voice)
    return _to_lie(state, move, choice.risks[at])


def _to_contest(state: LiesState, me: int, choice: WeighedMoves, voice: Voice) -> str:
    teller, lie = state.turn, choice.risks[0]
    count, odds = _in_sight(state, me), f"it is a lie {odds_in_words(lie)}"
    if count == state.numbers.copies:
        return f"{_count(state, state.tale, count)} in sight, so it must be a lie"
    lookahead, aim = look_ahead(state), (state.choices, state.targets)
    if lookahead.outcome(HOGWASH, state.tale, aim).wins > 0.5:
        return f"{voice.does(teller, 'win')} if a lie gets through, and {odds}"
    if lie < _LIKELY:
        loot = f"a lie would take the {state.main_deck} crew of the Main Deck"
        why = loot if state.main_deck > 1 else "a teller who is never contested can lie for free"
        return f"it is a lie only {odds_in_words(lie)}, but {why}"
    if choice.habit.always > _MARKED_HABIT:
        return f"{voice.who(teller)} has lied again and again, so {odds}"
    if count > state.numbers.copies / 2:
        return f"{_count(state, state.tale, count)} in sight, so {odds}"
    if state.main_deck > 1:
        return f"{odds}, and a lie would take the {state.main_deck} crew of the Main Deck"
    return f"{odds}, and a caught lie costs {voice.who(teller)} the effect as well as the stake"


def _to_believe(state: LiesState, me: int, choice: WeighedMoves, voice: Voice) -> str:
    teller, lie, stake = state.turn, choice.risks[0], state.numbers.stake
    odds, count = f"it is true {odds_in_words(1 - lie)}", _in_sight(state, me)
    if state.known_to(me)[teller] == state.tale and lie < 0.5:
        return f"you know that {voice.who(teller)} had a {title(state.tale)}, so {odds}"
    if choice.habit.never > _MARKED_HABIT:
        return f"{voice.who(teller)} has seldom lied, so {odds}"
    if lie > 0.5 and len(state.waiting) > 1:
        return (
            "it may well be a lie, but a contest helps the whole table, so leave the risk to others"
        )
    if state.crew[teller] + stake >= state.numbers.goal:
        return f"{odds}, and a wrong contest would hand {voice.who(teller)} the game"
    if 1 - lie < _LIKELY:
        return f"it may well be a lie, but you need your {stake} crew more than you need to stop it"
    if count < state.numbers.copies / 2 and lie < _LIKELY:
        only = "only " * (count > 0)
        return f"{only}{_count(state, state.tale, count)} in sight, and {odds}"
    return f"{odds}, and a wrong contest costs you {stake} crew"


def _to_tell_the_truth(state: LiesState, move: LiesMove, contested: float, voice: Voice) -> str:
    if look_ahead(state).outcome(move.card, move.tale, (move.choices, move.targets)).wins > SURE:
        return "it is true, and it wins the game"
    aim, stake = _at_the_leader(state, move, voice), state.numbers.stake
    if contested < 0.15:
        return f"it is safe, and a lie would not bring enough more{aim}"
    odds = odds_in_words(contested)
    return f"someone will contest {odds}, and the truth then wins you {stake} more crew{aim}"


def _to_lie(state: LiesState, move: LiesMove, contested: float) -> str:
    ways = state.declarations(move.seat).aims
    passes = f"it should get through {odds_in_words(1 - contested)}"
    if not state.contestants():
        return "nobody has the crew to contest, so a lie is safe"
    if not any(card in TALES and ways[card] for card in state.hand(move.seat)):
        return f"neither card can be told truly, and {passes}"
    if look_ahead(state).outcome(move.card, move.tale, (move.choices, move.targets)).wins > SURE:
        return f"this lie wins the game if it is believed, and {passes}"
    if 1 - contested < _LIKELY:
        return f"it will probably be caught, but {_worth_being_caught(state, move)}"
    if state.main_deck > 1:
        return f"a lie takes the {state.main_deck} crew of the Main Deck, and {passes}"
    if state.discards[move.tale] < state.numbers.copies / 2:
        return f"{_count(state, move.tale, state.discards[move.tale])} discarded, so {passes}"
    return f"the effect is worth the risk, and {passes}"


def _worth_being_caught(state: LiesState, move: LiesMove) -> str:
    kept = sum(state.hand(move.seat)) - move.card
    if state.crew[move.seat] < state.numbers.stake:
        return f"you have {state.crew[move.seat] or 'no'} crew to lose"
    if state.main_deck > 1:
        return f"if it is not, it takes the {state.main_deck} crew of the Main Deck"
    if kept != HOGWASH:
        return f"you keep a {title(kept)} for a better moment"
    return "if it is not, it brings more than the truth would"


def _at_the_leader(state: LiesState, move: LiesMove, voice: Voice) -> str:
    first, second, *_ = sorted(state.rivals[move.seat], key=lambda seat: -state.crew[seat])
    outcome = look_ahead(state).outcome(move.tale, move.tale, (move.choices, move.targets))
    is_hit = outcome.crew[first] < 0 and state.crew[first] > state.crew[second]
    return f"; it also sets back {voice.who(first)}, your strongest rival" * is_hit


def _in_sight(state: LiesState, me: int) -> int:
    """Cards of the declared kind that the teller cannot have."""
    known = state.known_to(me)
    others = [known[seat] for seat in state.rivals[me] if seat != state.turn]
    return state.discards[state.tale] + [state.held[me], *others].count(state.tale)


def _count(state: LiesState, kind: int, count: int) -> str:
    """Such as "eight of the ten Great Feats are"."""
    copies = state.numbers.copies
    some, every = (_NUMBERS[one] if copies < len(_NUMBERS) else one for one in (count, copies))
    share = "all" if count == copies else f"{some} of the"
    return f"{share} {every} {title(kind)}s {'is' if count < 2 else 'are'}"
