"""Samples a full state from a seat's view, never putting a card where the seat knows it is not.

The trail is solved as a constraint puzzle. Sightings fix cards, each play ties a hand to the one
before it, and at each reshuffle the hands and the excluded pile were exactly the cards that did not
go in.
"""

from collections.abc import Callable, Sequence
from typing import Final, TypeAlias

from msgspec.structs import replace

from deckhands.core.errors import SetupError
from deckhands.core.rng import Rng
from deckhands.core.seats import NOBODY
from deckhands.games.sea_of_lies import phases, trail
from deckhands.games.sea_of_lies.cards import LiesPack
from deckhands.games.sea_of_lies.kinds import KINDS, NO_CARD
from deckhands.games.sea_of_lies.moves import DONE
from deckhands.games.sea_of_lies.rules import LiesState
from deckhands.games.sea_of_lies.view import LiesView, sampling_data_of

Weigh: TypeAlias = Callable[[int], Sequence[float]]

_ANY: Final = 2 ** len(KINDS) - 1
_KINDS_IN: Final = [[k for k in range(len(KINDS)) if mask >> k & 1] for mask in range(_ANY + 1)]


class TrailPuzzle:
    """Turns a view's trail into a `Puzzle` whose variables are the hidden cards."""

    def __init__(self, view: LiesView) -> None:
        self.puzzle = Puzzle()
        self.hands: list[list[int]] = [[] for _ in view.seats]
        self.excluded: list[int] = []
        self._view = view
        self._about: dict[int, int] = {}  # the card of each note that is blank
        self._plays: dict[int, tuple[int, int]] = {}  # for a hand: the one before, the kind played
        self._reshuffles = iter(sampling_data_of(view).reshuffles)
        self._stayed_out = [0] * len(KINDS)  # of the last reshuffle
        self._odds_stayed_out: dict[int, float] = {}
        for place, note in enumerate(sampling_data_of(view).trail):
            self._read(place, note)
        unseen = [view.copies - view.discards[kind] for kind in KINDS]
        self.unseen = self.puzzle.supply(self._outside(), unseen)

    def solve(self, rng: Rng) -> None:
        self.puzzle.solve(self.unseen.cards, self._weigh, rng)

    def whole_trail(self) -> list[trail.Note]:
        notes = list(sampling_data_of(self._view).trail)
        for place, card in self._about.items():
            what, seat, other, _ = notes[place]
            kind = self.puzzle.kind(card)
            if what == trail.DRAWN and card in self._plays:
                before, played = self._plays[card]
                if self.puzzle.kind(before) != played:
                    kind = played  # the seat kept its card, and played the one that it drew
            notes[place] = what, seat, other, kind
        return notes

    def _outside(self) -> list[int]:
        return [*(card for hand in self.hands for card in hand), *self.excluded]

    def _read(self, place: int, note: trail.Note) -> None:
        what, seat, other, kind = note
        puzzle, hands = self.puzzle, self.hands
        if what in (trail.DRAWN, trail.HANDED, trail.EXCLUDED):
            self._about[place] = card = puzzle.card(kind)
            (self.excluded if what == trail.EXCLUDED else hands[seat]).append(card)
        elif what == trail.DISCARDED:
            self._discard(hands[seat], kind)
        elif what == trail.REVEALED:
            puzzle.see(self.excluded.pop(), kind)
        elif what == trail.SWAPPED:
            hands[seat], hands[other] = hands[other], hands[seat]
        elif what == trail.SEEN:
            self._about[place] = hands[seat][0]
            if kind != NO_CARD:
                puzzle.see(hands[seat][0], kind)
        else:
            self._stayed_out = [self._view.copies - count for count in next(self._reshuffles)]
            self._odds_stayed_out = dict.fromkeys(self._outside(), 1.0)
            puzzle.supply(self._outside(), self._stayed_out)

    def _discard(self, hand: list[int], kind: int) -> None:
        drawn = self.puzzle.kind(hand[-1])
        if len(hand) == 2 and drawn == NO_CARD:
            # From here on, the card that was drawn stands for whichever one the seat kept.
            before = hand.pop(0)
            self.puzzle.play(before, hand[0], kind)
            self._plays[hand[0]] = before, kind
            self._odds_stayed_out[hand[0]] = self._odds_stayed_out.get(before, 0.0) / 2
        elif drawn == kind:
            hand.pop()
        else:
            self.puzzle.see(hand.pop(0), kind)

    def _weigh(self, card: int) -> list[float]:
        """Odds by kind: a mix of the unseen cards and those left out of the last reshuffle."""
        old, left = self._odds_stayed_out.get(card, 0.0), self.unseen.left()
        per_old, per_new = old / max(1, sum(self._stayed_out)), (1 - old) / sum(left)
        pairs = zip(self._stayed_out, left, strict=True)
        return [stayed * per_old + unseen * per_new for stayed, unseen in pairs]


def sample(pack: LiesPack, view: LiesView, rng: Rng) -> LiesState:
    state, reading = _public_state(pack, view), TrailPuzzle(view)
    reading.solve(rng)
    kind_of = reading.puzzle.kind
    state.trail = reading.whole_trail()
    state.draw_pile = reading.unseen.left()
    state.excluded = tuple(map(kind_of, reading.excluded))
    state.held = [kind_of(hand[0]) if hand else NO_CARD for hand in reading.hands]
    tellers_cards = [kind_of(card) for card in reading.hands[view.turn]]
    if len(tellers_cards) == 2:
        state.drawn = tellers_cards[1]
    if state.phase == phases.CONTEST:
        state.played = KINDS.index(view.face_down) if view.face_down else rng.choice(tellers_cards)
    return state


def without_memory(view: LiesView) -> LiesView:
    """The view of a seat that has just sat down, as quick to sample late in a game as early."""
    assert view.seat is not None
    own = [KINDS.index(card) for card in (*view.hand, view.face_down) if card]
    held = [own[0] if seat == view.seat else NO_CARD for seat in range(len(view.seats))]
    notes = trail.begin(held, [NO_CARD] * view.excluded)
    if view.phase in ("tell", "contest"):
        notes.append((trail.DRAWN, view.turn, NOBODY, own[1] if len(own) == 2 else NO_CARD))
    workings = replace(sampling_data_of(view), trail=tuple(notes), reshuffles=())
    return replace(view, known=(None,) * len(held), reshuffled=None, workings=workings)


def glance(state: LiesState, seat: int, rng: Rng) -> LiesState:
    """A quick sample that redeals the hidden cards, remembering only the hands that were seen."""
    twin, known = state.copy(), state.known_to(seat)
    twin.draw_pile = pile = [state.numbers.copies - count for count in state.discards]
    twin.held = held = known.copy()
    held[seat] = state.held[seat]
    is_teller = seat == state.turn
    for card in (*held, state.drawn) if is_teller else held:
        if card != NO_CARD:
            pile[card] -= 1

    def deal() -> int:
        card = rng.weighted(pile)
        pile[card] -= 1
        return card

    twin.held = [deal() if card == NO_CARD else card for card in held]
    twin.excluded = tuple([deal() for _ in state.excluded])
    twin.trail = trail.begin(twin.held, twin.excluded)
    twin.trail += [(trail.SEEN, at, seat, card) for at, card in enumerate(known) if card != NO_CARD]
    if state.drawn != NO_CARD:
        if not is_teller:
            twin.drawn = deal()
            twin.played = NO_CARD if state.played == NO_CARD else twin.drawn
        twin.trail.append((trail.DRAWN, state.turn, NOBODY, twin.drawn))
    return twin


def _public_state(pack: LiesPack, view: LiesView) -> LiesState:
    state, workings = LiesState(pack, view.seats), sampling_data_of(view)
    state.turn, state.turns = view.turn, view.turns
    state.waiting, state.winners = view.waiting, view.winners
    state.phase = phases.BY_NAME[view.phase]
    state.crew, state.main_deck = list(view.crew), view.main_deck
    state.discards = [view.discards[kind] for kind in KINDS]
    state.reshuffles, state.owed = workings.reshuffles, view.extra_turns
    state.tale = NO_CARD if view.tale is None else KINDS.index(view.tale)
    state.targets, state.choices = view.targets, view.choices
    state.bots_move = None if view.by_hand is None else DONE[view.turn]
    state.second = NOBODY if view.second is None else view.second
    state.regular, state.burns = workings.regular, workings.burns
    state.owner, state.step, state.flipped = workings.owner, workings.step, workings.flipped
    state.lied, state.contestant = workings.lied, workings.contestant
    state.moved_by_hand = workings.moved_by_hand
    return state


class Supply:
    """A constraint: these cards together include at most `counts` of each kind."""

    def __init__(self, cards: Sequence[int], counts: Sequence[int]) -> None:
        self.cards = cards
        self.counts = counts
        self.room = [sum(counts[kind] for kind in kinds) for kinds in _KINDS_IN]
        self.with_mask = [0] * (_ANY + 1)

    def left(self) -> list[int]:
        """How many of each kind remain, after the cards whose kind is settled."""
        return [count - self.with_mask[1 << kind] for kind, count in enumerate(self.counts)]


class Puzzle:
    def __init__(self) -> None:
        self.guesses = 0
        self._masks: list[int] = []
        self._plays: list[list[tuple[int, int, int]]] = []
        self._supplies: list[list[Supply]] = []
        self._undo: list[tuple[int, int]] = []

    def card(self, kind: int = NO_CARD) -> int:
        self._masks.append(_ANY if kind == NO_CARD else 1 << kind)
        self._plays.append([])
        self._supplies.append([])
        return len(self._masks) - 1

    def kind(self, card: int) -> int:
        kinds = _KINDS_IN[self._masks[card]]
        return kinds[0] if len(kinds) == 1 else NO_CARD

    def see(self, card: int, kind: int) -> None:
        self._narrow(card, 1 << kind)

    def play(self, before: int, after: int, kind: int) -> None:
        """A seat held `before`, drew, played that kind, and holds `after`.

        So either it played the card that it held, or it holds it still.
        """
        self._plays[before].append((before, after, 1 << kind))
        self._plays[after].append((before, after, 1 << kind))

    def supply(self, cards: Sequence[int], counts: Sequence[int]) -> Supply:
        supply = Supply(cards, counts)
        for card in cards:
            self._supplies[card].append(supply)
            supply.with_mask[self._masks[card]] += 1
        return supply

    def solve(self, first: Sequence[int], weigh: Weigh, rng: Rng) -> None:
        """Settle every card, beginning with those in `first`, whose odds `weigh` gives."""
        cards = range(len(self._masks) - 1, -1, -1)
        # Cards in no supply come last: whatever the plays leave open for them will do.
        order = [*first, *sorted(cards, key=lambda card: not self._supplies[card])]
        if not self._deduce(list(cards)):
            raise SetupError("no game of Sea of Lies gives this view")
        start, patience, weighed = len(self._undo), 1, set(first)

        def guess(card: int) -> int:
            self.guesses += 1
            kinds = _KINDS_IN[self._masks[card]]
            if card not in weighed:
                return rng.choice(kinds)
            weights = weigh(card)
            return kinds[rng.weighted([1 + int(weights[kind] * 2**14) for kind in kinds])]

        # A search that keeps failing starts again, with the cards that it failed on first.
        while trouble := self._search(order, guess, patience):
            self._take_back(start)
            order = list(dict.fromkeys([*trouble, *order]))
            patience += 1

    def _search(self, order: list[int], guess: Callable[[int], int], patience: int) -> list[int]:
        """Nothing if every card is settled, or else the cards whose guesses failed."""
        guesses: list[tuple[int, int, int]] = []  # place in the order, kind, length of the undo log
        trouble: list[int] = []
        place = 0
        while place < len(order):
            card = order[place]
            if self.kind(card) != NO_CARD:
                place += 1
                continue
            guesses.append((place, guess(card), len(self._undo)))
            self.see(card, guesses[-1][1])
            while not self._deduce([card]):
                if not guesses:
                    raise SetupError("no game of Sea of Lies gives this view")
                place, kind, mark = guesses.pop()
                card = order[place]
                trouble.append(card)
                if len(trouble) > patience:
                    return trouble
                self._take_back(mark)
                self._narrow(card, ~(1 << kind))
        return []

    def _take_back(self, mark: int) -> None:
        while len(self._undo) > mark:
            self._set(*self._undo.pop())

    def _deduce(self, changed: list[int]) -> bool:
        """Rule out all that follows from the changed cards. False on a contradiction."""
        masks = self._masks
        supplies: dict[Supply, None] = {}
        while changed or supplies:
            if not changed:
                if not self._share_out(supplies.popitem()[0], changed):
                    return False
                continue
            card = changed.pop()
            if not masks[card]:
                return False
            supplies.update(dict.fromkeys(self._supplies[card]))
            for before, after, played in self._plays[card]:
                if self._narrow(before, masks[after] | played):
                    changed.append(before)
                if not masks[before] & played and self._narrow(after, masks[before]):
                    changed.append(after)
        return True

    def _share_out(self, supply: Supply, changed: list[int]) -> bool:
        """Where the cards confined to some kinds use those kinds up, no other card can be one."""
        present = [(mask, cards) for mask, cards in enumerate(supply.with_mask) if cards]
        for kinds in range(1, _ANY):
            if supply.room[kinds] > len(supply.cards):
                continue
            confined = sum([cards for mask, cards in present if not mask & ~kinds])
            if confined > supply.room[kinds]:
                return False
            if confined == supply.room[kinds] and any(m & kinds and m & ~kinds for m, _ in present):
                for card in supply.cards:
                    if self._masks[card] & ~kinds and self._narrow(card, ~kinds):
                        changed.append(card)
                break  # the changed cards bring this supply back
        return True

    def _narrow(self, card: int, allowed: int) -> bool:
        mask = self._masks[card]
        if mask & allowed == mask:
            return False
        self._undo.append((card, mask))
        self._set(card, mask & allowed)
        return True

    def _set(self, card: int, mask: int) -> None:
        for supply in self._supplies[card]:
            supply.with_mask[self._masks[card]] -= 1
            supply.with_mask[mask] += 1
        self._masks[card] = mask
