"""Words the events of Sea of Lies for one listener."""

from collections.abc import Iterator, Sequence
from functools import singledispatchmethod
from itertools import groupby

from deckhands.core.events import Event
from deckhands.core.story import Line, Voice, line
from deckhands.core.text import capitalised, counted, listed
from deckhands.games.sea_of_lies import events
from deckhands.games.sea_of_lies.cards import Character
from deckhands.games.sea_of_lies.kinds import KINDS, TITLES
from deckhands.games.sea_of_lies.wording import aimed_effect, holder_name

_FIZZLES = {
    "hand-hogwash": "no Hogwash is in the discards, so no card changes hands.",
    "exclude": "only one card is left to draw, so none is excluded.",
    "reveal": "the excluded pile is empty, so nothing is revealed.",
}


class Narrator:
    def __init__(self, cast: Sequence[Character], voice: Voice) -> None:
        self._cast = cast
        self._voice = voice

    def narrate(self, happened: Sequence[Event]) -> list[Line]:
        return list(self._lines(happened))

    def _lines(self, happened: Sequence[Event]) -> Iterator[Line]:
        for _, group in groupby(happened, type):
            run = list(group)
            if burned := [event.card for event in run if isinstance(event, events.Burned)]:
                piles = [_cards(burned.count(kind), kind) for kind in KINDS if kind in burned]
                yield line(f"discarded from the pile: {listed(piles)}.", "quiet")
            elif passed := [event.seat for event in run if isinstance(event, events.Passed)]:
                believe = self._voice.all_do(passed, "believe")
                if len(passed) > 2:
                    believe = f"{len(passed)} pirates believe"
                yield line(f"{believe} it.", "quiet")
            else:
                yield from filter(None, map(self._word, run))

    @singledispatchmethod
    def _word(self, event: Event) -> Line | None:
        raise NotImplementedError(type(event))

    @_word.register
    def _excluded(self, event: events.Excluded) -> Line:
        card = f" (a {TITLES[event.card]})" if event.card else ""
        return line(f"a card is excluded unseen{card}.", "quiet")

    @_word.register
    def _reshuffled(self, event: events.Reshuffled) -> Line:
        cards = counted(event.cards, "card")
        return line(f"the discards are shuffled into a new draw pile of {cards}.", "notable")

    @_word.register
    def _dealt(self, event: events.Dealt) -> Line | None:
        if event.card is None:
            return None
        return line(f"{self._voice.does(event.seat, 'get')} a {TITLES[event.card]}.", "quiet")

    @_word.register
    def _turn_began(self, event: events.TurnBegan) -> Line:
        voice = self._voice
        drawn = capitalised(voice.does(event.seat, "draw"))
        draws = f" {drawn} a {TITLES[event.card]}." if event.card else ""
        return line(f"{voice.whose(event.seat)} turn.{draws}", "turn")

    @_word.register
    def _told(self, event: events.Told) -> Line:
        voice = self._voice
        claim = f"a {TITLES[event.tale]}, to {self._effect(event)}."
        if event.card is None:
            return line(f"{voice.does(event.seat, 'claim')} {claim}")
        verb = "claim" if event.seat == voice.you else "claims"
        return line(
            f"{voice.does(event.seat, 'lay')} down a {TITLES[event.card]} and {verb} {claim}"
        )

    @_word.register
    def _contested(self, event: events.Contested) -> Line:
        return line(f'{self._voice.does(event.seat, "contest")}: "Liar!"', "notable")

    @_word.register
    def _revealed(self, event: events.Revealed) -> Line:
        verdict = "the truth." if event.card == event.tale else "a lie!"
        return line(f"it is a {TITLES[event.card]}: {verdict}", "notable")

    @_word.register
    def _crew_moved(self, event: events.CrewMoved) -> Line | None:
        voice, source, to = self._voice, event.source, event.to
        crew = f"{event.amount or 'no'} crew"
        if event.cause == "by-hand":
            between = f"from {holder_name(source, voice)} to {holder_name(to, voice)}"
            return line(
                f"by hand, {crew} {'goes' if event.amount == 1 else 'go'} {between}.", "notable"
            )
        if not isinstance(to, int):
            if isinstance(source, int):
                return line(f"{voice.does(source, 'lose')} {crew}.")
            return line(f"the Main Deck gains {crew}.", "quiet") if event.amount else None
        if isinstance(source, int):
            verb = "win" if event.cause == "stake" else "steal"
            return line(f"{voice.does(to, verb)} {crew} from {voice.who(source)}.")
        if source == "main-deck":
            return line(f"{voice.does(to, 'take')} {crew} from the Main Deck.")
        return line(f"{voice.does(to, 'gain')} {crew}.")

    @_word.register
    def _extra_turn(self, event: events.ExtraTurnGranted) -> Line:
        return line(f"{self._voice.does(event.seat, 'get')} an extra turn.")

    @_word.register
    def _looked(self, event: events.Looked) -> Line:
        voice = self._voice
        card = f": a {TITLES[event.card]}" if event.card else ""
        return line(f"{voice.does(event.seat, 'look')} at {voice.whose(event.target)} card{card}.")

    @_word.register
    def _swapped(self, event: events.Swapped) -> Line:
        voice = self._voice
        swaps, rival = voice.does(event.seat, "swap"), voice.who(event.target)
        if event.gave is None or event.got is None:
            return line(f"{swaps} cards with {rival}.")
        theirs = f"{voice.whose(event.target)} {TITLES[event.got]}"
        return line(f"{swaps} a {TITLES[event.gave]} for {theirs}.")

    @_word.register
    def _hogwash_handed(self, event: events.HogwashHanded) -> Line:
        card = f"{self._voice.whose(event.target)} {TITLES[event.discarded]}"
        return line(f"{card} is discarded, and a Hogwash takes its place.")

    @_word.register
    def _flipped(self, event: events.Flipped) -> Line:
        return line(f"the flip is a {TITLES[event.card]}.")

    @_word.register
    def _excluded_revealed(self, event: events.ExcludedRevealed) -> Line:
        result = "takes effect" if event.takes_effect else "does nothing"
        return line(f"the top excluded card is a {TITLES[event.card]}, which {result}.")

    @_word.register
    def _aimed(self, event: events.Aimed) -> Line:
        return line(f"{self._voice.does(event.seat, 'use')} it to {self._effect(event)}.")

    @_word.register
    def _by_hand_began(self, event: events.ByHandBegan) -> Line:
        return line(f"{self._voice.does(event.seat, 'do')} this by hand: {event.text}.", "notable")

    @_word.register
    def _by_hand_ended(self, event: events.ByHandEnded) -> Line:
        outcome = "by hand." if event.moves else "with no crew moved by hand."
        return line(f"{self._voice.does(event.seat, 'finish')} {outcome}")

    @_word.register
    def _copied(self, event: events.Copied) -> Line:
        voice = self._voice
        return line(f"{voice.does(event.seat, 'copy')} {voice.whose(event.target)} Creepy Secret.")

    @_word.register
    def _fizzled(self, event: events.Fizzled) -> Line:
        return line(_FIZZLES[event.step])

    @_word.register
    def _won(self, event: events.Won) -> Line:
        voice = self._voice
        text = f"{voice.does(event.seat, 'win')} the ship with {event.crew} crew!"
        if event.second is not None:
            text += f" {capitalised(voice.does(event.second, 'come'))} second."
        return line(text, "end")

    def _effect(self, event: events.Told | events.Aimed) -> str:
        tale = KINDS.index(event.tale)
        return aimed_effect(self._cast, event.seat, tale, event.choices, event.targets, self._voice)


def _cards(number: int, kind: str) -> str:
    return counted(number, TITLES[kind], "Hogwash" if kind == "hogwash" else "")
