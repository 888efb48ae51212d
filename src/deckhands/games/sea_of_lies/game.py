"""Sea of Lies as shared code sees it."""

from collections.abc import Mapping, Sequence
from typing import cast

from deckhands.core.errors import SetupError
from deckhands.core.events import Event
from deckhands.core.faces import Face, Kit
from deckhands.core.fields import Sketched
from deckhands.core.form import Recipe
from deckhands.core.game import Game, Window
from deckhands.core.moves import Move
from deckhands.core.offers import Offer
from deckhands.core.rng import Rng
from deckhands.core.seats import LETTERS, NOBODY
from deckhands.core.story import Honour, Line, Voice
from deckhands.core.text import listed
from deckhands.games.sea_of_lies import phases
from deckhands.games.sea_of_lies.cards import GAME_ID, PLAYER_COUNTS, LiesPack, read_character
from deckhands.games.sea_of_lies.effect_text import parse_effect
from deckhands.games.sea_of_lies.events import LiesEvent
from deckhands.games.sea_of_lies.form import FORM
from deckhands.games.sea_of_lies.honours import honours
from deckhands.games.sea_of_lies.kinds import KINDS, TALES, by_name
from deckhands.games.sea_of_lies.kit import kit
from deckhands.games.sea_of_lies.menus import recipe
from deckhands.games.sea_of_lies.moves import FINISHES, LiesMove
from deckhands.games.sea_of_lies.narration import Narrator
from deckhands.games.sea_of_lies.offers import offers
from deckhands.games.sea_of_lies.rules import LiesState
from deckhands.games.sea_of_lies.sampling import glance, sample
from deckhands.games.sea_of_lies.start import arrange
from deckhands.games.sea_of_lies.stories import STORIES
from deckhands.games.sea_of_lies.view import LiesView
from deckhands.games.sea_of_lies.wording import face

_MOST_NAMED = 5


class SeaOfLies(Game[LiesPack, LiesState, LiesView]):
    id = GAME_ID
    title = "Sea of Lies"
    blurb = "Tell tall tales, call out liars, and win over the crew."
    role = "character"
    score_unit = "crew"
    options: tuple[str, ...] = ("contests",)
    stories: Mapping[str, tuple[str, ...]] = STORIES
    player_counts = PLAYER_COUNTS
    usual_players = 4
    rules_version = 1
    package = "deckhands.games.sea_of_lies"
    view_type = LiesView
    event_base = LiesEvent
    form = FORM

    def read_pack(self, data: Mapping[str, object]) -> LiesPack:
        return LiesPack(data)

    def faces(self, pack: LiesPack, house: bool) -> tuple[Face, ...]:
        return tuple(face(character, house) for character in pack.characters.values())

    def kit(self, pack: LiesPack, house: bool) -> Kit:
        return kit(pack, house)

    def sketch(self, card: Mapping[str, object]) -> Face:
        return face(read_character("", Sketched(card)), house=False)

    def recipe(self, effect: str) -> Recipe | None:
        return recipe(parse_effect(effect))

    def caveats(self, pack: LiesPack) -> list[str]:
        cards = pack.characters.values()
        names = [card.name for card in cards if any(effect.is_by_hand for effect in card.effects)]
        if not names:
            return []
        whose = listed(names) if len(names) <= _MOST_NAMED else f"{len(names)} characters"
        return [f"Bots treat the by-hand effects of {whose} as doing nothing."]

    def goal(self, pack: LiesPack) -> str:
        return f"The first to {pack.numbers.goal} crew wins. Lies pay, unless they are caught."

    def advice_against(self, pack: LiesPack, role: str, players: int, first_match: bool) -> str:
        character = pack.characters[role]
        if players < character.min_players:
            return f"{character.name} is meant for {character.min_players} or more players."
        if first_match and character.swords == 3:
            return f"{character.name} has three swords, which is hard for a first match."
        return ""

    def set_up(
        self, pack: LiesPack, seats: tuple[str, ...], start: Mapping[str, object] | None
    ) -> LiesState:
        if shortage := pack.numbers.too_few_cards(len(seats)):
            raise SetupError(f"the pack is too small: {shortage}")
        state = LiesState(pack, seats)
        if start is not None:
            arrange(state, start)
        return state

    def sample(self, pack: LiesPack, view: LiesView, rng: Rng) -> LiesState:
        return sample(pack, view, rng)

    def glance(self, state: LiesState, seat: int, rng: Rng) -> LiesState:
        return glance(state, seat, rng)

    def offers(self, state: LiesState, seat: int, voice: Voice) -> list[Offer]:
        return offers(state, seat, voice)

    def window(self, state: LiesState) -> Window | None:
        return "contest" if state.phase == phases.CONTEST else None

    def scores(self, state: LiesState) -> list[int]:
        return state.crew.copy()

    def honours(self, events: Sequence[Event]) -> list[Honour]:
        return honours(events)

    def stories_for(self, move: Move) -> tuple[str, ...]:
        if cast(LiesMove, move).verb == FINISHES:
            return ("I am a bot, so I do nothing by hand.",)
        tale = cast(LiesMove, move).tale
        return STORIES[KINDS[tale]] if tale in TALES else ()

    def narrate(
        self, pack: LiesPack, seats: tuple[str, ...], events: Sequence[Event], voice: Voice
    ) -> list[Line]:
        return Narrator([pack.characters[seat] for seat in seats], voice).narrate(events)

    def report(self, state: LiesState) -> dict[str, object]:
        return {
            "crew": state.crew.copy(),
            "second": [] if state.second == NOBODY else [LETTERS[state.second]],
            "main_deck": state.main_deck,
            "draw_pile": sum(state.draw_pile),
            "hands": [
                sorted(KINDS[card] for card in state.hand(seat)) for seat in range(state.players)
            ],
            "discards": by_name(state.discards),
            "excluded": [KINDS[card] for card in state.excluded],
        }

    def standings(self, state: LiesState, voice: Voice) -> str:
        crews = [f"{voice.who(seat)} {crew}" for seat, crew in enumerate(state.crew)]
        return f"Crew: {', '.join(crews)}."
