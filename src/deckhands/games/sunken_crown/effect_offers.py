"""The moves of an effect, worded for a menu: its aims and options, and cards moved by hand."""

from collections.abc import Callable

from deckhands.games.presenter import Offer, Part
from deckhands.games.sunken_crown import effects, moves
from deckhands.games.sunken_crown.card_text import pile_name
from deckhands.games.sunken_crown.effect_text import option_clause, step_clause
from deckhands.games.sunken_crown.effects import Step, place_of
from deckhands.games.sunken_crown.menu_parts import MenuParts
from deckhands.games.sunken_crown.moves import CrownMove
from deckhands.games.sunken_crown.piles import CENTRE, DISCARDS, Pile
from deckhands.games.sunken_crown.resolution import UNCHOSEN, Resolution
from deckhands.text.grammar import as_label
from deckhands.text.message import Message, Text, message


def play_label(parts: MenuParts, move: CrownMove) -> Message:
    """For playing a boon or using a power, with what it is aimed at."""
    effect, card = parts.state.cards[move.card].effect, parts.name(move.card)
    if effect.basic == effects.READY:
        member = parts.name(parts.state.members[move.seat][place_of(move.aim)])
        return message("crown-offer-play-to-ready", card=card, member=member)
    if effect.basic == effects.STOW:
        return message("crown-offer-play-to-stow", card=card, stowed=parts.name(move.aim))
    if effect.basic == effects.TAKE:
        return message("crown-offer-play-to-take", card=card, who=parts.voice.name(move.aim))
    if effect.basic == effects.REROLL:
        return message("crown-offer-play-to-reroll", card=card, fighter=parts.fighter(move.aim))
    if effect.basic == effects.ADD:
        fighter, amount = parts.fighter(move.aim), effect.first_step.amount
        return message("crown-offer-play-to-add", card=card, fighter=fighter, amount=amount)
    play = message("crown-offer-use" if move.verb == moves.USES else "crown-offer-play", card=card)
    if move.picks == effects.NO_PICK:
        return play
    aim = parts.aim(effect.first_step, move.aim, "", is_a_play=True).label
    return message("crown-offer-aimed", play=play, aim=aim)


def aim_question(card: Text, step: Step, done: int) -> Message:
    """Above the aims of a step, which has been aimed `done` times so far."""
    words = step_clause(step)
    return message("crown-offer-ask-aim", card=card, step=words, number=done + 1, count=step.times)


class EffectOffers:
    """The offers of the seat that is in the middle of an effect."""

    def __init__(self, parts: MenuParts, now: Resolution) -> None:
        self._parts, self._state, self._now = parts, parts.state, now
        card = parts.name(now.card)
        self._question = message("crown-offer-ask-option", card=card)
        if now.held is not None:
            self._question = message("crown-offer-ask-where", card=parts.name(now.held[0]))
        elif now.option != UNCHOSEN and now.step.action == effects.BY_HAND:
            self._question = message("crown-offer-ask-by-hand", card=card, text=now.step.text)
        elif now.option != UNCHOSEN:
            self._question = aim_question(card, now.step, now.done)

    def offer(self, move: CrownMove) -> Offer:
        builders: dict[int, Callable[[CrownMove], tuple[Part, ...]]] = {
            moves.CHOOSES: self._choice,
            moves.PICKS: self._pick,
            moves.PUTS: self._put,
            moves.TURNS_UP: self._turn_up,
        }
        parts = builders.get(move.verb, self._finish)(move)
        return Offer(move.text, parts, parts[-1].label)

    def _choice(self, move: CrownMove) -> tuple[Part, ...]:
        if move.picks != effects.OPTION:
            return (self._parts.aim(self._now.step, move.aim, self._question, is_a_play=False),)
        label = as_label(option_clause(self._now.effect.options[move.aim]))
        return (Part("option", str(move.aim + 1), self._question, label),)

    def _finish(self, move: CrownMove) -> tuple[Part, ...]:
        value = "stop" if move.verb == moves.STOPS else "done"
        return (Part("choice", value, self._question, message(f"crown-offer-{value}")),)

    def _pick(self, move: CrownMove) -> tuple[Part, ...]:
        card = self._parts.card("card", message("crown-offer-move-which"), move.card)
        return self._pile(move.pile), card

    def _put(self, move: CrownMove) -> tuple[Part, ...]:
        if self._now.held is not None and move.pile == self._now.held[1]:
            return (Part("pile", str(move.pile), self._question, message("crown-offer-put-back")),)
        pile = move.pile
        if pile is None or pile in (CENTRE, DISCARDS):
            return (self._pile(pile),)
        who = as_label(self._parts.voice.name(pile.seat))
        return Part("seat", str(pile.seat), self._question, who), self._pile(pile)

    def _turn_up(self, move: CrownMove) -> tuple[Part, ...]:
        label, detail = message("crown-offer-turn-up"), message("crown-offer-turn-up-detail")
        question, island = message("crown-offer-which-island"), self._parts.island(move.island)
        return (
            Part("pile", "islands", self._question, label, detail),
            Part("aim", str(move.island), question, *island),
        )

    def _pile(self, pile: Pile | None) -> Part:
        assert pile is not None
        parts = self._parts
        member = self._state.members[pile.seat][pile.at] if pile.kind == "member" else None
        label = as_label(pile_name(pile, parts.voice))
        detail = "" if member is None else parts.name(member)
        return Part("pile", str(pile), self._question, label, detail)
