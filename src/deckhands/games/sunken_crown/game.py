"""The Sunken Crown as shared code sees it."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import cast

from deckhands.core.errors import SetupError
from deckhands.core.events import Event
from deckhands.core.faces import Face, Kit
from deckhands.core.fields import Sketched
from deckhands.core.form import Recipe
from deckhands.core.game import Game, Window
from deckhands.core.moves import Move
from deckhands.core.offers import Offer, Tender
from deckhands.core.rng import Rng
from deckhands.core.seats import LETTERS
from deckhands.core.story import Honour, Line, Voice
from deckhands.games.sunken_crown import moves, phases
from deckhands.games.sunken_crown.cards import GAME_ID, PLAYER_COUNTS, CrownPack, read_card
from deckhands.games.sunken_crown.effects import recipe
from deckhands.games.sunken_crown.events import CrownEvent
from deckhands.games.sunken_crown.form import FORM
from deckhands.games.sunken_crown.honours import honours
from deckhands.games.sunken_crown.kit import kit
from deckhands.games.sunken_crown.narration import Narrator
from deckhands.games.sunken_crown.offers import Offers
from deckhands.games.sunken_crown.rules import CrownState
from deckhands.games.sunken_crown.sampling import glance, sample
from deckhands.games.sunken_crown.view import CrownView, from_onlookers
from deckhands.games.sunken_crown.wording import face


class SunkenCrown(Game[CrownPack, CrownState, CrownView]):
    id = GAME_ID
    title = "The Sunken Crown"
    blurb = "Explore islands, rob rivals, and stow your loot before the last sunset."
    role = "captain"
    score_unit = "points"
    options: tuple[str, ...] = ("auto_pass", "auto_end")
    player_counts = PLAYER_COUNTS
    usual_players = 3
    rules_version = 1
    package = "deckhands.games.sunken_crown"
    view_type = CrownView
    event_base = CrownEvent
    form = FORM

    def read_pack(self, data: Mapping[str, object]) -> CrownPack:
        return CrownPack(data)

    def faces(self, pack: CrownPack, house: bool) -> tuple[Face, ...]:
        return tuple(face(card, house) for card in pack.cards)

    def kit(self, pack: CrownPack, house: bool) -> Kit:
        return kit(pack, house)

    def sketch(self, card: Mapping[str, object]) -> Face:
        return face(read_card("", Sketched(card)), house=False)

    def recipe(self, effect: str) -> Recipe:
        return recipe(effect)

    def goal(self, pack: CrownPack) -> str:
        return (
            f"The most points at sunset {pack.numbers.sunsets} win. "
            "Cards score in your boat or carried, never in your hand."
        )

    def set_up(
        self, pack: CrownPack, seats: tuple[str, ...], start: Mapping[str, object] | None
    ) -> CrownState:
        if start is not None:
            raise SetupError(f"{self.title} always begins with its set-up, and takes no [start]")
        return CrownState(pack, seats)

    def sample(self, pack: CrownPack, view: CrownView, rng: Rng) -> CrownState:
        return sample(pack, view, rng)

    def glance(self, state: CrownState, seat: int, rng: Rng) -> CrownState:
        return glance(state, seat, rng)

    def offers(self, state: CrownState, seat: int, voice: Voice) -> list[Offer]:
        return Offers(state, seat, voice).all()

    def brief_views(self, state: CrownState) -> Callable[[int | None], CrownView]:
        return partial(from_onlookers, state.view(None, brief=True), state)

    def window(self, state: CrownState) -> Window | None:
        return "open" if state.phase == phases.WINDOW else None

    def formality(self, state: CrownState, seat: int) -> Move | None:
        """A pass by a seat that is not in the challenge, or the end of a turn with nothing left."""
        own = state.book.seats[seat]
        if state.challenge is not None:
            return None if seat in (state.turn, state.challenge.seat) else own.pass_
        return own.end if list(state.legal_moves(seat)) == [own.end] else None

    def price(self, state: CrownState, move: Move) -> int:
        move = cast(moves.CrownMove, move)
        return state.cards[move.card].value if move.verb == moves.HIRES else 0

    def is_paying(self, state: CrownState) -> bool:
        return state.phase == phases.PAY

    def purse(self, state: CrownState, seat: int) -> list[Tender]:
        pays, cards = state.book.seats[seat].pays, state.cards
        return [
            Tender(pays[card].text, cards[card].id, cards[card].name, cards[card].value)
            for card in sorted(state.hands[seat], key=lambda card: cards[card].value)
        ]

    def scores(self, state: CrownState) -> list[int]:
        return state.scores()

    def honours(self, events: Sequence[Event]) -> list[Honour]:
        return honours(events)

    def narrate(
        self, pack: CrownPack, seats: tuple[str, ...], events: Sequence[Event], voice: Voice
    ) -> list[Line]:
        return Narrator(pack, voice).narrate(events)

    def report(self, state: CrownState) -> dict[str, object]:
        platoons = state.view(None).platoons
        return {
            "turn": LETTERS[state.turn],
            "scores": state.scores(),
            "hands": [sorted(platoon.hand) for platoon in platoons],
            "boats": [sorted(platoon.boat) for platoon in platoons],
            "platoons": [
                ["+".join(filter(None, (member.card, member.carry))) for member in platoon.members]
                for platoon in platoons
            ],
            "centre": sorted(state.ids(state.centre + state.newcomers)),
            "discards": sorted(state.ids(state.discards)),
            "islands": state.islands.copy(),
            "sunsets": state.sunsets,
        }

    def standings(self, state: CrownState, voice: Voice) -> str:
        scores = [f"{voice.who(seat)} {score}" for seat, score in enumerate(state.scores())]
        return f"Points: {', '.join(scores)}."
