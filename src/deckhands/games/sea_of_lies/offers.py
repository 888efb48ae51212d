"""A seat's moves in Sea of Lies, worded for a menu."""

from functools import lru_cache
from typing import Final

from deckhands.games.presenter import Offer, Part, barred
from deckhands.games.sea_of_lies import by_hand, phases
from deckhands.games.sea_of_lies.card_text import (
    aimed_effect,
    crew,
    effect_sentence,
    holder_name,
    option_label,
)
from deckhands.games.sea_of_lies.effects import Effect, Option
from deckhands.games.sea_of_lies.illegal_moves import why_barred
from deckhands.games.sea_of_lies.kinds import KINDS, SECRET, TALES, title, title_after
from deckhands.games.sea_of_lies.moves import MOVES, LiesMove, Targets
from deckhands.games.sea_of_lies.rules import LiesState
from deckhands.text.grammar import Voice, as_label, as_sentence, cut_short, sentences
from deckhands.text.message import Message, Text, message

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
        words = message("lies-offer-by-hand", text=state.words_by_hand() or "")
        return [_by_hand(move, "" if at else words, voice) for at, move in enumerate(ordered)]
    result, effects = [], state.cast[seat].effects
    stakes = {is_true: _stakes(state, is_true) for is_true in (False, True)}
    for card in sorted(set(state.hand(seat))):
        can_be_true = card in TALES and state.declarations(seat).aims[card]
        card_part = _card_part(card, effects[card] if can_be_true else None)
        for tale in TALES:
            opening = card_part, _tale_part(card, tale, effects[tale])
            tells = [move for move in moves if (move.card, move.tale) == (card, tale)]
            result += [_tell(state, move, opening, stakes[card == tale], voice) for move in tells]
            if not tells:
                result.append(barred(as_sentence(why_barred(state, seat, tale)), *opening))
    return result


@lru_cache(maxsize=1024)
def _card_part(card: int, told_truly: Effect | None) -> Part:
    if told_truly is None:
        detail = message("lies-offer-only-a-lie")
    else:
        detail = message("lies-offer-told-truly", effect=_sentence(told_truly))
    return Part("card", KINDS[card], message("lies-offer-which-card"), title(card), detail)


@lru_cache(maxsize=1024)
def _tale_part(card: int, tale: int, effect: Effect) -> Part:
    question = message("lies-offer-which-tale", card=title(card))
    label = message("lies-offer-truth" if card == tale else "lies-offer-lie", tale=title(tale))
    return Part("tale", KINDS[tale], question, label, _sentence(effect))


def _tell(
    state: LiesState, move: LiesMove, opening: tuple[Part, Part], stakes: Text, voice: Voice
) -> Offer:
    effect = aimed_effect(state.cast, move.seat, move.tale, move.choices, move.targets, voice)
    parts = (*opening, *_aim_parts(state, move.tale, move, voice))
    return Offer(move.text, parts, _tell_label(move.card, move.tale, effect), stakes)


@lru_cache(maxsize=4096)
def _tell_label(card: int, tale: int, effect: Message) -> Message:
    words = cut_short(effect, _LONGEST)
    return message("lies-offer-tell", card=title(card), tale=title(tale), effect=words)


def _stakes(state: LiesState, is_true: bool) -> Text:
    stake = state.numbers.stake
    if not state.contestants():
        return sentences(message("lies-offer-no-contest"), "" if is_true else _prize(state))
    if is_true:
        return message("lies-offer-contest-wins", crew=crew(stake))
    if loss := min(stake, state.crew[state.turn]):
        return sentences(_prize(state), message("lies-offer-if-caught", crew=crew(loss)))
    return sentences(_prize(state), message("lies-offer-if-caught-penniless"))


def _prize(state: LiesState) -> Message:
    if not state.main_deck:
        return message("lies-offer-no-prize")
    return message("lies-offer-prize", crew=crew(state.main_deck))


def _aim(state: LiesState, move: LiesMove, voice: Voice) -> Offer:
    effect = aimed_effect(state.cast, move.seat, state.tale, move.choices, move.targets, voice)
    return Offer(
        move.text,
        _aim_parts(state, state.tale, move, voice),
        as_label(cut_short(effect, _LONGEST)),
    )


def _by_hand(move: LiesMove, question: Text, voice: Voice) -> Offer:
    """There can be hundreds of these offers, so only the first carries the card's text."""
    if move.verb != MOVES:
        done = message("lies-offer-done")
        return Offer(move.text, (Part("act", "done", question, done),), done)
    source, to = by_hand.named(move.source), by_hand.named(move.to)
    names = holder_name(source, voice), holder_name(to, voice)
    parts = (
        Part("act", "move", question, message("lies-offer-move-crew")),
        Part("from", str(source), message("lies-offer-from-where"), as_label(names[0])),
        Part("to", str(to), message("lies-offer-to-where"), as_label(names[1])),
        Part("amount", str(move.amount), message("lies-offer-how-many"), str(move.amount)),
    )
    label = message("lies-offer-move", crew=crew(move.amount), source=names[0], to=names[1])
    return Offer(move.text, parts, label)


def _aim_parts(state: LiesState, tale: int, move: LiesMove, voice: Voice) -> tuple[Part, ...]:
    effect, choices, targets = state.cast[state.turn].effects[tale], move.choices, move.targets
    parts = []
    if effect.has_choice:
        question = message("lies-offer-which-option", tale=title(tale))
        parts.append(_option_part(effect.chosen(choices), choices[0], question))
    if effect.chosen(choices).copies:
        copied, targets, choices = targets[0], targets[1:], choices[effect.has_choice :]
        effect = state.cast[copied].effects[SECRET]
        question, name = message("lies-offer-whose-secret"), as_label(voice.name(copied))
        parts.append(Part("copied", str(copied), question, name, _sentence(effect)))
        if effect.has_choice:
            question = message("lies-offer-which-copied-option")
            parts.append(_option_part(effect.chosen(choices), choices[0], question))
    if targets:
        rivals = tuple((voice.name(seat), state.crew[seat]) for seat in targets)
        detail = _sentence(effect) if state.phase == phases.AIM and not parts else ""
        parts.append(_targets_part(tale, targets, rivals, detail))
    return tuple(parts)


@lru_cache(maxsize=256)
def _option_part(option: Option, number: int, question: Message) -> Part:
    return Part("option", str(number), question, cut_short(option_label(option), _LONGEST))


@lru_cache(maxsize=4096)
def _targets_part(
    tale: int, targets: Targets, rivals: tuple[tuple[Text, int], ...], detail: Text
) -> Part:
    """`rivals` has each target's name and crew."""
    label, *second = (
        message("lies-offer-target", who=who, count=str(held)) for who, held in rivals
    )
    question = "lies-offer-which-two" if second else "lies-offer-which-target"
    if second:
        label = message("lies-offer-pair", first=label, second=second[0])
    value = " ".join(map(str, targets))
    return Part("targets", value, message(question, tale=title(tale)), label, detail)


def _answer(state: LiesState, move: LiesMove, voice: Voice) -> Offer:
    teller, tale, stake, copies = state.turn, state.tale, state.numbers.stake, state.numbers.copies
    question = message("lies-offer-is-it-true", who=voice.name(teller), tale=title(tale))
    in_sight = state.discards[tale] + state.hand(move.seat).count(tale)
    cards = title_after(copies, tale)
    detail = message("lies-offer-in-sight", count=in_sight, copies=copies, cards=cards)
    if move.is_pass:
        value, label, stakes = "pass", message("lies-offer-believe"), _prize(state)
    else:
        value, label = "contest", message("lies-offer-contest")
        won = crew(min(stake, state.crew[teller]))
        stakes = message("lies-offer-contest-stakes", crew=won, stake=stake)
    return Offer(move.text, (Part("answer", value, question, label, detail),), label, stakes)


@lru_cache(maxsize=256)
def _sentence(effect: Effect) -> Message:
    return cut_short(effect_sentence(effect), _LONGEST)
