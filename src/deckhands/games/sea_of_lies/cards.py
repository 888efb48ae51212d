"""Characters, the numbers that a pack may change, and the reading of a pack."""

from collections.abc import Mapping
from typing import Final

from msgspec import Struct

from deckhands.core.errors import PackError
from deckhands.core.fields import Fields
from deckhands.core.pack import Pack, differences
from deckhands.games.sea_of_lies.effects import Effect, EffectError, parse_effect
from deckhands.games.sea_of_lies.kinds import KINDS, TALES

GAME_ID: Final = "sea-of-lies"
PLAYER_COUNTS: Final = range(3, 8)
MOST_COPIES: Final = 1000
_LONGEST_EFFECT: Final = 2000
_TALE_NAMES: Final = [KINDS[tale] for tale in TALES]


class Numbers(Struct, frozen=True):
    goal: int = 15
    first_crew: int = 2
    other_crew: int = 3
    main_deck_start: int = 1
    main_deck_cap: int = 5
    stake: int = 2
    burn: int = 5
    copies: int = 10

    def too_few_cards(self, players: int) -> str:
        """Why the deck cannot serve this many seats, if it cannot."""
        needed = players + self.burn + 2
        if 4 * self.copies >= needed:
            return ""
        return (
            f"{players} players and a burn of {self.burn} need {needed} cards, "
            f"but {self.copies} copies of each kind make {4 * self.copies}"
        )


class Character(Struct, frozen=True):
    id: str
    name: str
    swords: int
    effects: tuple[Effect, ...]  # by tale
    printed: tuple[str, ...]
    partly: tuple[str, ...]
    min_players: int
    icon: str


class LiesPack(Pack):
    def __init__(self, data: Mapping[str, object]) -> None:
        fields = Fields(data, "", [])
        fields.allow_only("format", "game", "name", "rules", "cards")
        super().__init__(GAME_ID, fields.text("name", "Unnamed pack"), data)
        self.numbers = _read_numbers(fields.table("rules"))
        self.characters = {id_: _read_character(id_, card) for id_, card in fields.cards()}
        self.roles = {card.id: card.name for card in self.characters.values()}
        if not fields.problems and len(self.characters) < PLAYER_COUNTS[0]:
            fields.complain(
                "cards", f"a game needs {PLAYER_COUNTS[0]} characters, not {len(self.characters)}"
            )
        if fields.problems:
            raise PackError(fields.problems)

    def __reduce__(self) -> tuple[object, ...]:
        return LiesPack, (self.data,)

    def changed_numbers(self) -> dict[str, tuple[int, int]]:
        return differences(Numbers(), self.numbers)


def _read_numbers(rules: Fields) -> Numbers:
    usual, earlier_problems = Numbers(), len(rules.problems)
    rules.allow_only(*usual.__struct_fields__)
    numbers = Numbers(
        **{
            name: rules.number(name, getattr(usual, name), least=int(name == "goal"))
            for name in usual.__struct_fields__
        }
    )
    if len(rules.problems) > earlier_problems:
        return numbers
    for name, crew in (("first_crew", numbers.first_crew), ("other_crew", numbers.other_crew)):
        if crew >= numbers.goal:
            rules.complain(name, f"{crew} must be below the goal of {numbers.goal}")
    if numbers.main_deck_start > numbers.main_deck_cap:
        rules.complain("main_deck_start", f"is above the main_deck_cap of {numbers.main_deck_cap}")
    if numbers.copies > MOST_COPIES:
        rules.complain("copies", f"must be at most {MOST_COPIES:,}, not {numbers.copies}")
    if shortage := numbers.too_few_cards(PLAYER_COUNTS[0]):
        rules.complain("copies", shortage)
    return numbers


def _read_character(card_id: str, card: Fields) -> Character:
    card.allow_only(
        "id", "name", "swords", *_TALE_NAMES, "printed", "partly", "min_players", "icon"
    )
    effects = tuple(effect for tale in _TALE_NAMES if (effect := _read_effect(card, tale)))
    if len(effects) == len(TALES) and not any(effect.always_open for effect in effects):
        card.complain("", 'one tale must always be open: no "never", "needs" or "copy" in it')
    return Character(
        id=card_id,
        name=card.text("name"),
        swords=card.number("swords", None, 1, 3),
        effects=effects,
        printed=tuple(card.words("printed", _TALE_NAMES, [])),
        partly=tuple(card.words("partly", _TALE_NAMES, [])),
        min_players=card.number("min_players", PLAYER_COUNTS[0]),
        icon=card.text("icon", ""),
    )


def _read_effect(card: Fields, tale: str) -> Effect | None:
    text = card.text(tale, longest=_LONGEST_EFFECT)
    try:
        return parse_effect(text) if text else None
    except EffectError as error:
        card.complain(tale, str(error))
        return None
