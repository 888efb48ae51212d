"""A seat's moves in The Sunken Crown, worded for a menu."""

from collections.abc import Callable
from functools import cached_property
from itertools import compress
from typing import Final

from msgspec.structs import replace

from deckhands.games.presenter import Offer, Part, PurseCard, barred
from deckhands.games.sunken_crown import effects, moves, phases
from deckhands.games.sunken_crown.card_text import (
    description,
    named,
    named_without_article,
    numbers,
    what_it_does,
)
from deckhands.games.sunken_crown.cards import NO_CARD, SUNSET, YIKES
from deckhands.games.sunken_crown.challenge import ATTACKER, DEFENDER, attack_odds, attacker_wins
from deckhands.games.sunken_crown.effect_offers import EffectOffers, aim_question, play_label
from deckhands.games.sunken_crown.menu_parts import MenuParts
from deckhands.games.sunken_crown.moves import NONE, CrownMove
from deckhands.games.sunken_crown.rules import CrownState
from deckhands.text.grammar import Voice
from deckhands.text.message import Message, Text, message

# In the order of the menu.
_KINDS_OF_MOVE: Final = {
    moves.EXPLORES: "explore",
    moves.STOWS: "stow",
    moves.ROBS: "rob",
    moves.HIRES: "hire",
    moves.EQUIPS: "equip",
    moves.PLAYS: "boon",
    moves.USES: "power",
}
_PLAIN_MOVES: Final = {
    moves.STOPS: ("stop", message("crown-offer-stop"), message("crown-offer-stop-stakes")),
    moves.DECLINES: (
        "decline",
        message("crown-offer-decline"),
        message("crown-offer-decline-stakes"),
    ),
    moves.ENDS: ("end", message("crown-offer-end"), message("crown-offer-end-stakes")),
}
_ACTIONS: Final = (moves.EXPLORES, moves.STOWS, moves.ROBS, moves.HIRES)


def offers(state: CrownState, seat: int, voice: Voice) -> list[Offer]:
    if state.resolving is None:
        return _Offers(state, seat, voice).all()
    offer = EffectOffers(MenuParts(state, seat, voice), state.resolving).offer
    return [offer(move) for move in state.legal_moves(seat)]


def purse(state: CrownState, seat: int) -> list[PurseCard]:
    pays, cards = state.book.seats[seat].pays, state.cards
    return [
        PurseCard(pays[card].text, cards[card].id, named(cards[card]), cards[card].value)
        for card in sorted(state.hands[seat], key=lambda card: cards[card].value)
    ]


class _Offers:
    def __init__(self, state: CrownState, seat: int, voice: Voice) -> None:
        self._state = state
        self._seat = seat
        self._voice = voice
        self._parts = MenuParts(state, seat, voice)
        self._question = self._first_question()
        self._members = [self._parts.name(card) for card in state.members[seat]]
        self._actions: dict[tuple[int, int], tuple[Part, ...]] = {}  # many offers share each

    def all(self) -> list[Offer]:
        state = self._state
        legal = state.legal_moves(self._seat)
        if state.phase != phases.ACT or self._seat != state.turn:
            return [self._offer(move) for move in legal]
        # Every kind of move but a power is always listed, so that each keeps its place in the menu.
        offers: list[Offer] = []
        for verb in (*_KINDS_OF_MOVE, moves.ENDS):
            found = [self._offer(move) for move in legal if move.verb == verb]
            offers += found if found or verb == moves.USES else [self._barred(verb)]
        if all(move.verb == moves.ENDS or self._only_looks(move) for move in legal):
            offers[-1] = replace(offers[-1], obvious=True)
        return offers

    def _only_looks(self, move: CrownMove) -> bool:
        """Whether it plays a look boon, the only boon that cannot change this turn."""
        return (
            move.verb == moves.PLAYS and self._state.cards[move.card].effect.basic == effects.LOOK
        )

    def _barred(self, verb: int) -> Offer:
        state = self._state
        if verb == moves.ENDS:
            end = self._choice("end", message("crown-offer-end"))
            return barred(message("crown-offer-tide"), end)
        if verb in _ACTIONS and len(state.spent) == len(state.members[self._seat]):
            reason: Text = message("crown-offer-all-spent")
        elif verb in _ACTIONS and state.tide:
            reason = message("crown-offer-tide")
        elif verb == moves.EXPLORES:
            reason = ""  # the last sunset ends the game before the islands are empty
        else:
            reason = message(f"crown-offer-kind-{_KINDS_OF_MOVE[verb]}-barred")
        return barred(reason, self._kind(verb))

    def _offer(self, move: CrownMove) -> Offer:
        return _BUILDERS.get(move.verb, _Offers._plain)(self, move)

    def _first_question(self) -> Message:
        state = self._state
        if state.challenge is not None:
            attack, defence = state.challenge.total(ATTACKER), state.challenge.total(DEFENDER)
            if self._seat not in (state.turn, state.challenge.seat):
                return message("crown-offer-ask-bystander", attack=attack, defence=defence)
            defends = self._seat == state.challenge.seat
            own, other = (defence, attack) if defends else (attack, defence)
            if attacker_wins(attack, defence) == defends:
                return message("crown-offer-ask-losing", own=own, other=other)
            return message("crown-offer-ask-winning", own=own, other=other)
        if self._seat != state.turn:
            return message("crown-offer-ask-any-time")
        if state.phase == phases.EXPLORE:
            return message("crown-offer-ask-flip", island=state.island + 1, flips=state.left)
        if state.phase == phases.OFFER:
            crew = state.cards[state.recruit]
            return message("crown-offer-ask-hire", card=named(crew), cost=crew.value)
        if state.phase == phases.PAY:
            return message(
                "crown-offer-ask-pay", card=self._parts.name(state.recruit), due=state.due
            )
        if state.phase == phases.STOW:
            return message("crown-offer-ask-stow", cards=state.left)
        return message("crown-offer-ask-action")

    def _choice(self, value: str, label: Text, detail: Text = "") -> Part:
        return Part("choice", value, self._question, label, detail)

    def _kind(self, verb: int) -> Part:
        kind = _KINDS_OF_MOVE[verb]
        label = message(f"crown-offer-kind-{kind}")
        plunders = verb == moves.ROBS and self._state.numbers.plunder
        detail = "crown-offer-plunder-detail" if plunders else f"crown-offer-kind-{kind}-detail"
        return self._choice(kind, label, message(detail))

    def _action(self, move: CrownMove) -> tuple[Part, ...]:
        """The kind of action, then who takes it if the platoon gives a choice."""
        key = move.verb, move.actor
        if key not in self._actions:
            parts = [self._kind(move.verb)]
            if len(self._state.members[self._seat]) - len(self._state.spent) != 1:
                question = message(f"crown-offer-kind-{_KINDS_OF_MOVE[move.verb]}-member")
                parts.append(self._parts.member("member", question, move.actor))
            self._actions[key] = tuple(parts)
        return self._actions[key]

    def _plain(self, move: CrownMove) -> Offer:
        state, (value, label, stakes) = self._state, _PLAIN_MOVES[move.verb]
        if state.phase == phases.STOW:
            label = message("crown-offer-stop-stowing")
        elif state.stows_on_stop:
            label = message("crown-offer-stop-and-stow")
            stakes = message("crown-offer-stop-and-stow-stakes", cards=state.unused_flips)
        return Offer(move.text, (self._choice(value, label),), label, stakes)

    def _pass(self, move: CrownMove) -> Offer:
        choice = self._choice("pass", message("crown-offer-pass"))
        return Offer(move.text, (choice,), choice.label, self._as_it_stands())

    def _as_it_stands(self) -> Message:
        state, challenge = self._state, self._state.challenge
        assert challenge is not None
        who, in_hand = self._voice.name(challenge.seat), len(state.hands[challenge.seat])
        by_yikes = state.attacking_seat() is None
        if not attacker_wins(challenge.total(ATTACKER), challenge.total(DEFENDER)):
            if by_yikes:
                return message("crown-offer-pass-yikes-loses", who=who)
            return message("crown-offer-pass-raid-fails")
        if state.numbers.plunder and not by_yikes:
            points = state.points(state.loot_of(challenge.seat, challenge.place))
            return message("crown-offer-pass-plundered", points=points)
        if challenge.for_carry or (by_yikes and not in_hand):
            carry = state.carried[challenge.seat][challenge.place]
            if carry == NO_CARD:
                return message("crown-offer-pass-nothing-lost")
            return message("crown-offer-pass-carry-lost", card=self._parts.name(carry))
        cards = min(in_hand, state.numbers.yikes_takes if by_yikes else 1)
        return message("crown-offer-pass-hand-loses", who=who, cards=cards)

    def _explore(self, move: CrownMove) -> Offer:
        if self._state.lairs[move.island]:
            return self._enter_lair(move)
        number, cards = move.island + 1, self._state.islands[move.island]
        label = message("crown-offer-island", island=number, cards=cards)
        island = Part("island", str(number), message("crown-offer-which-island"), label)
        return Offer(
            move.text,
            (*self._action(move), island),
            message("crown-offer-explore", island=number, member=self._members[move.actor]),
            self._next_card(move.island),
        )

    def _enter_lair(self, move: CrownMove) -> Offer:
        state, number = self._state, move.island + 1
        yikes, *hoard = state.lairs[move.island]
        attack, defence = state.cards[yikes].skill, state.defence(move.seat, move.actor)
        chance, card = 1 - attack_odds(attack, defence, state.numbers.die), self._parts.name(yikes)
        odds, member = _percent(chance), self._members[move.actor]
        points, worth = state.cards[yikes].points, state.points(hoard)
        label = message("crown-offer-lair", island=number, card=card, odds=odds)
        island = Part("island", str(number), message("crown-offer-which-island"), label)
        return Offer(
            move.text,
            (*self._action(move), island),
            message("crown-offer-enter-lair", island=number, card=card, member=member),
            message("crown-offer-lair-stakes", card=card, odds=odds, points=points, worth=worth),
            chance,
        )

    def _flip(self, move: CrownMove) -> Offer:
        choice = self._choice("flip", message("crown-offer-flip"))
        return Offer(move.text, (choice,), choice.label, self._next_card(self._state.island))

    def _next_card(self, island: int) -> Message:
        if (top := self._state.top_seen_by(self._seat, island)) != NO_CARD:
            return message("crown-offer-on-top", description=description(self._state.cards[top]))
        return self._unseen_card

    @cached_property
    def _unseen_card(self) -> Message:
        """Only how many of each card are left is used, which everyone knows."""
        state, unseen = self._state, self._state.unfixed.copy()
        for island, top in enumerate(state.tops):
            if top != NO_CARD and state.top_seen_by(self._seat, island) == NO_CARD:
                unseen[top] += 1
        kinds = [card.kind for card in state.cards]
        yikes, sunsets = (
            _percent(sum(compress(unseen, [one == kind for one in kinds])) / sum(unseen))
            for kind in (YIKES, SUNSET)
        )
        return message("crown-offer-next-card", yikes=yikes, sunset=sunsets)

    def _hire(self, move: CrownMove) -> Offer:
        state, crew = self._state, self._state.cards[move.card]
        label = message("crown-offer-hire", card=named(crew))
        if move.actor == NONE:
            parts: tuple[Part, ...] = (self._choice("hire", label, description(crew)),)
        else:
            whom = self._parts.card("card", message("crown-offer-hire-whom"), move.card)
            parts = (*self._action(move), whom)
        if move.place == NONE:
            stakes = message("crown-offer-hire-stakes", worth=state.worth(move.seat))
        else:
            parts += (
                self._parts.member("replacing", message("crown-offer-who-retires"), move.place),
            )
            old = self._members[move.place]
            label = message("crown-offer-replace", card=named(crew), member=old)
            stakes = message("crown-offer-replace-stakes")
        return Offer(move.text, parts, label, stakes, price=crew.value)

    def _pay(self, move: CrownMove) -> Offer:
        card = self._state.cards[move.card]
        due = self._state.due - card.value
        return Offer(
            move.text,
            (self._parts.card("card", self._question, move.card),),
            message("crown-offer-pay", card=named(card), value=card.value),
            message("crown-offer-pay-leaves", due=due)
            if due > 0
            else message("crown-offer-pay-settles"),
        )

    def _stow(self, move: CrownMove) -> Offer:
        label = message("crown-offer-stow", card=self._parts.name(move.card))
        if move.actor == NONE:
            card = self._parts.card("card", self._question, move.card, "crown-offer-stow-card")
            return Offer(move.text, (card,), label)
        card = self._parts.card("card", message("crown-offer-stow-which"), move.card)
        stakes = message("crown-offer-stow-stakes", cards=self._state.draw(move.seat, move.actor))
        return Offer(move.text, (*self._action(move), card), label, stakes)

    def _equip(self, move: CrownMove) -> Offer:
        state, card = self._state, self._parts.name(move.card)
        parts: tuple[Part, ...] = (
            self._kind(move.verb),
            self._parts.card("card", message("crown-offer-equip-which"), move.card),
        )
        if len(self._members) > 1:
            question = message("crown-offer-equip-whom", card=card)
            parts += (self._parts.member("member", question, move.place),)
        label = message("crown-offer-equip", card=card, member=self._members[move.place])
        if (held := state.carried[move.seat][move.place]) == NO_CARD:
            return Offer(move.text, parts, label)
        old = state.cards[held]
        stakes = message("crown-offer-equip-stakes", card=named(old), numbers=numbers(old))
        return Offer(move.text, parts, label, stakes)

    def _rob(self, move: CrownMove) -> Offer:
        state, rival = self._state, move.rival
        attack, defence = state.robbery(move.actor, rival, move.place)
        chance = attack_odds(attack, defence, state.numbers.die)
        who, member, odds = self._voice.name(rival), self._members[move.actor], _percent(chance)
        detail: Text
        if state.numbers.plunder:
            loot, card = (
                state.loot_of(rival, move.place),
                self._parts.name(state.members[rival][move.place]),
            )
            detail = message("crown-offer-loot", cards=len(loot), points=state.points(loot))
            same = self._parts.is_namesake(rival, move.place)
            prize = message("crown-offer-rival-member", who=who, card=card, same=same, odds=odds)
            label = message("crown-offer-plunder", who=who, card=card, same=same, member=member)
        elif move.place == NONE:
            detail = self._parts.hand(rival)
            prize = message("crown-offer-rival-hand", who=who, odds=odds)
            label = message("crown-offer-rob-hand", who=who, member=member)
        else:
            carry = state.cards[state.carried[rival][move.place]]
            card, detail = named_without_article(carry), description(carry)
            prize = message("crown-offer-rival-carry", who=who, card=card, odds=odds)
            label = message("crown-offer-rob-carry", who=who, card=card, member=member)
        question = message("crown-offer-rob-what")
        target = Part("target", f"{rival} {move.place}", question, prize, detail)
        stakes = message("crown-offer-rob-stakes", attack=attack, defence=defence, odds=odds)
        return Offer(move.text, (*self._action(move), target), label, stakes, chance)

    def _play(self, move: CrownMove) -> Offer:
        state, card, is_boon = self._state, self._state.cards[move.card], move.verb == moves.PLAYS
        label = message("crown-offer-play" if is_boon else "crown-offer-use", card=named(card))
        role = "card" if is_boon else "power"
        parts: tuple[Part, ...]
        if state.phase == phases.WINDOW or self._seat != state.turn:
            parts = (Part(role, card.id, self._question, label, what_it_does(card)),)
        elif is_boon:
            which = message("crown-offer-which-boon")
            parts = self._kind(move.verb), self._parts.card(role, which, move.card)
        else:
            which = message("crown-offer-which-power")
            power = Part(role, card.id, which, named(card), what_it_does(card))
            parts = self._kind(move.verb), power
        if move.picks != effects.NO_PICK:
            question = aim_question(named(card), card.effect.first_step, 0)
            parts += (self._parts.aim(card.effect.first_step, move.aim, question, is_a_play=True),)
        return Offer(move.text, parts, play_label(self._parts, move))


_BUILDERS: Final[dict[int, Callable[[_Offers, CrownMove], Offer]]] = {
    moves.EXPLORES: _Offers._explore,
    moves.FLIPS: _Offers._flip,
    moves.PASSES: _Offers._pass,
    moves.HIRES: _Offers._hire,
    moves.PAYS: _Offers._pay,
    moves.ROBS: _Offers._rob,
    moves.STOWS: _Offers._stow,
    moves.EQUIPS: _Offers._equip,
    moves.PLAYS: _Offers._play,
    moves.USES: _Offers._play,
}


def _percent(chance: float) -> int:
    return round(chance * 100)
