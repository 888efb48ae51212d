"""The choices that the menus of actions and of effects share: a card, a member, a side."""

from deckhands.games.presenter import Part
from deckhands.games.sunken_crown import effects
from deckhands.games.sunken_crown.card_text import description, named
from deckhands.games.sunken_crown.cards import CAPTAIN
from deckhands.games.sunken_crown.challenge import ATTACKER, DEFENDER
from deckhands.games.sunken_crown.effects import Step, place_of, seat_of
from deckhands.games.sunken_crown.position import Position
from deckhands.text.grammar import Voice, sentences
from deckhands.text.message import Message, Text, message
from deckhands.text.user_text import short_name


class MenuParts:
    """Builds them for one seat in one position."""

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

    def is_namesake(self, seat: int, place: int) -> bool:
        """Whether the seat is called after that member, whose name then says whose it is."""
        member = self.state.cards[self.state.members[seat][place]]
        return member.kind == CAPTAIN and str(self.voice.name(seat)) == short_name(member.name)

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
        who, same = self.voice.name(seat), self.is_namesake(seat, place)
        label = message("crown-offer-whose-member", who=who, card=card, same=same)
        return label, self._figures(seat, place)

    def _side(self, step: Step, side: int) -> tuple[Text, Text]:
        challenge = self.state.challenge
        assert challenge is not None
        which = "crown-offer-defender" if side == DEFENDER else "crown-offer-attacker"
        total = challenge.total(side)
        detail: Text = message("crown-offer-die-shows", die=challenge.dice[side], total=total)
        if step.action != effects.REROLL:
            total += step.change
            detail = sentences(detail, message("crown-offer-total-becomes", total=total))
        return message(which, fighter=self.fighter(side)), detail
