"""A seat's moves in Sea of Lies, worded for a menu."""

from functools import lru_cache
from typing import Final

from deckhands.games.presenter import Offer, Part, barred
from deckhands.games.sea_of_lies import by_hand, phases
from deckhands.games.sea_of_lies.card_text import (
    aimed_effect,
    effect_sentence,
    holder_name,
    option_sentence,
)
from deckhands.games.sea_of_lies.effects import Effect
from deckhands.games.sea_of_lies.illegal_moves import why_barred
from deckhands.games.sea_of_lies.kinds import KINDS, SECRET, TALES, title
from deckhands.games.sea_of_lies.moves import MOVES, Choices, LiesMove
from deckhands.games.sea_of_lies.rules import LiesState
from deckhands.text.english import capitalised
from deckhands.text.grammar import Voice
from deckhands.text.user_text import clipped

_LONGEST: Final = 400  # of an effect's words, which each of a thousand offers may repeat


def offers(state: LiesState, seat: int, voice: Voice) -> list[Offer]:
    moves = state.legal_moves(seat)
    if not moves:
        return []
    if state.phase == phases.CONTEST:
        return [_answer(state, move, voice) for move in moves]
    if state.phase == phases.AIM:
        return [_aim(state, move, voice) for move in moves]
    if state.phase == phases.BY_HAND:
        # Being done comes first only once something has been done.
        ordered = moves if state.moved_by_hand else [*moves[1:], moves[0]]
        words = f"By hand: {state.words_by_hand()}."
        return [_by_hand(move, "" if at else words, voice) for at, move in enumerate(ordered)]
    result = []
    for card in sorted(set(state.hand(seat))):
        for tale in TALES:
            opening = _card_part(state, card), _tale_part(state, card, tale)
            tells = [move for move in moves if (move.card, move.tale) == (card, tale)]
            result += [_tell(state, move, opening, voice) for move in tells]
            if not tells:
                result.append(barred(f"{capitalised(why_barred(state, seat, tale))}.", *opening))
    return result


def _card_part(state: LiesState, card: int) -> Part:
    can_be_true = card in TALES and state.declarations(state.turn).aims[card]
    if can_be_true:
        detail = f"Told truly: {_sentence(state.cast[state.turn].effects[card])}"
    else:
        detail = "You can play this card only as a lie."
    return Part("card", KINDS[card], "Which card do you lay face down?", title(card), detail)


def _tale_part(state: LiesState, card: int, tale: int) -> Part:
    label = f"{title(tale)} ({'the truth' if card == tale else 'a lie'})"
    effect = _sentence(state.cast[state.turn].effects[tale])
    return Part("tale", KINDS[tale], f"What do you claim your {title(card)} is?", label, effect)


def _tell(state: LiesState, move: LiesMove, opening: tuple[Part, Part], voice: Voice) -> Offer:
    seat, stake = move.seat, state.numbers.stake
    truth, contestable = move.card == move.tale, bool(state.contestants())
    if truth:
        stakes = f"A contest wins you {stake} crew." if contestable else "Nobody can contest."
    elif contestable:
        loss = min(stake, state.crew[seat])
        crew = f"{loss} crew and " if loss else ""
        stakes = f"{_prize(state)} If caught, you lose {crew}the effect."
    else:
        stakes = f"Nobody can contest. {_prize(state)}"
    effect = aimed_effect(state.cast, seat, move.tale, move.choices, move.targets, voice)
    return Offer(
        move.text,
        (*opening, *_aim_parts(state, move.tale, move, voice)),
        f"Play {title(move.card)} as a {title(move.tale)}, to {clipped(effect, _LONGEST)}",
        stakes,
    )


def _prize(state: LiesState) -> str:
    if not state.main_deck:
        return "The Main Deck is empty."
    return f"A lie that gets by takes the Main Deck's {state.main_deck} crew."


def _aim(state: LiesState, move: LiesMove, voice: Voice) -> Offer:
    effect = aimed_effect(state.cast, move.seat, state.tale, move.choices, move.targets, voice)
    return Offer(
        move.text,
        _aim_parts(state, state.tale, move, voice),
        capitalised(clipped(effect, _LONGEST)),
    )


def _by_hand(move: LiesMove, question: str, voice: Voice) -> Offer:
    """There can be hundreds of these offers, so only the first carries the card's text."""
    if move.verb != MOVES:
        return Offer(move.text, (Part("act", "done", question, "Done"),), "Done")
    source, to = by_hand.named(move.source), by_hand.named(move.to)
    names = holder_name(source, voice), holder_name(to, voice)
    parts = (
        Part("act", "move", question, "Move crew"),
        Part("from", str(source), "From where?", capitalised(names[0])),
        Part("to", str(to), "To where?", capitalised(names[1])),
        Part("amount", str(move.amount), "How many?", str(move.amount)),
    )
    return Offer(move.text, parts, f"Move {move.amount} crew from {names[0]} to {names[1]}")


def _option_part(effect: Effect, choices: Choices, question: str) -> list[Part]:
    if not effect.has_choice:
        return []
    label = clipped(option_sentence(effect.chosen(choices)).removesuffix("."), _LONGEST)
    return [Part("option", str(choices[0]), question, label)]


def _aim_parts(state: LiesState, tale: int, move: LiesMove, voice: Voice) -> tuple[Part, ...]:
    effect, choices, targets = state.cast[state.turn].effects[tale], move.choices, move.targets
    parts = _option_part(effect, choices, f"What does your {title(tale)} do?")
    if effect.chosen(choices).copies:
        copied, targets, choices = targets[0], targets[1:], choices[effect.has_choice :]
        effect = state.cast[copied].effects[SECRET]
        question, name = "Whose Creepy Secret do you copy?", capitalised(voice.who(copied))
        parts.append(Part("copied", str(copied), question, name, _sentence(effect)))
        parts += _option_part(effect, choices, "What does the copied Creepy Secret do?")
    if targets:
        names = [f"{capitalised(voice.who(seat))} ({state.crew[seat]})" for seat in targets]
        parts.append(
            Part(
                "targets",
                " ".join(map(str, targets)),
                f"Aim your {title(tale)} at {'whom' if len(targets) == 1 else 'which two'}?",
                " + ".join(names),
                _sentence(effect) if state.phase == phases.AIM and not parts else "",
            )
        )
    return tuple(parts)


def _answer(state: LiesState, move: LiesMove, voice: Voice) -> Offer:
    teller, stake = state.turn, state.numbers.stake
    question = capitalised(f"{voice.does(teller, 'claim')} a {title(state.tale)}. Is it true?")
    in_sight = state.discards[state.tale] + state.hand(move.seat).count(state.tale)
    detail = f"You can see {in_sight} of the {state.numbers.copies} {title(state.tale)}s."
    if move.is_pass:
        value, label = "pass", "Believe"
        stakes = _prize(state)
    else:
        value, label = "contest", "Liar!"
        stakes = f"If right, you win {min(stake, state.crew[teller])} crew; if wrong, pay {stake}."
    return Offer(move.text, (Part("answer", value, question, label, detail),), label, stakes)


@lru_cache(maxsize=256)
def _sentence(effect: Effect) -> str:
    return clipped(effect_sentence(effect), _LONGEST)
