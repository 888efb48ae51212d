"""Narrates The Sunken Crown: events as sentences, standings and honours."""

from collections.abc import Iterator, Sequence
from functools import singledispatchmethod
from itertools import groupby

from deckhands.core.events import Event
from deckhands.core.match import Match
from deckhands.games.presenter import Honour, StoryLine, honour, story_line
from deckhands.games.sunken_crown import effects, events
from deckhands.games.sunken_crown.card_text import effect_sentence, numbers
from deckhands.games.sunken_crown.cards import BOON, CAPTAIN, KINDS, SUNSET, YIKES, CrownPack
from deckhands.games.sunken_crown.events import Flipped, Settled, Taken
from deckhands.games.sunken_crown.position import Position
from deckhands.text.english import counted, listed
from deckhands.text.grammar import Voice


def narrate(match: Match, happened: Sequence[Event], voice: Voice) -> list[StoryLine]:
    assert isinstance(match.pack, CrownPack)
    return list(_Narrator(match.pack, voice).lines(happened))


class _Narrator:
    def __init__(self, pack: CrownPack, voice: Voice) -> None:
        self._pack = pack
        self._voice = voice

    def lines(self, happened: Sequence[Event]) -> Iterator[StoryLine]:
        voice = self._voice
        for _, group in groupby(happened, type):
            run = list(group)
            if rolls := [event for event in run if isinstance(event, events.RolledOff)]:
                yield self._roll_off(rolls)
            elif passed := [event.seat for event in run if isinstance(event, events.Passed)]:
                yield story_line(f"{voice.all_do(passed, 'pass')}.", "quiet")
            else:
                yield from filter(None, map(self._word, run))

    def _roll_off(self, rolls: Sequence[events.RolledOff]) -> StoryLine:
        text, rolled = "rolls for the first turn:", set[int]()
        for roll in rolls:
            if roll.seat in rolled:
                text, rolled = f"{text[:-1]}. Those tied roll again:", set()
            rolled.add(roll.seat)
            text += f" {self._voice.who(roll.seat)} {roll.die},"
        return story_line(f"{text[:-1]}.", "quiet")

    def _name(self, card: str) -> str:
        return self._pack[card].name

    def _member(self, seat: int, card: str) -> str:
        whose = self._voice.whose(seat)
        return f"{whose} {'captain' if self._pack[card].kind == CAPTAIN else self._name(card)}"

    def _member_does(self, seat: int, card: str, verb: str) -> str:
        """A captain acts under the seat's own name."""
        if self._pack[card].kind == CAPTAIN:
            return self._voice.does(seat, verb)
        return f"{self._member(seat, card)} {verb}s"

    @singledispatchmethod
    def _word(self, event: Event) -> StoryLine | None:
        raise NotImplementedError(type(event))

    @_word.register
    def _turn_began(self, event: events.TurnBegan) -> StoryLine:
        tide = " The tide has turned: a card must be flipped." if event.tide else ""
        return story_line(f"{self._voice.whose(event.seat)} turn.{tide}", "turn")

    @_word.register
    def _explored(self, event: events.Explored) -> StoryLine:
        explores = self._member_does(event.seat, event.member, "explore")
        return story_line(f"{explores} island {event.island + 1}.")

    @_word.register
    def _flipped(self, event: events.Flipped) -> StoryLine | None:
        card = self._pack[event.card]
        if card.kind == SUNSET:
            return None
        if card.kind == YIKES:
            return story_line(f"yikes! {card.name} ({numbers(card)}).", "notable")
        finds = self._voice.does(event.seat, "find")
        is_news = card.kind == BOON and event.seat == self._voice.you
        effect = f" {effect_sentence(card)}" if is_news else ""
        return story_line(f"{finds} {card.name} ({KINDS[card.kind]}: {numbers(card)}).{effect}")

    @_word.register
    def _stopped(self, event: events.Stopped) -> StoryLine:
        return story_line(f"{self._voice.does(event.seat, 'stop')}.", "quiet")

    @_word.register
    def _sun_set(self, event: events.SunSet) -> StoryLine:
        return story_line(f"sunset {event.sunsets} of {self._pack.numbers.sunsets}!", "notable")

    @_word.register
    def _left_in_centre(self, event: events.LeftInCentre) -> StoryLine:
        why = "is not hired" if event.declined else "costs too much"
        return story_line(f"{self._name(event.card)} {why}, and waits in the centre.", "quiet")

    @_word.register
    def _hired(self, event: events.Hired) -> StoryLine:
        return story_line(f"{self._voice.does(event.seat, 'hire')} {self._name(event.card)}.")

    @_word.register
    def _paid(self, event: events.Paid) -> StoryLine:
        card = self._pack[event.card]
        pays = self._voice.does(event.seat, "pay")
        return story_line(f"{pays} with {card.name} ({card.value}).", "quiet")

    @_word.register
    def _joined(self, event: events.Joined) -> StoryLine:
        text = f"{self._name(event.card)} joins {self._voice.whose(event.seat)} platoon."
        if event.replaced is not None:
            carry = f" with {self._name(event.carry)}" if event.carry else ""
            text += f" {self._name(event.replaced)} retires to the boat{carry}."
        return story_line(text)

    @_word.register
    def _stowed(self, event: events.Stowed) -> StoryLine:
        card = self._pack[event.card]
        return story_line(f"{self._voice.does(event.seat, 'stow')} {card.name} (+{card.points}).")

    @_word.register
    def _equipped(self, event: events.Equipped) -> StoryLine:
        member = self._member(event.seat, event.member)
        instead = f" instead of {self._name(event.returned)}" if event.returned else ""
        return story_line(f"{member} now carries {self._name(event.card)}{instead}.")

    @_word.register
    def _robbery_began(self, event: events.RobberyBegan) -> StoryLine:
        goes = self._member_does(event.seat, event.member, "raid")
        prize = self._name(event.carry) if event.carry else "a card"
        return story_line(f"{goes} {self._voice.who(event.victim)} for {prize}!", "notable")

    @_word.register
    def _rolled(self, event: events.Rolled) -> StoryLine:
        if event.seat is None:
            rolls = "the yikes rolls"
        else:
            rolls = self._member_does(event.seat, event.card, "roll")
        boons = f" + {event.boons} boons" if event.boons else ""
        total = event.die + event.skill + event.boons
        return story_line(f"{rolls} {event.die} + {event.skill} Skill{boons} = {total}.")

    @_word.register
    def _boon_played(self, event: events.BoonPlayed) -> StoryLine:
        boon = self._pack[event.card]
        result = ""
        if boon.effect == effects.ADD:
            result = f": +{boon.amount} to the {event.side}"
        elif boon.effect == effects.REROLL:
            result = f": the {event.side} rolls again"
        elif boon.effect == effects.CALL_OFF:
            result = ": the challenge is off"
        elif event.member is not None:
            result = f": {self._member(event.seat, event.member)} is ready again"
        return story_line(f"{self._voice.does(event.seat, 'play')} {boon.name}{result}.", "notable")

    @_word.register
    def _settled(self, event: events.Settled) -> StoryLine:
        voice, robber = self._voice, event.attacking_seat
        if event.attacker_won:
            wins = "the yikes wins" if robber is None else voice.does(robber, "win")
            return story_line(f"{wins}, {event.attack} to {event.defence}.")
        tie = event.defence == event.attack
        score = "on a tie" if tie else f"{event.defence} to {event.attack}"
        if robber is not None:
            return story_line(f"{voice.does(event.defending_seat, 'fight')} off the raid, {score}.")
        yikes, boat = self._pack[event.attacker], voice.whose(event.defending_seat)
        return story_line(
            f"{yikes.name} is beaten, {score}, and goes to {boat} boat (+{yikes.points})."
        )

    @_word.register
    def _bonus_moved(self, event: events.BonusMoved) -> StoryLine:
        holds = self._voice.all_do(event.seats, "hold")
        return story_line(
            f"{holds} the most yikes: +{self._pack.numbers.yikes_bonus} while it lasts."
        )

    @_word.register
    def _taken(self, event: events.Taken) -> StoryLine:
        voice = self._voice
        if event.card is None:
            return story_line("but there is nothing to take.")
        takes = "the yikes takes" if event.seat is None else voice.does(event.seat, "take")
        return story_line(f"{takes} {self._name(event.card)} from {voice.who(event.victim)}.")

    @_word.register
    def _looked(self, event: events.Looked) -> StoryLine:
        looks = f"{self._voice.does(event.seat, 'look')} at the islands"
        if event.tops is None:
            return story_line(f"{looks}.")
        tops = [f"{self._name(top)} on {at}" for at, top in enumerate(event.tops, 1) if top]
        return story_line(f"{looks}: {listed(tops)}.")

    @_word.register
    def _ended(self, event: events.Ended) -> StoryLine:
        points = counted(event.scores[event.winners[0]], "point")
        each = " each" if len(event.winners) > 1 else ""
        return story_line(f"{self._voice.all_do(event.winners, 'win')} with {points}{each}!", "end")


def honours(events: Sequence[Event]) -> list[Honour]:
    flips = [event.seat for event in events if isinstance(event, Flipped)]
    thefts = [event for event in events if isinstance(event, Taken) and event.card]
    slayers = [
        event.defending_seat
        for event in events
        if isinstance(event, Settled) and event.attacking_seat is None and not event.attacker_won
    ]
    thieves = [theft.seat for theft in thefts if theft.seat is not None]
    return [
        *honour("Keenest explorer", flips, "card flipped", "cards flipped"),
        *honour("Monster slayer", slayers, "yikes beaten", "yikes beaten"),
        *honour("Lightest fingers", thieves, "card stolen", "cards stolen"),
        *honour("Worst luck", [theft.victim for theft in thefts], "card lost", "cards lost"),
    ]


def standings(state: Position, voice: Voice) -> str:
    scores = [f"{voice.who(seat)} {score}" for seat, score in enumerate(state.scores())]
    return f"Points: {', '.join(scores)}."
