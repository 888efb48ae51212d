"""A seat's moves in The Sunken Crown, worded for a menu."""

from collections.abc import Callable
from functools import cached_property
from typing import Final

from msgspec.structs import replace

from deckhands.games.presenter import Offer, Part, PurseCard, barred
from deckhands.games.sunken_crown import effects, moves, phases
from deckhands.games.sunken_crown.card_text import description, effect_sentence, numbers
from deckhands.games.sunken_crown.cards import NO_CARD, SUNSET, YIKES
from deckhands.games.sunken_crown.challenge import ATTACKER, DEFENDER, attack_odds, attacker_wins
from deckhands.games.sunken_crown.moves import NONE, CrownMove
from deckhands.games.sunken_crown.rules import CrownState
from deckhands.games.sunken_crown.view import CrownView
from deckhands.text.english import capitalised, counted
from deckhands.text.grammar import Voice

# In the order of the menu: its label, its meaning, and why it might be barred.
_KINDS_OF_MOVE: Final = {
    moves.EXPLORES: ("Explore", "Flip cards from one island, up to the member's Draw.", ""),
    moves.STOWS: (
        "Stow",
        "Move hand cards to your boat, where they score and are safe.",
        "Your hand is empty.",
    ),
    moves.ROBS: (
        "Rob",
        "Roll against a rival for one card. Losing costs nothing more.",
        "No rival has a card to take.",
    ),
    moves.HIRES: (
        "Hire",
        "Pay with hand cards for crew from the centre.",
        "No crew that your hand can pay for lay in the centre when this turn began.",
    ),
    moves.EQUIPS: (
        "Equip",
        "Free: a carried card scores, and changes Draw and Skill.",
        "That takes a new carry card in your hand, and a member not yet equipped this turn.",
    ),
    moves.PLAYS: ("Play a boon", "Free: the boon is discarded.", "You have no boon to play now."),
}
_ACTIONS: Final = (moves.EXPLORES, moves.STOWS, moves.ROBS, moves.HIRES)


def offers(state: CrownState, seat: int, voice: Voice) -> list[Offer]:
    return _Offers(state, seat, voice).all()


def purse(state: CrownState, seat: int) -> list[PurseCard]:
    pays, cards = state.book.seats[seat].pays, state.cards
    return [
        PurseCard(pays[card].text, cards[card].id, cards[card].name, cards[card].value)
        for card in sorted(state.hands[seat], key=lambda card: cards[card].value)
    ]


class _Offers:
    def __init__(self, state: CrownState, seat: int, voice: Voice) -> None:
        self._state = state
        self._seat = seat
        self._voice = voice
        self._question = self._first_question()

    def all(self) -> list[Offer]:
        state = self._state
        legal = state.legal_moves(self._seat)
        if state.phase != phases.ACT or self._seat != state.turn:
            return [self._offer(move) for move in legal]
        # Every kind of move is always listed, so that each keeps its place in the menu.
        offers: list[Offer] = []
        for verb in (*_KINDS_OF_MOVE, moves.ENDS):
            found = [self._offer(move) for move in legal if move.verb == verb]
            offers += found or [self._barred(verb)]
        if all(move.verb == moves.ENDS or self._only_looks(move) for move in legal):
            offers[-1] = replace(offers[-1], obvious=True)
        return offers

    def _only_looks(self, move: CrownMove) -> bool:
        """Whether it plays a look boon, the only boon that cannot change this turn."""
        return move.verb == moves.PLAYS and self._state.cards[move.card].effect == effects.LOOK

    def _barred(self, verb: int) -> Offer:
        state = self._state
        tide = "The tide has turned: flip a card first."
        if verb == moves.ENDS:
            return barred(tide, self._choice("end", "End the turn"))
        reason = _KINDS_OF_MOVE[verb][2]
        if verb in _ACTIONS and len(state.spent) == len(state.members[self._seat]):
            reason = "No member has an action left this turn."
        elif verb in _ACTIONS and state.tide:
            reason = tide
        return barred(reason, self._kind(verb))

    def _offer(self, move: CrownMove) -> Offer:
        builders: dict[int, Callable[[CrownMove], Offer]] = {
            moves.EXPLORES: self._explore,
            moves.FLIPS: self._flip,
            moves.PASSES: self._pass,
            moves.HIRES: self._hire,
            moves.PAYS: self._pay,
            moves.ROBS: self._rob,
            moves.STOWS: self._stow,
            moves.EQUIPS: self._equip,
            moves.PLAYS: self._boon,
        }
        return builders.get(move.verb, self._plain)(move)

    def _first_question(self) -> str:
        state = self._state
        if state.challenge is not None:
            attack, defence = state.challenge.total(ATTACKER), state.challenge.total(DEFENDER)
            if self._seat not in (state.turn, state.challenge.seat):
                return f"Attack {attack}, defence {defence}. Play a boon?"
            defends = self._seat == state.challenge.seat
            standing = "losing" if attacker_wins(attack, defence) == defends else "winning"
            score = f"{defence} to {attack}" if defends else f"{attack} to {defence}"
            return f"You are {standing}, {score}. Play a boon?"
        if self._seat != state.turn:
            return "You may play a boon at any time."
        if state.phase == phases.EXPLORE:
            return f"Island {state.island + 1}: {counted(state.left, 'flip')} left. Go on?"
        if state.phase == phases.OFFER:
            crew = state.cards[state.recruit]
            return f"Hire {crew.name} for {crew.value}?"
        if state.phase == phases.PAY:
            return f"Pay {state.due} more for {state.cards[state.recruit].name}."
        if state.phase == phases.STOW:
            return f"You may stow {state.left} more."
        return "What do you do?"

    def _choice(self, value: str, label: str, detail: str = "") -> Part:
        return Part("choice", value, self._question, label, detail)

    def _kind(self, verb: int) -> Part:
        label, detail, _ = _KINDS_OF_MOVE[verb]
        return self._choice(label.lower().split()[-1], label, detail)

    def _action(self, move: CrownMove) -> tuple[Part, ...]:
        """The kind of action, then who takes it if the platoon gives a choice."""
        kind = self._kind(move.verb)
        if len(self._state.members[self._seat]) - len(self._state.spent) == 1:
            return (kind,)
        return kind, self._member("member", f"{kind.label} with whom?", move.actor)

    def _member(self, role: str, question: str, place: int) -> Part:
        state, seat = self._state, self._seat
        carry = state.carried[seat][place]
        detail = f"Draw {state.draw(seat, place)}, Skill {state.skill(seat, place)}"
        if carry != NO_CARD:
            detail += f", carrying {state.cards[carry].name}"
        label = f"{self._name(seat, place)} ({state.draw(seat, place)}/{state.skill(seat, place)})"
        return Part(role, str(place), question, label, f"{detail}.")

    def _name(self, seat: int, place: int) -> str:
        return self._state.cards[self._state.members[seat][place]].name

    def _card(self, role: str, question: str, card: int, verb: str = "") -> Part:
        face = self._state.cards[card]
        return Part(role, face.id, question, f"{verb}{face.name} ({face.value})", description(face))

    def _plain(self, move: CrownMove) -> Offer:
        value, label, stakes = {
            moves.STOPS: ("stop", "Stop", "This action ends."),
            moves.DECLINES: ("decline", "Decline", "The card waits in the centre, for anyone."),
            moves.ENDS: ("end", "End the turn", "Cards in your hand score nothing."),
        }[move.verb]
        return Offer(move.text, (self._choice(value, label),), label, stakes)

    def _pass(self, move: CrownMove) -> Offer:
        state, challenge = self._state, self._state.challenge
        assert challenge is not None
        whose, in_hand = self._voice.whose(challenge.seat), len(state.hands[challenge.seat])
        by_yikes = state.attacking_seat() is None
        if not attacker_wins(challenge.total(ATTACKER), challenge.total(DEFENDER)):
            result = f"the yikes goes to {whose} boat" if by_yikes else "the raid fails"
        elif challenge.for_carry or (by_yikes and not in_hand):
            carry = state.carried[challenge.seat][challenge.place]
            result = (
                "nothing is lost" if carry == NO_CARD else f"{state.cards[carry].name} is taken"
            )
        else:
            cards = min(in_hand, state.numbers.yikes_takes if by_yikes else 1)
            result = f"{whose} hand loses {counted(cards, 'card')}"
        return Offer(move.text, (self._choice("pass", "Pass"),), "Pass", f"As it stands, {result}.")

    def _explore(self, move: CrownMove) -> Offer:
        number, cards = move.island + 1, self._state.islands[move.island]
        label = f"Island {number} ({counted(cards, 'card')})"
        island = Part("island", str(number), "Which island?", label)
        return Offer(
            move.text,
            (*self._action(move), island),
            f"Explore island {number} with {self._name(move.seat, move.actor)}",
            self._next_card(move.island),
        )

    def _flip(self, move: CrownMove) -> Offer:
        choice = self._choice("flip", "Flip another")
        return Offer(move.text, (choice,), choice.label, self._next_card(self._state.island))

    @cached_property
    def _view(self) -> CrownView:
        return self._state.view(self._seat, brief=True)

    def _next_card(self, island: int) -> str:
        if top := self._view.islands[island].top:
            return f"On top is {description(self._state.pack[top])}"
        return self._unseen_card

    @cached_property
    def _unseen_card(self) -> str:
        view, pack = self._view, self._state.pack
        seen = [pack[other.top].kind for other in view.islands if other.top]
        total = sum(view.unseen.values()) - len(seen)
        yikes, sunsets = (
            sum(count for card, count in view.unseen.items() if pack[card].kind == kind)
            - seen.count(kind)
            for kind in (YIKES, SUNSET)
        )
        return f"The next card: {yikes / total:.0%} a yikes, {sunsets / total:.0%} a sunset."

    def _hire(self, move: CrownMove) -> Offer:
        state, crew = self._state, self._state.cards[move.card]
        label = f"Hire {crew.name}"
        if move.actor == NONE:
            parts: tuple[Part, ...] = (self._choice("hire", label, description(crew)),)
        else:
            parts = (*self._action(move), self._card("card", "Hire whom?", move.card))
        stakes = f"Your hand is worth {state.worth(move.seat)}; no change is given."
        if move.place != NONE:
            parts += (self._member("replacing", "Who retires to the boat?", move.place),)
            label += f" in place of {self._name(move.seat, move.place)}"
            stakes = "A member retires to your boat, with any card that they carry."
        return Offer(move.text, parts, label, stakes, price=crew.value)

    def _pay(self, move: CrownMove) -> Offer:
        card = self._card("card", self._question, move.card)
        due = self._state.due - self._state.cards[move.card].value
        stakes = f"That leaves {due} to pay." if due > 0 else "That settles it."
        return Offer(move.text, (card,), f"Pay with {card.label}", stakes)

    def _stow(self, move: CrownMove) -> Offer:
        if move.actor == NONE:
            parts: tuple[Part, ...] = (self._card("card", self._question, move.card, "Stow "),)
            stakes = ""
        else:
            parts = (*self._action(move), self._card("card", "Stow which card first?", move.card))
            draw = self._state.draw(move.seat, move.actor)
            stakes = f"This action stows up to {counted(draw, 'card')}."
        return Offer(move.text, parts, f"Stow {self._state.cards[move.card].name}", stakes)

    def _equip(self, move: CrownMove) -> Offer:
        state, card = self._state, self._state.cards[move.card]
        parts: tuple[Part, ...] = (
            self._kind(move.verb),
            self._card("card", "Which card is to be carried?", move.card),
        )
        if len(state.members[move.seat]) > 1:
            parts += (self._member("member", f"Who carries {card.name}?", move.place),)
        held = state.carried[move.seat][move.place]
        stakes = ""
        if held != NO_CARD:
            stakes = (
                f"{state.cards[held].name} ({numbers(state.cards[held])}) returns to your hand."
            )
        label = f"Give {card.name} to {self._name(move.seat, move.place)}"
        return Offer(move.text, parts, label, stakes)

    def _rob(self, move: CrownMove) -> Offer:
        state, rival = self._state, move.rival
        attack = state.skill(move.seat, move.actor)
        defence = state.skill(rival, state.defender(rival, move.place))
        odds = attack_odds(attack, defence, state.numbers.die)
        if move.place == NONE:
            prize, detail = "hand", self._hand(rival)
        else:
            carry = state.cards[state.carried[rival][move.place]]
            prize, detail = carry.name.removeprefix("The "), description(carry)
        prize = f"{self._voice.whose(rival)} {prize}"
        label = f"{capitalised(prize)} ({odds:.0%})"
        target = Part("target", f"{rival} {move.place}", "Rob what?", label, detail)
        return Offer(
            move.text,
            (*self._action(move), target),
            f"Rob {prize} with {self._name(move.seat, move.actor)}",
            f"Skill {attack} against {defence}: you win {odds:.0%} before boons.",
            odds,
        )

    def _hand(self, seat: int) -> str:
        hand = self._state.hands[seat]
        if len(hand) == 1:
            return description(self._state.cards[hand[0]])
        return (
            f"One of {len(hand)} cards, at random. They are worth {self._state.worth(seat)} in all."
        )

    def _boon(self, move: CrownMove) -> Offer:
        state, boon = self._state, self._state.cards[move.card]
        if state.phase == phases.WINDOW or self._seat != state.turn:
            label = f"Play {boon.name}"
            parts: tuple[Part, ...] = (
                Part("card", boon.id, self._question, label, effect_sentence(boon)),
            )
        else:
            parts = self._kind(move.verb), self._card("card", "Which boon?", move.card)
        if boon.effect in (effects.CALL_OFF, effects.LOOK):
            return Offer(move.text, parts, f"Play {boon.name}")
        target = self._boon_target(move, f"Play {boon.name} on which?")
        return Offer(move.text, (*parts, target), f"Play {boon.name} to {self._purpose(move)}")

    def _purpose(self, move: CrownMove) -> str:
        state, boon = self._state, self._state.cards[move.card]
        if boon.effect == effects.READY:
            return f"ready {state.cards[state.members[self._seat][move.place]].name}"
        if boon.effect == effects.STOW:
            return f"stow {state.cards[move.stowed].name}"
        if boon.effect == effects.TAKE:
            return f"take from {self._voice.whose(move.rival)} hand"
        deed = f"add {boon.amount}" if boon.effect == effects.ADD else "reroll"
        return f"{deed} for {self._fighter(move.side)}"

    def _fighter(self, side: int) -> str:
        state, challenge = self._state, self._state.challenge
        assert challenge is not None
        if side == DEFENDER:
            return self._voice.who(challenge.seat)
        if state.attacking_seat() is None:
            return state.cards[challenge.cards[ATTACKER]].name
        return self._voice.who(state.turn)

    def _boon_target(self, move: CrownMove, question: str) -> Part:
        state, effect, side = self._state, self._state.cards[move.card].effect, move.side
        if effect == effects.READY:
            return self._member("on", question, move.place)
        if effect == effects.STOW:
            return self._card("on", question, move.stowed)
        if effect == effects.TAKE:
            label = capitalised(f"{self._voice.whose(move.rival)} hand")
            return Part("on", str(move.rival), question, label, self._hand(move.rival))
        challenge = state.challenge
        assert challenge is not None
        label = f"{'Defender' if side == DEFENDER else 'Attacker'}: {self._fighter(side)}"
        detail = f"The die shows {challenge.dice[side]}, for a total of {challenge.total(side)}."
        if effect == effects.ADD:
            detail += f" That becomes {challenge.total(side) + state.cards[move.card].amount}."
        return Part("on", str(side), question, label, detail)
