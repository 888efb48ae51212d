"""The moves of an effect, worded for a menu: its aims and options, and cards moved by hand."""

from collections.abc import Callable

from deckhands.games.presenter import Offer, Part
from deckhands.games.sunken_crown import effects, moves
from deckhands.games.sunken_crown.card_text import description, named, pile_name
from deckhands.games.sunken_crown.challenge import ATTACKER, DEFENDER
from deckhands.games.sunken_crown.effect_text import option_clause, step_clause
from deckhands.games.sunken_crown.effects import Step, place_of, seat_of
from deckhands.games.sunken_crown.moves import CrownMove
from deckhands.games.sunken_crown.piles import Pile
from deckhands.games.sunken_crown.position import Position
from deckhands.games.sunken_crown.resolution import UNCHOSEN, Resolution
from deckhands.text.grammar import Voice, as_label, sentences
from deckhands.text.message import Message, Text, message


class Parts:
    """Builds the choices that actions and effects have in common."""

    def __init__(self, state: Position, seat: int, voice: Voice) -> None:
        self.state, self.seat, self.voice = state, seat, voice

    def name(self, card: int) -> Text:
        return named(self.state.cards[card])

    def card(self, role: str, question: Text, card: int, label: str = "crown-offer-card") -> Part:
        face = self.state.cards[card]
        text = message(label, card=named(face), value=face.value)
        return Part(role, face.id, question, text, description(face))

    def member(self, role: str, question: Text, place: int) -> Part:
        state, seat = self.state, self.seat
        draw, skill = state.draw(seat, place), state.skill(seat, place)
        name = self.name(state.members[seat][place])
        label = message("crown-offer-member", member=name, draw=draw, skill=skill)
        return Part(role, str(place), question, label, self._figures(seat, place))

    def hand(self, seat: int) -> Text:
        hand = self.state.hands[seat]
        if len(hand) == 1:
            return description(self.state.cards[hand[0]])
        return message("crown-offer-hand-detail", cards=len(hand), worth=self.state.worth(seat))

    def fighter(self, side: int) -> Text:
        state, challenge = self.state, self.state.challenge
        assert challenge is not None
        if side == DEFENDER:
            return self.voice.name(challenge.seat)
        if state.attacking_seat() is None:
            return self.name(challenge.cards[ATTACKER])
        return self.voice.name(state.turn)

    def aim(self, step: Step, aim: int, question: Text, is_a_play: bool) -> Part:
        """What a step is aimed at. In the move that plays it, most have the role `on`."""
        if step.picks == effects.CARD:
            return self.card("on" if is_a_play else "card", question, aim)
        if step.action == effects.READY:
            return self.member("on" if is_a_play else "member", question, place_of(aim))
        if step.picks == effects.MEMBER:
            return Part("aim", str(aim), question, *self._rivals_member(aim))
        if step.picks == effects.ISLAND:
            return Part("aim", str(aim), question, *self.island(aim))
        role = "on" if is_a_play else "aim"
        if step.picks == effects.SEAT:
            label = message("crown-offer-hand", who=self.voice.name(aim))
            return Part(role, str(aim), question, label, self.hand(aim))
        return Part(role, str(aim), question, *self._side(step, aim))

    def island(self, island: int) -> tuple[Text, Text]:
        state = self.state
        label = message("crown-offer-island", island=island + 1, cards=state.islands[island])
        if self.seat not in state.lookers[island]:
            return label, ""
        top = description(state.cards[state.tops[island]])
        return label, message("crown-offer-on-top", description=top)

    def _figures(self, seat: int, place: int) -> Message:
        state, carry = self.state, self.state.id_of(self.state.carried[seat][place])
        draw, skill = state.draw(seat, place), state.skill(seat, place)
        if carry is None:
            return message("crown-offer-member-detail", draw=draw, skill=skill)
        card = named(state.pack[carry])
        return message("crown-offer-member-carrying", draw=draw, skill=skill, card=card)

    def _rivals_member(self, member: int) -> tuple[Text, Text]:
        seat, place = seat_of(member), place_of(member)
        card = self.name(self.state.members[seat][place])
        label = message("crown-offer-whose-member", who=self.voice.name(seat), card=card)
        return label, self._figures(seat, place)

    def _side(self, step: Step, side: int) -> tuple[Text, Text]:
        challenge = self.state.challenge
        assert challenge is not None
        which = "crown-offer-defender" if side == DEFENDER else "crown-offer-attacker"
        total = challenge.total(side)
        detail: Text = message("crown-offer-die-shows", die=challenge.dice[side], total=total)
        if step.action != effects.REROLL:
            total += step.amount if step.action == effects.ADD else -step.amount
            detail = sentences(detail, message("crown-offer-total-becomes", total=total))
        return message(which, fighter=self.fighter(side)), detail


def play_label(parts: Parts, move: CrownMove) -> Message:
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


class EffectOffers:
    """The offers of the seat that is in the middle of an effect."""

    def __init__(self, parts: Parts, now: Resolution) -> None:
        self._parts, self._state, self._now = parts, parts.state, now
        card = parts.name(now.card)
        self._question = message("crown-offer-ask-option", card=card)
        if now.source is not None:
            self._question = message("crown-offer-ask-where", card=parts.name(now.picked[0]))
        elif now.option != UNCHOSEN:
            step, is_by_hand = step_clause(now.step), now.step.action == effects.BY_HAND
            self._question = message(
                "crown-offer-ask-by-hand" if is_by_hand else "crown-offer-ask-aim",
                card=card,
                step=step,
                text=now.step.text,
                number=now.done + 1,
                count=now.step.times,
            )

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
        if move.pile == self._now.source:
            return (Part("pile", str(move.pile), self._question, message("crown-offer-put-back")),)
        return (self._pile(move.pile),)

    def _turn_up(self, move: CrownMove) -> tuple[Part, ...]:
        label, detail = message("crown-offer-turn-up"), message("crown-offer-turn-up-detail")
        question, island = message("crown-offer-which-island"), self._parts.island(move.island)
        return (
            Part("pile", "islands", self._question, label, detail),
            Part("aim", str(move.island), question, *island),
        )

    def _pile(self, pile: Pile | None) -> Part:
        assert pile is not None
        label = as_label(pile_name(pile, self._parts.voice))
        return Part("pile", str(pile), self._question, label)
