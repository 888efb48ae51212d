"""What one seat may know of a game of Sea of Lies."""

from msgspec import Struct
from msgspec.structs import replace

from deckhands.core.seats import NOBODY, letters
from deckhands.core.view import View
from deckhands.games.sea_of_lies import phases, trail
from deckhands.games.sea_of_lies.cards import GAME_ID
from deckhands.games.sea_of_lies.kinds import KINDS, NAME_OR_NONE, by_name
from deckhands.games.sea_of_lies.position import Position
from deckhands.games.sea_of_lies.trail import Note


class SamplingData(Struct, frozen=True):
    """The part of a view that only sampling needs. A brief view leaves it out."""

    trail: tuple[Note, ...]
    reshuffles: tuple[tuple[int, ...], ...]  # how many of each kind went into the pile at each
    regular: int
    burns: int
    owner: int
    step: int
    flipped: int
    lied: bool
    contestant: int
    moved_by_hand: int


class LiesView(View, frozen=True, kw_only=True, tag=GAME_ID):
    """A view of Sea of Lies. docs/protocol.md says what each field holds."""

    phase: str
    goal: int
    copies: int
    crew: tuple[int, ...]
    main_deck: int
    main_deck_cap: int
    draw_pile: int
    excluded: int
    discards: dict[str, int]
    extra_turns: tuple[int, ...]  # those owed; the last is played first
    tale: str | None  # declared, or being carried out
    targets: tuple[int, ...]
    choices: tuple[int, ...]  # from 1: of the tale's options if it has any, then of a copied one's
    by_hand: str | None  # the words that the teller is carrying out
    copied: int | None  # in a contest, the first of the targets, if its secret is to be copied
    second: int | None
    hand: tuple[str, ...]
    face_down: str | None  # only for the teller
    known: tuple[str | None, ...]  # a card that each rival must hold, or have just laid face down
    reshuffled: dict[str, int] | None  # what went into the draw pile at the last reshuffle
    workings: SamplingData | None = None
    hands: tuple[tuple[str, ...], ...] | None = None  # only where every card is shown

    def _cells(self, seat: int) -> dict[str, str]:
        if self.hands is not None:
            hand = ", ".join(self.hands[seat])
        else:
            hand = ", ".join(self.hand) if seat == self.seat else self.known[seat] or "?"
        return {"Character": self.seats[seat], "Crew": str(self.crew[seat]), "Hand": hand}

    def _notes(self) -> list[str]:
        discards = ", ".join(f"{kind} {count}" for kind, count in self.discards.items())
        notes = [
            f"Main Deck {self.main_deck} of {self.main_deck_cap}; goal {self.goal}; "
            f"draw pile {self.draw_pile}; excluded {self.excluded}",
            f"Discards: {discards}",
        ]
        if self.tale is not None:
            at = f" at {' '.join(letters(self.targets))}" * bool(self.targets)
            card = f"; face down: {self.face_down or '?'}" * (self.phase == "contest")
            notes.append(f"Tale: {self.tale}{at}{card}")
        if self.extra_turns:
            notes.append(f"Extra turns: {' '.join(letters(self.extra_turns[::-1]))}")
        return notes


def view_of(state: Position, seat: int | None, brief: bool) -> LiesView:
    viewer = NOBODY if seat is None else seat
    known = [NAME_OR_NONE[card] for card in state.known_to(viewer)]
    hand = []
    if seat is not None:
        known[seat] = None
        hand = [KINDS[card] for card in sorted(state.hand(seat))]
    return LiesView(
        seat=seat,
        seats=state.seats,
        turn=state.turn,
        turns=state.turns,
        waiting=state.waiting,
        winners=state.winners,
        phase=phases.NAMES[state.phase],
        goal=state.numbers.goal,
        copies=state.numbers.copies,
        crew=tuple(state.crew),
        main_deck=state.main_deck,
        main_deck_cap=state.numbers.main_deck_cap,
        draw_pile=sum(state.draw_pile),
        excluded=len(state.excluded),
        discards=by_name(state.discards),
        extra_turns=state.owed,
        tale=NAME_OR_NONE[state.tale],
        targets=state.targets,
        choices=state.choices,
        by_hand=state.words_by_hand(),
        copied=state.targets[0] if state.is_about_to_copy() else None,
        second=None if state.second == NOBODY else state.second,
        hand=tuple(hand),
        face_down=NAME_OR_NONE[state.played] if seat == state.turn else None,
        known=tuple(known),
        reshuffled=by_name(state.reshuffles[-1]) if state.reshuffles else None,
        workings=None if brief else _sampling_data(state, viewer),
    )


def open_view_of(state: Position) -> LiesView:
    hands = (sorted(state.hand(seat)) for seat in range(state.players))
    named = tuple(tuple(KINDS[card] for card in hand) for hand in hands)
    return replace(
        view_of(state, None, brief=True), hands=named, face_down=NAME_OR_NONE[state.played]
    )


def sampling_data_of(view: LiesView) -> SamplingData:
    assert view.workings is not None, "a brief view cannot be sampled"
    return view.workings


def _sampling_data(state: Position, viewer: int) -> SamplingData:
    notes = tuple(trail.seen_by(state.trail, viewer))
    return SamplingData(
        *(notes, state.reshuffles, state.regular, state.burns, state.owner, state.step),
        *(state.flipped, state.lied, state.contestant, state.moved_by_hand),
    )
