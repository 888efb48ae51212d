"""Narrates Sea of Lies: events as sentences, standings, honours, and lines for tellers to say."""

from collections.abc import Iterator, Sequence
from functools import singledispatchmethod
from itertools import groupby
from typing import Final

from deckhands.core.events import Event
from deckhands.core.match import Match
from deckhands.games.presenter import Honour, StoryLine, honour, story_line
from deckhands.games.sea_of_lies import events
from deckhands.games.sea_of_lies.card_text import aimed_effect, holder_name
from deckhands.games.sea_of_lies.cards import Character
from deckhands.games.sea_of_lies.events import Contested, Revealed, Told
from deckhands.games.sea_of_lies.kinds import KINDS, TALES, TITLES
from deckhands.games.sea_of_lies.moves import FINISHES, LiesMove
from deckhands.games.sea_of_lies.position import Position
from deckhands.text.english import capitalised, counted, listed
from deckhands.text.grammar import Voice

_FIZZLES = {
    "hand-hogwash": "no Hogwash is in the discards, so no card changes hands.",
    "exclude": "only one card is left to draw, so none is excluded.",
    "reveal": "the excluded pile is empty, so nothing is revealed.",
}

STORIES: Final = {
    "feat": (
        "I arm-wrestled a kraken. All eight arms.",
        "I rowed us out of a hurricane with a soup ladle.",
        "I caught a cannonball and sent it back with a note.",
        "I once swam to the horizon. Twice.",
        "I stared down a shark until it apologised.",
        "I took a galleon alone, before breakfast.",
        "I held the mast up for three days with one hand.",
        "I tied a whirlpool in a reef knot.",
    ),
    "rumor": (
        "Someone here gets seasick in the bath.",
        "I hear that eyepatch is only for show.",
        "Someone has been watering the grog.",
        "I know who sends birthday cards to the navy.",
        "One of us buried the treasure and lost the map.",
        "They say that beard is glued on.",
        "Ask who was asleep when we hit the reef.",
        "Someone here pays their harbour fees. On time.",
    ),
    "secret": (
        "The figurehead whispers to me at night.",
        "I know what knocks on the hull at midnight.",
        "My shadow jumped ship in Tortuga.",
        "The old captain still walks the lower deck.",
        "There is one more of us at supper than at roll call.",
        "The fog follows me. I feed it.",
        "I drowned once. It did not suit me.",
        "My compass points at whoever goes overboard next.",
    ),
}


def narrate(match: Match, happened: Sequence[Event], voice: Voice) -> list[StoryLine]:
    assert isinstance(match.state, Position)
    return list(_Narrator(match.state.cast, voice).lines(happened))


class _Narrator:
    def __init__(self, cast: Sequence[Character], voice: Voice) -> None:
        self._cast = cast
        self._voice = voice

    def lines(self, happened: Sequence[Event]) -> Iterator[StoryLine]:
        for _, group in groupby(happened, type):
            run = list(group)
            if burned := [event.card for event in run if isinstance(event, events.Burned)]:
                piles = [_cards(burned.count(kind), kind) for kind in KINDS if kind in burned]
                yield story_line(f"discarded from the pile: {listed(piles)}.", "quiet")
            elif passed := [event.seat for event in run if isinstance(event, events.Passed)]:
                believe = self._voice.all_do(passed, "believe")
                if len(passed) > 2:
                    believe = f"{len(passed)} pirates believe"
                yield story_line(f"{believe} it.", "quiet")
            else:
                yield from filter(None, map(self._word, run))

    @singledispatchmethod
    def _word(self, event: Event) -> StoryLine | None:
        raise NotImplementedError(type(event))

    @_word.register
    def _excluded(self, event: events.Excluded) -> StoryLine:
        card = f" (a {TITLES[event.card]})" if event.card else ""
        return story_line(f"a card is excluded unseen{card}.", "quiet")

    @_word.register
    def _reshuffled(self, event: events.Reshuffled) -> StoryLine:
        cards = counted(event.cards, "card")
        return story_line(f"the discards are shuffled into a new draw pile of {cards}.", "notable")

    @_word.register
    def _dealt(self, event: events.Dealt) -> StoryLine | None:
        if event.card is None:
            return None
        return story_line(f"{self._voice.does(event.seat, 'get')} a {TITLES[event.card]}.", "quiet")

    @_word.register
    def _turn_began(self, event: events.TurnBegan) -> StoryLine:
        voice = self._voice
        drawn = capitalised(voice.does(event.seat, "draw"))
        draws = f" {drawn} a {TITLES[event.card]}." if event.card else ""
        return story_line(f"{voice.whose(event.seat)} turn.{draws}", "turn")

    @_word.register
    def _told(self, event: events.Told) -> StoryLine:
        voice = self._voice
        claim = f"a {TITLES[event.tale]}, to {self._effect(event)}."
        if event.card is None:
            return story_line(f"{voice.does(event.seat, 'claim')} {claim}")
        verb = "claim" if event.seat == voice.you else "claims"
        return story_line(
            f"{voice.does(event.seat, 'lay')} down a {TITLES[event.card]} and {verb} {claim}"
        )

    @_word.register
    def _contested(self, event: events.Contested) -> StoryLine:
        return story_line(f'{self._voice.does(event.seat, "contest")}: "Liar!"', "notable")

    @_word.register
    def _revealed(self, event: events.Revealed) -> StoryLine:
        verdict = "the truth." if event.card == event.tale else "a lie!"
        return story_line(f"it is a {TITLES[event.card]}: {verdict}", "notable")

    @_word.register
    def _crew_moved(self, event: events.CrewMoved) -> StoryLine | None:
        voice, source, to = self._voice, event.source, event.to
        crew = f"{event.amount or 'no'} crew"
        if event.cause == "by-hand":
            between = f"from {holder_name(source, voice)} to {holder_name(to, voice)}"
            return story_line(
                f"by hand, {crew} {'goes' if event.amount == 1 else 'go'} {between}.", "notable"
            )
        if not isinstance(to, int):
            if isinstance(source, int):
                return story_line(f"{voice.does(source, 'lose')} {crew}.")
            return story_line(f"the Main Deck gains {crew}.", "quiet") if event.amount else None
        if isinstance(source, int):
            verb = "win" if event.cause == "stake" else "steal"
            return story_line(f"{voice.does(to, verb)} {crew} from {voice.who(source)}.")
        if source == "main-deck":
            return story_line(f"{voice.does(to, 'take')} {crew} from the Main Deck.")
        return story_line(f"{voice.does(to, 'gain')} {crew}.")

    @_word.register
    def _extra_turn(self, event: events.ExtraTurnGranted) -> StoryLine:
        return story_line(f"{self._voice.does(event.seat, 'get')} an extra turn.")

    @_word.register
    def _looked(self, event: events.Looked) -> StoryLine:
        voice = self._voice
        card = f": a {TITLES[event.card]}" if event.card else ""
        return story_line(
            f"{voice.does(event.seat, 'look')} at {voice.whose(event.target)} card{card}."
        )

    @_word.register
    def _swapped(self, event: events.Swapped) -> StoryLine:
        voice = self._voice
        swaps, rival = voice.does(event.seat, "swap"), voice.who(event.target)
        if event.gave is None or event.got is None:
            return story_line(f"{swaps} cards with {rival}.")
        theirs = f"{voice.whose(event.target)} {TITLES[event.got]}"
        return story_line(f"{swaps} a {TITLES[event.gave]} for {theirs}.")

    @_word.register
    def _hogwash_handed(self, event: events.HogwashHanded) -> StoryLine:
        card = f"{self._voice.whose(event.target)} {TITLES[event.discarded]}"
        return story_line(f"{card} is discarded, and a Hogwash takes its place.")

    @_word.register
    def _flipped(self, event: events.Flipped) -> StoryLine:
        return story_line(f"the flip is a {TITLES[event.card]}.")

    @_word.register
    def _excluded_revealed(self, event: events.ExcludedRevealed) -> StoryLine:
        result = "takes effect" if event.takes_effect else "does nothing"
        return story_line(f"the top excluded card is a {TITLES[event.card]}, which {result}.")

    @_word.register
    def _aimed(self, event: events.Aimed) -> StoryLine:
        return story_line(f"{self._voice.does(event.seat, 'use')} it to {self._effect(event)}.")

    @_word.register
    def _by_hand_began(self, event: events.ByHandBegan) -> StoryLine:
        return story_line(
            f"{self._voice.does(event.seat, 'do')} this by hand: {event.text}.", "notable"
        )

    @_word.register
    def _by_hand_ended(self, event: events.ByHandEnded) -> StoryLine:
        outcome = "by hand." if event.moves else "with no crew moved by hand."
        return story_line(f"{self._voice.does(event.seat, 'finish')} {outcome}")

    @_word.register
    def _copied(self, event: events.Copied) -> StoryLine:
        voice = self._voice
        return story_line(
            f"{voice.does(event.seat, 'copy')} {voice.whose(event.target)} Creepy Secret."
        )

    @_word.register
    def _fizzled(self, event: events.Fizzled) -> StoryLine:
        return story_line(_FIZZLES[event.step])

    @_word.register
    def _won(self, event: events.Won) -> StoryLine:
        voice = self._voice
        text = f"{voice.does(event.seat, 'win')} the ship with {event.crew} crew!"
        if event.second is not None:
            text += f" {capitalised(voice.does(event.second, 'come'))} second."
        return story_line(text, "end")

    def _effect(self, event: events.Told | events.Aimed) -> str:
        tale = KINDS.index(event.tale)
        return aimed_effect(self._cast, event.seat, tale, event.choices, event.targets, self._voice)


def _cards(number: int, kind: str) -> str:
    return counted(number, TITLES[kind], "Hogwash" if kind == "hogwash" else "")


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
        *honour("Boldest liar", liars, "lie got by", "lies got by"),
        *honour("Sharpest eye", catchers, "lie caught", "lies caught"),
        *honour("Most honest", honest, "true tale", "true tales"),
        *honour("Most suspicious", doubters, "truth doubted", "truths doubted"),
    ]


def standings(state: Position, voice: Voice) -> str:
    crews = [f"{voice.who(seat)} {crew}" for seat, crew in enumerate(state.crew)]
    return f"Crew: {', '.join(crews)}."


def stories_for(move: LiesMove) -> tuple[str, ...]:
    if move.verb == FINISHES:
        return ("I am a bot, so I do nothing by hand.",)
    tale = move.tale
    return STORIES[KINDS[tale]] if tale in TALES else ()
