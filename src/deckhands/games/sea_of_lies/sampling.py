"""Draws a whole state from a view, with no card where the seat can prove that it is not.

Each card that left a draw pile is a token, named by its place in the trail. A sighting gives a
token its kind and uses up one such card of that token's pile. The one thing never seen is which of
their two cards a rival played, so those choices are searched, depth first, until every pile can
supply what was seen. The tokens still blank then get what is left of their piles.
"""

import copy
from collections.abc import Sequence

from deckhands.core.errors import SetupError
from deckhands.core.rng import Rng
from deckhands.core.seats import NOBODY
from deckhands.games.sea_of_lies import phases, trail
from deckhands.games.sea_of_lies.cards import LiesPack
from deckhands.games.sea_of_lies.kinds import KINDS, NO_CARD
from deckhands.games.sea_of_lies.rules import LiesState
from deckhands.games.sea_of_lies.view import LiesView

_TAKEN = (trail.DRAWN, trail.EXCLUDED, trail.TURNED_UP)


class _Guess:
    """One reading of the trail, up to the note `at`."""

    def __init__(self, view: LiesView) -> None:
        self.notes = view.trail
        self.at = 0
        self.kinds = [note[3] for note in view.trail]
        self.left = [list(pile) for pile in view.piles]
        self.hands: list[tuple[int, ...]] = [()] * len(view.seats)
        self.excluded: tuple[int, ...] = ()
        self.glimpses: tuple[tuple[int, int], ...] = ()  # (a rival's look, the token looked at)
        self.pile_of = []
        pile = 0
        for what, _, _, kind in view.trail:
            pile += what == trail.RESHUFFLED
            self.pile_of.append(pile)
            if kind != NO_CARD and what in _TAKEN:
                self.left[pile][kind] -= 1

    def follow(self) -> bool:
        """Read on to the next choice or the end. False if the notes contradict this guess."""
        hands = self.hands
        while self.at < len(self.notes):
            what, seat, other, kind = self.notes[self.at]
            if what in (trail.DRAWN, trail.HANDED):
                hands[seat] += (self.at,)
            elif what == trail.DISCARDED:
                if self._looks(hands[seat][0]) != self._looks(hands[seat][-1]):
                    return True
                if not self.discard(hands[seat][0]):
                    return False
                continue
            elif what == trail.EXCLUDED:
                self.excluded += (self.at,)
            elif what == trail.REVEALED:
                if not self._label(self.excluded[-1], kind):
                    return False
                self.excluded = self.excluded[:-1]
            elif what == trail.SWAPPED:
                hands[seat], hands[other] = hands[other], hands[seat]
            elif what in (trail.SEEN, trail.RECALLED):
                if kind == NO_CARD:
                    self.glimpses += ((self.at, hands[seat][0]),)
                elif not self._label(hands[seat][0], kind):
                    return False
            self.at += 1
        return True

    def choices(self, rng: Rng) -> list["_Guess"]:
        """The ways to read the card played at this note, with the one to try first last."""
        _, seat, _, kind = self.notes[self.at]
        old, new = self.hands[seat]
        old_odds, new_odds = self._odds(old, kind), self._odds(new, kind)
        order = (new, old) if rng.fraction() * (old_odds + new_odds) < old_odds else (old, new)
        guesses = []
        for token in order:
            guess = copy.copy(self)
            guess.kinds, guess.hands = self.kinds.copy(), self.hands.copy()
            guess.left = [pile.copy() for pile in self.left]
            if guess.discard(token):
                guesses.append(guess)
        return guesses

    def discard(self, token: int) -> bool:
        _, seat, _, kind = self.notes[self.at]
        self.hands[seat] = tuple(held for held in self.hands[seat] if held != token)
        self.at += 1
        return self._label(token, kind)

    def outlook(self) -> tuple[object, ...]:
        """Guesses with the same outlook succeed or fail alike."""
        hands = tuple(self._looks(token) for hand in self.hands for token in hand)
        return self.at, hands, tuple(map(tuple, self.left))

    def fill_blanks(self, rng: Rng) -> None:
        for token, note in enumerate(self.notes):
            if self.kinds[token] == NO_CARD and note[0] in _TAKEN:
                self._label(token, rng.weighted(self.left[self.pile_of[token]]))
        for look, token in self.glimpses:
            self.kinds[look] = self.kinds[token]

    def _looks(self, token: int) -> int:
        """A token's kind, or for a blank one a negative number that stands for its pile."""
        kind = self.kinds[token]
        return -1 - self.pile_of[token] if kind == NO_CARD else kind

    def _odds(self, token: int, kind: int) -> float:
        if self.kinds[token] != NO_CARD:
            return self.kinds[token] == kind
        pile = self.left[self.pile_of[token]]
        return pile[kind] / sum(pile)

    def _label(self, token: int, kind: int) -> bool:
        if self.kinds[token] != NO_CARD:
            return self.kinds[token] == kind
        pile = self.left[self.pile_of[token]]
        self.kinds[token] = kind
        pile[kind] -= 1
        return pile[kind] >= 0


def _solve(view: LiesView, rng: Rng) -> _Guess:
    untried = [_Guess(view)]
    tried = set()
    while untried:
        guess = untried.pop()
        if not guess.follow():
            continue
        if guess.at == len(view.trail):
            guess.fill_blanks(rng)
            return guess
        outlook = guess.outlook()
        if outlook not in tried:
            tried.add(outlook)
            untried += guess.choices(rng)
    raise SetupError("no game of Sea of Lies gives this view")


def sample(pack: LiesPack, view: LiesView, rng: Rng) -> LiesState:
    state = _public_state(pack, view)
    guess = _solve(view, rng)
    kinds = guess.kinds
    state.trail = [(*note[:3], kind) for note, kind in zip(view.trail, kinds, strict=True)]
    state.draw_pile = guess.left[-1]
    state.excluded = tuple(kinds[token] for token in guess.excluded)
    state.held = [kinds[hand[0]] if hand else NO_CARD for hand in guess.hands]
    tellers_cards: Sequence[int] = [kinds[token] for token in guess.hands[view.turn]]
    if len(tellers_cards) == 2:
        state.drawn = tellers_cards[1]
    if state.phase == phases.CONTEST:
        state.played = KINDS.index(view.face_down) if view.face_down else rng.choice(tellers_cards)
    return state


def _public_state(pack: LiesPack, view: LiesView) -> LiesState:
    state = LiesState(pack, view.seats)
    state.turn, state.turns = view.turn, view.turns
    state.waiting, state.winners = view.waiting, view.winners
    state.phase = phases.NAMES.index(view.phase)
    state.crew, state.main_deck = list(view.crew), view.main_deck
    state.discards = [view.discards[kind] for kind in KINDS]
    state.piles, state.owed = view.piles, view.extra_turns
    state.tale = NO_CARD if view.tale is None else KINDS.index(view.tale)
    state.targets = view.targets
    state.second = NOBODY if view.second is None else view.second
    progress = view.progress
    state.regular, state.burns = progress.regular, progress.burns
    state.owner, state.step, state.flipped = progress.owner, progress.step, progress.flipped
    return state
