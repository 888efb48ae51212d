"""Narrates The Sunken Crown: events as sentences, standings and honours."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import Any, Final

from deckhands.core.events import Event
from deckhands.core.match import Match
from deckhands.games.presenter import Honour, StoryLine, awarded
from deckhands.games.sunken_crown import effects, events
from deckhands.games.sunken_crown.card_text import (
    named,
    numbers,
    pile_name,
    what_it_does,
)
from deckhands.games.sunken_crown.cards import CAPTAIN, KINDS, SUNSET, YIKES, CrownPack
from deckhands.games.sunken_crown.events import Flipped, Plundered, Settled, Taken
from deckhands.games.sunken_crown.position import Position
from deckhands.text.grammar import Voice, and_list, sentences
from deckhands.text.message import Message, Text, message

_USUAL_DURATION: Final = 0.9
_DURATIONS: Final[dict[type[Event], float]] = {
    events.RolledOff: 0.0,
    events.TurnBegan: 0.0,
    events.Stopped: 0.0,
    events.StowingBegan: 0.0,
    events.Passed: 0.0,
    events.Hired: 0.0,
    events.ByHandEnded: 0.0,
    # The card that does these has just been shown, with its effect.
    events.Looked: 0.0,
    events.LookedAtSome: 0.0,
    events.FlipsAdded: 0.0,
    events.Readied: 0.0,
    events.ByHandBegan: 0.0,
    events.Paid: 0.4,
    events.Explored: 0.5,
    events.Flipped: 1.2,
    events.Joined: 1.3,
    events.Equipped: 1.3,
    events.BoonPlayed: 1.3,
    events.PowerUsed: 1.3,
    events.Settled: 1.3,
    events.Plundered: 1.5,
    events.SunSet: 1.5,
    events.BonusMoved: 2.0,  # long enough for the result before it to be read too
    events.Ended: 2.0,
}


def duration(event: Event) -> float:
    match event:
        case Taken(card=None) | Plundered(cards=()):
            return 0.0
    return _DURATIONS.get(type(event), _USUAL_DURATION)


def narrate(match: Match, happened: Sequence[Event], voice: Voice) -> list[StoryLine]:
    assert isinstance(match.pack, CrownPack)
    return _Narrator(match.pack, voice).lines(happened)


class _Narrator:
    def __init__(self, pack: CrownPack, voice: Voice) -> None:
        self._pack = pack
        self._voice = voice
        self._who = voice.name

    def lines(self, happened: Sequence[Any]) -> list[StoryLine]:
        lines = []
        for kind, run in groupby(happened, type):
            if kind is events.RolledOff:
                lines.append(self._roll_off(list(run)))
            elif kind is events.Passed:
                who = self._voice.names([event.seat for event in run])
                lines.append(StoryLine(message("crown-log-passes", who=who), "quiet"))
            else:
                for event in run:
                    if line := _LINE_FOR[kind](self, event):
                        lines.append(line)
        return lines

    def _roll_off(self, rolls: Sequence[events.RolledOff]) -> StoryLine:
        rounds: list[dict[int, Message]] = [{}]
        for roll in rolls:
            if roll.seat in rounds[-1]:
                rounds.append({})
            rounds[-1][roll.seat] = _with_number(self._who(roll.seat), roll.die)
        first, *later = (tuple(one.values()) for one in rounds)
        again = (message("crown-log-roll-off-again", rolls=one) for one in later)
        return StoryLine(sentences(message("crown-log-roll-off", rolls=first), *again), "quiet")

    def _name(self, card: str) -> Text:
        return named(self._pack[card])

    def _member(self, seat: int, card: str) -> Message:
        if self._pack[card].kind == CAPTAIN:
            return message("crown-log-captain", who=self._who(seat))
        return message("crown-log-member", who=self._who(seat), card=self._name(card))

    def _actor(self, seat: int, card: str) -> Text:
        """A captain acts under the seat's own name."""
        return self._who(seat) if self._pack[card].kind == CAPTAIN else self._member(seat, card)

    def _turn_began(self, event: events.TurnBegan) -> StoryLine:
        turn = message("crown-log-turn", who=self._who(event.seat))
        return StoryLine(sentences(turn, message("crown-log-tide")) if event.tide else turn, "turn")

    def _explored(self, event: events.Explored) -> StoryLine:
        who = self._actor(event.seat, event.member)
        return StoryLine(message("crown-log-explores", who=who, island=event.island + 1))

    def _flipped(self, event: events.Flipped) -> StoryLine | None:
        card = self._pack[event.card]
        if card.kind == SUNSET:
            return None
        name = named(card)
        if card.kind == YIKES:
            yikes = message("crown-log-yikes", card=name, numbers=numbers(card))
            return StoryLine(yikes, "notable")
        who, kind = self._who(event.seat), KINDS[card.kind]
        finds = message("crown-log-finds", who=who, card=name, kind=kind, value=card.value)
        is_news = event.seat == self._voice.you
        return StoryLine(sentences(finds, what_it_does(card)) if is_news else finds)

    def _stopped(self, event: events.Stopped) -> StoryLine:
        return StoryLine(message("crown-log-stops", who=self._who(event.seat)), "quiet")

    def _sun_set(self, event: events.SunSet) -> StoryLine:
        last = self._pack.numbers.sunsets
        return StoryLine(message("crown-log-sunset", sunsets=event.sunsets, last=last), "notable")

    def _left_in_centre(self, event: events.LeftInCentre) -> StoryLine:
        why = "crown-log-not-hired" if event.declined else "crown-log-costs-too-much"
        return StoryLine(message(why, card=self._name(event.card)), "quiet")

    def _hired(self, event: events.Hired) -> StoryLine:
        who = self._who(event.seat)
        return StoryLine(message("crown-log-hires", who=who, card=self._name(event.card)))

    def _paid(self, event: events.Paid) -> StoryLine:
        who, card = self._who(event.seat), self._pack[event.card]
        pays = message("crown-log-pays", who=who, card=named(card), value=card.value)
        return StoryLine(pays, "quiet")

    def _joined(self, event: events.Joined) -> StoryLine:
        joins = message("crown-log-joins", who=self._who(event.seat), card=self._name(event.card))
        if event.replaced is None:
            return StoryLine(joins)
        old = self._name(event.replaced)
        if event.carry:
            retires = message("crown-log-retires-with", card=old, carry=self._name(event.carry))
        else:
            retires = message("crown-log-retires", card=old)
        return StoryLine(sentences(joins, retires))

    def _stowed(self, event: events.Stowed) -> StoryLine:
        who, card = self._who(event.seat), self._pack[event.card]
        return StoryLine(message("crown-log-stows", who=who, card=named(card), points=card.points))

    def _equipped(self, event: events.Equipped) -> StoryLine:
        member, card = self._member(event.seat, event.member), self._name(event.card)
        if not event.returned:
            return StoryLine(message("crown-log-carries", member=member, card=card))
        returned = self._name(event.returned)
        return StoryLine(
            message("crown-log-carries-instead", member=member, card=card, returned=returned)
        )

    def _robbery_began(self, event: events.RobberyBegan) -> StoryLine:
        who, victim = self._actor(event.seat, event.member), self._who(event.victim)
        if self._pack.numbers.plunder:
            raids = message("crown-log-raids-all", who=who, victim=victim)
        elif event.carry:
            card = self._name(event.carry)
            raids = message("crown-log-raids-carry", who=who, victim=victim, card=card)
        else:
            raids = message("crown-log-raids-hand", who=who, victim=victim)
        return StoryLine(raids, "notable")

    def _rolled(self, event: events.Rolled) -> StoryLine:
        die, skill, boons = event.die, event.skill, event.boons
        total = die + skill + boons
        if boons:
            which = "crown-log-sum-with-boons" if boons > 0 else "crown-log-sum-less-boons"
            roll = message(which, die=die, skill=skill, boons=abs(boons), total=total)
        else:
            roll = message("crown-log-sum", die=die, skill=skill, total=total)
        if event.seat is None:
            return StoryLine(message("crown-log-yikes-rolls", sum=roll))
        who = self._actor(event.seat, event.card)
        return StoryLine(message("crown-log-rolls", who=who, sum=roll))

    def _boon_played(self, event: events.BoonPlayed) -> StoryLine:
        boon = self._pack[event.card]
        who, card = self._who(event.seat), named(boon)
        if boon.effect.basic == effects.ADD:
            text = message(
                f"crown-log-adds-to-{event.side}",
                who=who,
                card=card,
                amount=boon.effect.first_step.amount,
            )
        elif boon.effect.basic == effects.REROLL:
            text = message(f"crown-log-rerolls-{event.side}", who=who, card=card)
        elif boon.effect.basic == effects.CALL_OFF:
            text = message("crown-log-calls-off", who=who, card=card)
        elif event.member is not None:
            member = self._member(event.seat, event.member)
            text = message("crown-log-readies", who=who, card=card, member=member)
        else:
            text = message("crown-log-plays", who=who, card=card)
        return StoryLine(text, "notable")

    def _settled(self, event: events.Settled) -> StoryLine:
        if event.attacking_seat is None:
            return StoryLine(self._yikes_result(event))
        attack, defence = event.attack, event.defence
        who = self._who(event.attacking_seat if event.attacker_won else event.defending_seat)
        if attack == defence:
            return StoryLine(message("crown-log-raid-ties", who=who))
        result = "crown-log-robber-wins" if event.attacker_won else "crown-log-raid-fails"
        return StoryLine(message(result, who=who, attack=attack, defence=defence))

    def _yikes_result(self, event: events.Settled) -> Message:
        attack, defence = event.attack, event.defence
        if event.attacker_won:
            return message("crown-log-yikes-wins", attack=attack, defence=defence)
        who, yikes = self._who(event.defending_seat), self._pack[event.attacker]
        card, points = named(yikes), yikes.points
        if attack == defence:
            return message("crown-log-yikes-ties", who=who, card=card, points=points)
        return message(
            "crown-log-yikes-beaten",
            who=who,
            card=card,
            points=points,
            attack=attack,
            defence=defence,
        )

    def _bonus_moved(self, event: events.BonusMoved) -> StoryLine:
        who, bonus = self._voice.names(event.seats), self._pack.numbers.yikes_bonus
        return StoryLine(message("crown-log-bonus", who=who, bonus=bonus))

    def _taken(self, event: events.Taken) -> StoryLine:
        if event.card is None:
            return StoryLine(message("crown-log-nothing-to-take"))
        card, victim = self._name(event.card), self._who(event.victim)
        if event.seat is None:
            return StoryLine(message("crown-log-yikes-takes", card=card, victim=victim))
        who = self._who(event.seat)
        return StoryLine(message("crown-log-takes", who=who, card=card, victim=victim))

    def _stowing_began(self, event: events.StowingBegan) -> StoryLine:
        who = self._who(event.seat)
        return StoryLine(message("crown-log-may-stow", who=who, cards=event.cards), "quiet")

    def _lair_made(self, event: events.LairMade) -> StoryLine:
        card = self._name(event.card)
        return StoryLine(message("crown-log-lair", card=card, island=event.island + 1), "notable")

    def _lair_entered(self, event: events.LairEntered) -> StoryLine:
        who, card = self._actor(event.seat, event.member), self._name(event.card)
        text = message("crown-log-enters-lair", who=who, card=card, island=event.island + 1)
        return StoryLine(text, "notable")

    def _lair_taken(self, event: events.LairTaken) -> StoryLine:
        opens = message("crown-log-island-opens", island=event.island + 1)
        if not event.hoard:
            return StoryLine(opens)
        who, cards = self._who(event.seat), and_list([*map(self._name, event.hoard)])
        return StoryLine(sentences(message("crown-log-hoard", who=who, cards=cards), opens))

    def _lairs_washed_away(self, event: events.LairsWashedAway) -> StoryLine:
        return StoryLine(message("crown-log-lairs-washed-away"), "notable")

    def _plundered(self, event: events.Plundered) -> StoryLine:
        if not event.cards:
            return StoryLine(message("crown-log-nothing-to-take"))
        who, cards = self._who(event.seat), and_list([*map(self._name, event.cards)])
        points = sum(self._pack[card].points for card in event.cards)
        return StoryLine(message("crown-log-plunders", who=who, cards=cards, points=points))

    def _looked(self, event: events.Looked) -> StoryLine:
        who = self._who(event.seat)
        if event.tops is None:
            return StoryLine(message("crown-log-looks", who=who))
        return self._sees(event.seat, enumerate(event.tops))

    def _sees(self, seat: int, tops: Iterable[tuple[int, str | None]]) -> StoryLine:
        seen = [
            message("crown-log-top", card=self._name(top), island=island + 1)
            for island, top in tops
            if top
        ]
        return StoryLine(message("crown-log-sees", who=self._who(seat), tops=and_list(seen)))

    def _power_used(self, event: events.PowerUsed) -> StoryLine:
        who, card = self._who(event.seat), self._name(event.card)
        return StoryLine(message("crown-log-power", who=who, card=card), "notable")

    def _roll_changed(self, event: events.RollChanged) -> StoryLine:
        change = f"{event.change:+}".replace("-", "\u2212")
        return StoryLine(message(f"crown-log-change-for-{event.side}", change=change))

    def _called_off(self, event: events.CalledOff) -> StoryLine:
        return StoryLine(message("crown-log-called-off"))

    def _readied(self, event: events.Readied) -> StoryLine:
        return StoryLine(message("crown-log-ready", member=self._member(event.seat, event.member)))

    def _tired(self, event: events.Tired) -> StoryLine:
        return StoryLine(message("crown-log-tired", member=self._member(event.seat, event.member)))

    def _discarded(self, event: events.Discarded) -> StoryLine:
        who, card = self._who(event.seat), self._name(event.card)
        return StoryLine(message("crown-log-discards", who=who, card=card))

    def _flips_added(self, event: events.FlipsAdded) -> StoryLine:
        who = self._who(event.seat)
        return StoryLine(message("crown-log-more-flips", who=who, flips=event.flips))

    def _looked_at_some(self, event: events.LookedAtSome) -> StoryLine:
        if event.tops is not None:
            return self._sees(event.seat, zip(event.islands, event.tops, strict=True))
        who, islands = self._who(event.seat), and_list([str(at + 1) for at in event.islands])
        count = len(event.islands)
        return StoryLine(message("crown-log-looks-at-some", who=who, islands=islands, count=count))

    def _tops_swapped(self, event: events.TopsSwapped) -> StoryLine:
        who, (one, other) = self._who(event.seat), event.islands
        return StoryLine(message("crown-log-swaps", who=who, one=one + 1, other=other + 1))

    def _by_hand_began(self, event: events.ByHandBegan) -> StoryLine:
        return StoryLine(message("crown-log-by-hand", who=self._who(event.seat), text=event.text))

    def _moved_by_hand(self, event: events.MovedByHand) -> StoryLine:
        source, to = (pile_name(pile, self._voice) for pile in (event.source, event.to))
        card = self._name(event.card)
        return StoryLine(message("crown-log-moved", card=card, source=source, to=to))

    def _turned_up(self, event: events.TurnedUp) -> StoryLine:
        card, island = self._pack[event.card], event.island + 1
        which = "crown-log-sunset-stays" if card.kind == SUNSET else "crown-log-turned-up"
        return StoryLine(message(which, card=named(card), island=island))

    def _by_hand_ended(self, event: events.ByHandEnded) -> StoryLine:
        return StoryLine(message("crown-log-by-hand-done", who=self._who(event.seat)), "quiet")

    def _ended(self, event: events.Ended) -> StoryLine:
        who, points = self._voice.names(event.winners), event.scores[event.winners[0]]
        return StoryLine(message("crown-log-wins", who=who, points=points), "end")


_LINE_FOR: Final[dict[type[Event], Callable[[_Narrator, Any], StoryLine | None]]] = {
    events.TurnBegan: _Narrator._turn_began,
    events.Explored: _Narrator._explored,
    events.Flipped: _Narrator._flipped,
    events.Stopped: _Narrator._stopped,
    events.SunSet: _Narrator._sun_set,
    events.LeftInCentre: _Narrator._left_in_centre,
    events.Hired: _Narrator._hired,
    events.Paid: _Narrator._paid,
    events.Joined: _Narrator._joined,
    events.Stowed: _Narrator._stowed,
    events.Equipped: _Narrator._equipped,
    events.RobberyBegan: _Narrator._robbery_began,
    events.Rolled: _Narrator._rolled,
    events.BoonPlayed: _Narrator._boon_played,
    events.Settled: _Narrator._settled,
    events.BonusMoved: _Narrator._bonus_moved,
    events.Taken: _Narrator._taken,
    events.StowingBegan: _Narrator._stowing_began,
    events.LairMade: _Narrator._lair_made,
    events.LairEntered: _Narrator._lair_entered,
    events.LairTaken: _Narrator._lair_taken,
    events.LairsWashedAway: _Narrator._lairs_washed_away,
    events.Plundered: _Narrator._plundered,
    events.Looked: _Narrator._looked,
    events.PowerUsed: _Narrator._power_used,
    events.RollChanged: _Narrator._roll_changed,
    events.CalledOff: _Narrator._called_off,
    events.Readied: _Narrator._readied,
    events.Tired: _Narrator._tired,
    events.Discarded: _Narrator._discarded,
    events.FlipsAdded: _Narrator._flips_added,
    events.LookedAtSome: _Narrator._looked_at_some,
    events.TopsSwapped: _Narrator._tops_swapped,
    events.ByHandBegan: _Narrator._by_hand_began,
    events.MovedByHand: _Narrator._moved_by_hand,
    events.TurnedUp: _Narrator._turned_up,
    events.ByHandEnded: _Narrator._by_hand_ended,
    events.Ended: _Narrator._ended,
}


def _with_number(who: Text, number: int) -> Message:
    return message("crown-log-seat-number", who=who, number=number)


def honours(events: Sequence[Event]) -> list[Honour]:
    flips = [event.seat for event in events if isinstance(event, Flipped)]
    thefts: list[Taken | Plundered] = [one for one in events if isinstance(one, Taken) and one.card]
    thefts += [one for one in events if isinstance(one, Plundered) for _ in one.cards]
    slayers = [
        event.defending_seat
        for event in events
        if isinstance(event, Settled) and event.attacking_seat is None and not event.attacker_won
    ]
    thieves = [theft.seat for theft in thefts if theft.seat is not None]
    return [
        *_honour("explorer", flips),
        *_honour("slayer", slayers),
        *_honour("thief", thieves),
        *_honour("victim", [theft.victim for theft in thefts]),
    ]


def _honour(name: str, deeds: Sequence[int]) -> list[Honour]:
    return awarded(
        message(f"crown-log-honour-{name}"),
        deeds,
        lambda times: message(f"crown-log-honour-{name}-deeds", times=times),
    )


def standings(state: Position, voice: Voice) -> Message:
    scores = (_with_number(voice.name(seat), score) for seat, score in enumerate(state.scores()))
    return message("crown-log-standings", scores=tuple(scores))
