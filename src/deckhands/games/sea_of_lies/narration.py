"""Narrates Sea of Lies: events as sentences, standings, honours, and lines for tellers to say."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import Any, Final

from deckhands.core.events import Event
from deckhands.core.match import Match
from deckhands.games.presenter import Honour, StoryLine, awarded
from deckhands.games.sea_of_lies import events
from deckhands.games.sea_of_lies.card_text import aimed_effect, crew, holder_name
from deckhands.games.sea_of_lies.cards import Character
from deckhands.games.sea_of_lies.events import Contested, Revealed, Told
from deckhands.games.sea_of_lies.kinds import KINDS, TALES, title, title_after
from deckhands.games.sea_of_lies.moves import FINISHES, LiesMove
from deckhands.games.sea_of_lies.position import Position
from deckhands.text.grammar import Voice, and_list, sentences
from deckhands.text.message import Message, message

_STORIES_TO_A_TALE: Final = 8

BY_HAND_STORIES: Final = (message("lies-story-by-hand"),)
STORIES: Final = {
    KINDS[tale]: tuple(
        message(f"lies-story-{KINDS[tale]}-{at + 1}") for at in range(_STORIES_TO_A_TALE)
    )
    for tale in TALES
}

_OPENING: Final = 3.0  # seconds in which players learn who they are
_DURATIONS: Final[dict[type[Event], float]] = {
    events.Contested: 0.7,
    events.Revealed: 1.5,
    events.CrewMoved: 0.9,
    events.ExtraTurnGranted: 0.7,
    events.Looked: 0.8,
    events.Swapped: 0.9,
    events.HogwashHanded: 0.9,
    events.Flipped: 0.8,
    events.ExcludedRevealed: 0.9,
    events.Reshuffled: 0.7,
    events.Won: 2.0,
}


def duration(event: Event) -> float:
    """A claim takes none, so that nothing delays the contest."""
    if isinstance(event, events.Dealt):
        return _OPENING if event.seat == 0 else 0.0
    if isinstance(event, events.CrewMoved) and not event.amount:
        return 0.0
    return _DURATIONS.get(type(event), 0.0)


def narrate(match: Match, happened: Sequence[Event], voice: Voice) -> list[StoryLine]:
    assert isinstance(match.state, Position)
    return _Narrator(match.state.cast, voice).lines(happened)


class _Narrator:
    def __init__(self, cast: Sequence[Character], voice: Voice) -> None:
        self._cast = cast
        self._voice = voice
        self._name = voice.name

    def lines(self, happened: Sequence[Any]) -> list[StoryLine]:
        lines = []
        for kind, run in groupby(happened, type):
            if kind is events.Burned:
                lines.append(StoryLine(_burned([event.card for event in run]), "quiet"))
            elif kind is events.Passed:
                lines.append(StoryLine(self._believed([event.seat for event in run]), "quiet"))
            else:
                for event in run:
                    if line := _LINE_FOR[kind](self, event):
                        lines.append(line)
        return lines

    def _believed(self, seats: Sequence[int]) -> Message:
        if len(seats) > 2:
            return message("lies-log-many-believed", count=len(seats))
        return message("lies-log-believed", who=self._voice.names(seats))

    def _excluded(self, event: events.Excluded) -> StoryLine:
        if event.card is None:
            return StoryLine(message("lies-log-excluded"), "quiet")
        return StoryLine(message("lies-log-excluded-shown", card=title(event.card)), "quiet")

    def _reshuffled(self, event: events.Reshuffled) -> StoryLine:
        return StoryLine(message("lies-log-reshuffled", count=event.cards), "notable")

    def _dealt(self, event: events.Dealt) -> StoryLine | None:
        if event.card is None:
            return None
        who = self._name(event.seat)
        return StoryLine(message("lies-log-dealt", who=who, card=title(event.card)), "quiet")

    def _turn_began(self, event: events.TurnBegan) -> StoryLine:
        who = self._name(event.seat)
        if event.card is None:
            return StoryLine(message("lies-log-turn", who=who), "turn")
        return StoryLine(message("lies-log-turn-and-draw", who=who, card=title(event.card)), "turn")

    def _told(self, event: events.Told) -> StoryLine:
        who, tale, effect = self._name(event.seat), title(event.tale), self._effect(event)
        if event.card is None:
            return StoryLine(message("lies-log-told", who=who, tale=tale, effect=effect))
        card = title(event.card)
        return StoryLine(
            message("lies-log-told-shown", who=who, card=card, tale=tale, effect=effect)
        )

    def _contested(self, event: events.Contested) -> StoryLine:
        return StoryLine(message("lies-log-contested", who=self._name(event.seat)), "notable")

    def _revealed(self, event: events.Revealed) -> StoryLine:
        verdict = "lies-log-truth" if event.card == event.tale else "lies-log-lie"
        return StoryLine(message(verdict, card=title(event.card)), "notable")

    def _crew_moved(self, event: events.CrewMoved) -> StoryLine | None:
        source, to = holder_name(event.source, self._voice), holder_name(event.to, self._voice)
        if event.cause == "by-hand":
            moved = message("lies-log-by-hand-moved", count=event.amount, source=source, to=to)
            return StoryLine(moved, "notable")
        if not event.amount:
            return None
        amount = crew(event.amount)
        if not isinstance(event.to, int):
            if isinstance(event.source, int):
                return StoryLine(message("lies-log-loses", who=source, crew=amount))
            return StoryLine(message("lies-log-main-deck-gains", crew=amount), "quiet")
        if isinstance(event.source, int):
            how = "lies-log-wins-stake" if event.cause == "stake" else "lies-log-steals"
            return StoryLine(message(how, who=to, crew=amount, whom=source))
        how = "lies-log-takes-main-deck" if event.source == "main-deck" else "lies-log-gains"
        return StoryLine(message(how, who=to, crew=amount))

    def _extra_turn(self, event: events.ExtraTurnGranted) -> StoryLine:
        return StoryLine(message("lies-log-extra-turn", who=self._name(event.seat)))

    def _looked(self, event: events.Looked) -> StoryLine:
        who, whom = self._name(event.seat), self._name(event.target)
        if event.card is None:
            return StoryLine(message("lies-log-looked", who=who, whom=whom))
        card = title(event.card)
        return StoryLine(message("lies-log-looked-shown", who=who, whom=whom, card=card))

    def _swapped(self, event: events.Swapped) -> StoryLine:
        who, whom = self._name(event.seat), self._name(event.target)
        if event.gave is None or event.got is None:
            return StoryLine(message("lies-log-swapped", who=who, whom=whom))
        gave, got = title(event.gave), title(event.got)
        return StoryLine(message("lies-log-swapped-shown", who=who, whom=whom, gave=gave, got=got))

    def _hogwash_handed(self, event: events.HogwashHanded) -> StoryLine:
        whom, card = self._name(event.target), title(event.discarded)
        return StoryLine(message("lies-log-hogwash-handed", whom=whom, card=card))

    def _flipped(self, event: events.Flipped) -> StoryLine:
        return StoryLine(message("lies-log-flipped", card=title(event.card)))

    def _excluded_revealed(self, event: events.ExcludedRevealed) -> StoryLine:
        result = "lies-log-revealed" if event.takes_effect else "lies-log-revealed-idle"
        return StoryLine(message(result, card=title(event.card)))

    def _aimed(self, event: events.Aimed) -> StoryLine:
        who = self._name(event.seat)
        return StoryLine(message("lies-log-aimed", who=who, effect=self._effect(event)))

    def _by_hand_began(self, event: events.ByHandBegan) -> StoryLine:
        who = self._name(event.seat)
        return StoryLine(message("lies-log-by-hand", who=who, text=event.text), "notable")

    def _by_hand_ended(self, event: events.ByHandEnded) -> StoryLine:
        outcome = "lies-log-by-hand-done" if event.moves else "lies-log-by-hand-idle"
        return StoryLine(message(outcome, who=self._name(event.seat)))

    def _copied(self, event: events.Copied) -> StoryLine:
        who, whom = self._name(event.seat), self._name(event.target)
        return StoryLine(message("lies-log-copied", who=who, whom=whom))

    def _fizzled(self, event: events.Fizzled) -> StoryLine:
        return StoryLine(message(f"lies-log-fizzled-{event.step}"))

    def _won(self, event: events.Won) -> StoryLine:
        won = message("lies-log-won", who=self._name(event.seat), crew=crew(event.crew))
        if event.second is None:
            return StoryLine(won, "end")
        second = message("lies-log-second", who=self._name(event.second))
        return StoryLine(sentences(won, second), "end")

    def _effect(self, event: events.Told | events.Aimed) -> Message:
        tale = KINDS.index(event.tale)
        return aimed_effect(self._cast, event.seat, tale, event.choices, event.targets, self._voice)


_LINE_FOR: Final[dict[type[Event], Callable[[_Narrator, Any], StoryLine | None]]] = {
    events.Excluded: _Narrator._excluded,
    events.Reshuffled: _Narrator._reshuffled,
    events.Dealt: _Narrator._dealt,
    events.TurnBegan: _Narrator._turn_began,
    events.Told: _Narrator._told,
    events.Contested: _Narrator._contested,
    events.Revealed: _Narrator._revealed,
    events.CrewMoved: _Narrator._crew_moved,
    events.ExtraTurnGranted: _Narrator._extra_turn,
    events.Looked: _Narrator._looked,
    events.Swapped: _Narrator._swapped,
    events.HogwashHanded: _Narrator._hogwash_handed,
    events.Flipped: _Narrator._flipped,
    events.ExcludedRevealed: _Narrator._excluded_revealed,
    events.Aimed: _Narrator._aimed,
    events.ByHandBegan: _Narrator._by_hand_began,
    events.ByHandEnded: _Narrator._by_hand_ended,
    events.Copied: _Narrator._copied,
    events.Fizzled: _Narrator._fizzled,
    events.Won: _Narrator._won,
}


def _burned(cards: Sequence[str]) -> Message:
    piles = [
        message("lies-log-pile", count=count, cards=title_after(count, kind))
        for kind, count in enumerate(map(cards.count, KINDS))
        if count
    ]
    return message("lies-log-burned", cards=and_list(piles))


def honours(events: Sequence[Event]) -> list[Honour]:
    liars, catchers, honest, doubters = (list[int]() for _ in range(4))
    contester = None
    for event in events:
        if isinstance(event, Told | Contested):
            contester = event.seat if isinstance(event, Contested) else None
        elif isinstance(event, Revealed) and event.card == event.tale:
            honest.append(event.seat)
            doubters += [] if contester is None else [contester]
        elif isinstance(event, Revealed):
            liars += [event.seat] if contester is None else []
            catchers += [] if contester is None else [contester]
    return [
        *_honour("lies-honour-liar", "lies-honour-liar-times", liars),
        *_honour("lies-honour-catcher", "lies-honour-catcher-times", catchers),
        *_honour("lies-honour-honest", "lies-honour-honest-times", honest),
        *_honour("lies-honour-doubter", "lies-honour-doubter-times", doubters),
    ]


def _honour(title_id: str, times_id: str, deeds: Sequence[int]) -> list[Honour]:
    return awarded(message(title_id), deeds, lambda count: message(times_id, count=count))


def standings(state: Position, voice: Voice) -> Message:
    scores = tuple(
        message("lies-standing", who=voice.name(seat), count=str(count))
        for seat, count in enumerate(state.crew)
    )
    return message("lies-standings", scores=scores)


def stories_for(move: LiesMove) -> tuple[Message, ...]:
    if move.verb == FINISHES:
        return BY_HAND_STORIES
    tale = move.tale
    return STORIES[KINDS[tale]] if tale in TALES else ()
