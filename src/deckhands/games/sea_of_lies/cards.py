"""Reads and validates a Sea of Lies pack: its characters and its rule numbers."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import Final

from mypy_extensions import mypyc_attr

from deckhands.core.pack import Pack, differences
from deckhands.core.problems import PackError, Problem, at_card, on_one_line
from deckhands.games.pack_fields import MISSING, Fields
from deckhands.games.sea_of_lies import effects
from deckhands.games.sea_of_lies.effect_parser import parse_effect
from deckhands.games.sea_of_lies.effects import Condition, Effect, Step
from deckhands.games.sea_of_lies.kinds import KINDS, NO_CARD, TALES
from deckhands.games.typed_text import LARGEST_NUMBER
from deckhands.text.grammar import and_list
from deckhands.text.message import Text, message
from deckhands.text.names import card_name

GAME_ID: Final = "sea-of-lies"
PLAYER_COUNTS: Final = range(3, 8)
TALE_NAMES: Final = tuple(KINDS[tale] for tale in TALES)
WORDING_KEYS: Final = tuple(f"{tale}_wording" for tale in TALE_NAMES)
UNREAD: Final = Effect(())
"""Stands in for an effect with a mistake in it."""

MOST_BURNED: Final = 200  # since one effect can reshuffle thirty times
_MOST_NAMED: Final = 5
_RANGES: Final = {"goal": (1, LARGEST_NUMBER), "copies": (0, 1000)}


@mypyc_attr(serializable=True)
@dataclass(frozen=True)
class Numbers:
    goal: int = 15
    first_crew: int = 2
    other_crew: int = 3
    main_deck_start: int = 1
    main_deck_cap: int = 5
    stake: int = 2
    burn: int = 5
    copies: int = 10

    def too_few_cards(self, players: int) -> Text:
        """Why the deck cannot serve this many seats, if it cannot."""
        needed = players + self.burn + 2
        if 4 * self.copies >= needed:
            return ""
        return message(
            "setup-too-few-cards",
            players=players,
            burn=str(self.burn),
            needed=str(needed),
            copies=str(self.copies),
            cards=str(4 * self.copies),
        )


@mypyc_attr(serializable=True)
@dataclass(frozen=True)
class Character:
    id: str
    name: str
    swords: int
    effects: tuple[Effect, ...]  # by tale
    wordings: tuple[str, ...]  # likewise
    printed: tuple[str, ...]
    partly: tuple[str, ...]
    min_players: int
    icon: str
    face: str = field(repr=False)  # `meaning` adds it, only if a card has one

    def __hash__(self) -> int:
        return hash(self.id)


class LiesPack(Pack):
    def __init__(self, data: Mapping[str, object]) -> None:
        fields = Fields(data, "", [])
        fields.allow_only("format", "game", "name", "rules", "cards")
        super().__init__(GAME_ID, fields.text("name", "Unnamed pack"), data)
        self.numbers = _read_numbers(fields.table("rules"))
        cards = [read_character(card_id, card) for card_id, card in fields.cards()]
        self.characters = {card.id: card for card in cards}
        self.roles = {card.id: card.name for card in self.characters.values()}
        if fields.are_sound("cards") and len(cards) < PLAYER_COUNTS[0]:
            fields.complain(
                "cards",
                message("problem-few-characters", fewest=PLAYER_COUNTS[0], count=len(cards)),
            )
        if fields.problems:
            raise PackError(fields.problems)

    def __reduce__(self) -> tuple[object, ...]:
        return LiesPack, (self.data,)

    def meaning(self) -> tuple[object, ...]:
        cards = [
            (replace(card, effects=()), [effect.meaning() for effect in card.effects])
            for card in self.characters.values()
        ]
        faces = [(card.id, card.face) for card in self.characters.values() if card.face]
        return self.name, self.numbers, cards, *faces

    def excesses(self) -> list[Problem]:
        text = message("field-too-large", most=MOST_BURNED, value=str(self.numbers.burn))
        return [Problem(text, "[rules]", "burn")] if self.numbers.burn > MOST_BURNED else []

    def remarks(self) -> list[Problem]:
        remarks = [
            at_card(number, card.id, key, text)
            for number, card in enumerate(self.characters.values(), 1)
            for key, text in _remarks_on(card, self.numbers).items()
            if text
        ]
        if self.numbers.stake >= self.numbers.goal:
            no_contest = message("problem-stake-too-high", goal=str(self.numbers.goal))
            remarks.append(Problem(no_contest, "[rules]", "stake"))
        return remarks

    def caveats(self) -> Sequence[Text]:
        cards = self.characters.values()
        names = [
            _name_of(card) for card in cards if any(effect.is_by_hand for effect in card.effects)
        ]
        if not names:
            return []
        if len(names) > _MOST_NAMED:
            return [message("setup-bots-ignore-many", count=len(names))]
        return [message("setup-bots-ignore", characters=and_list(names))]

    def is_left_out(self, role: str, players: int, first_match: bool) -> bool:
        character = self.characters[role]
        return players < character.min_players or (first_match and character.swords == 3)

    def advice_against(self, role: str, players: int, first_match: bool) -> Text:
        if not self.is_left_out(role, players, first_match):
            return ""
        character = self.characters[role]
        if players < character.min_players:
            return message(
                "setup-meant-for-more",
                character=_name_of(character),
                fewest=str(character.min_players),
            )
        return message("setup-hard-for-first-match", character=_name_of(character))

    def changed_numbers(self) -> dict[str, tuple[int, int]]:
        return differences(Numbers(), self.numbers)


def _name_of(card: Character) -> Text:
    return card_name(GAME_ID, card.id, card.name)


def _remarks_on(card: Character, numbers: Numbers) -> dict[str, Text]:
    """The warning for each of a character's fields, or "" where there is none."""
    remarks = {
        name: _effect_remark(card.effects[at], numbers) for at, name in enumerate(TALE_NAMES)
    }
    fewest, most = PLAYER_COUNTS[0], PLAYER_COUNTS[-1]
    if card.min_players > most:
        remarks["min_players"] = message(
            "problem-never-dealt", value=str(card.min_players), most=most
        )
    elif card.min_players < fewest:
        remarks["min_players"] = message(
            "problem-always-dealt", value=card.min_players, fewest=fewest
        )
    return remarks


def _effect_remark(effect: Effect, numbers: Numbers) -> Text:
    if effect.needs != NO_CARD and effect.needed > numbers.copies:
        return message("effect-never-told", needed=str(effect.needed), copies=str(numbers.copies))
    remarks = [_step_remark(step, numbers) for option in effect.options for step in option.steps]
    return on_one_line(list(dict.fromkeys(remark for remark in remarks if remark)))


def _step_remark(step: Step, numbers: Numbers) -> Text:
    if step.moves_crew and step.amount == 0:
        return message("effect-moves-nothing")
    if step.counted != NO_CARD and step.per > numbers.copies:
        return message("effect-never-pays", counted=str(step.per), copies=str(numbers.copies))
    is_of_main_deck = step.action in (effects.ADD_TO_MAIN_DECK, effects.STEAL_FROM_MAIN_DECK)
    if is_of_main_deck and step.amount > numbers.main_deck_cap:
        return message("effect-over-cap", amount=str(step.amount), cap=str(numbers.main_deck_cap))
    # A lie that is contested has no effect at all.
    is_uncontested = step.condition in (
        Condition(effects.CONTESTED, False),
        Condition(effects.LIED, True),
    )
    if is_uncontested and effects.CONTESTANT in step.rivals():
        return message("effect-no-contestant")
    return ""


def _read_numbers(rules: Fields) -> Numbers:
    usual = asdict(Numbers())
    rules.allow_only(*usual)
    numbers = Numbers(
        **{name: rules.number(name, usual[name], *_RANGES.get(name, ())) for name in usual}
    )
    for name, crew in (("first_crew", numbers.first_crew), ("other_crew", numbers.other_crew)):
        if rules.are_sound("goal", name) and crew >= numbers.goal:
            rules.complain(
                name, message("problem-starts-at-goal", crew=str(crew), goal=str(numbers.goal))
            )
    if rules.are_sound("main_deck_cap") and numbers.main_deck_start > numbers.main_deck_cap:
        rules.complain(
            "main_deck_start", message("problem-starts-over-cap", cap=str(numbers.main_deck_cap))
        )
    if rules.are_sound("copies") and (shortage := numbers.too_few_cards(PLAYER_COUNTS[0])):
        rules.complain("copies", shortage)
    return numbers


def read_character(card_id: str, card: Fields) -> Character:
    card.allow_only(
        "id",
        "name",
        "swords",
        *TALE_NAMES,
        *WORDING_KEYS,
        "printed",
        "partly",
        "min_players",
        "icon",
        "face",
        "notes",
    )
    name, swords = card.text("name"), card.number("swords", None, 1, 3)
    tales = tuple(_read_effect(card, tale) for tale in TALE_NAMES)
    if not any(effect.always_open or effect is UNREAD for effect in tales):
        card.complain("", message("effect-none-open"))
    return Character(
        id=card_id,
        name=name,
        swords=swords,
        effects=tales,
        wordings=tuple(card.wording(key) for key in WORDING_KEYS),
        printed=tuple(card.words("printed", TALE_NAMES, [])),
        partly=tuple(card.words("partly", TALE_NAMES, [])),
        min_players=card.number("min_players", PLAYER_COUNTS[0]),
        icon=card.text("icon", ""),
        face=card.look("face"),
    )


def _read_effect(card: Fields, tale: str) -> Effect:
    if tale not in card:
        card.complain(tale, MISSING, "never")
        return UNREAD
    return card.worded(tale, parse_effect) or UNREAD
