"""Reads and validates a pack of The Sunken Crown: its cards and its rule numbers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Final

from mypy_extensions import mypyc_attr

from deckhands.core.pack import Pack, differences
from deckhands.core.problems import PackError, Problem, at_card
from deckhands.core.seats import LARGEST_SET
from deckhands.games.pack_fields import Fields
from deckhands.games.sunken_crown import effects
from deckhands.games.sunken_crown.effect_parser import parse_effect
from deckhands.games.sunken_crown.effects import NO_EFFECT, Effect
from deckhands.games.sunken_crown.triggers import triggers_of
from deckhands.games.typed_text import LARGEST_NUMBER
from deckhands.text.grammar import and_list
from deckhands.text.message import Message, Text, message
from deckhands.text.names import card_name

GAME_ID: Final = "sunken-crown"
PLAYER_COUNTS: Final = range(2, 7)
MOST_COPIES: Final = 1000
LARGEST_DECK: Final = 5000
MOST_HIRES: Final = 6000  # on offer at once: each member may hire any crew, in any member's place

NO_CARD: Final = -1
CAPTAIN: Final = 0
CREW: Final = 1
CARRY: Final = 2
BOON: Final = 3
YIKES: Final = 4
SUNSET: Final = 5
KINDS: Final = ("captain", "crew", "carry", "boon", "yikes", "sunset")

_MOST_NAMED: Final = 5

HOUSE_RULES: Final = ("stop_to_stow", "lairs", "plunder")
_RANGES: Final = {
    "islands": (1, 100),
    "sunsets": (1, MOST_COPIES),
    "platoon": (1, LARGEST_SET),
    "die": (2, 1000),
    "yikes_takes": (1, LARGEST_NUMBER),
    "yikes_bonus": (0, LARGEST_NUMBER),
    **dict.fromkeys(HOUSE_RULES, (0, 1)),
}


@mypyc_attr(serializable=True)
@dataclass(frozen=True)
class Numbers:
    islands: int = 6
    sunsets: int = 3
    platoon: int = 2
    die: int = 8
    yikes_takes: int = 3
    yikes_bonus: int = 5
    stop_to_stow: int = 0
    lairs: int = 0
    plunder: int = 0


@mypyc_attr(serializable=True)
@dataclass(frozen=True)
class Card:
    id: str
    name: str
    kind: int
    copies: int
    value: int
    draw: int
    skill: int
    effect: Effect  # of a boon, or the power of a captain, crew or carry card
    is_challenge_boon: bool
    is_any_time_boon: bool
    needs_a_window: bool
    wording: str
    icon: str
    face: str = field(repr=False)  # `meaning` adds it, only if a card has one

    @property
    def points(self) -> int:
        """What the card scores in a boat."""
        if self.kind == YIKES:
            return self.skill
        return self.value if self.kind in (CARRY, BOON) else 0


class CrownPack(Pack):
    """A pack of The Sunken Crown. The engine identifies a card by its index in `cards`."""

    def __init__(self, data: Mapping[str, object]) -> None:
        fields = Fields(data, "", [])
        fields.allow_only("format", "game", "name", "rules", "cards")
        super().__init__(GAME_ID, fields.text("name", "Unnamed pack"), data)
        self.numbers = _read_numbers(fields.table("rules"))
        self.house_rules = {rule: bool(getattr(self.numbers, rule)) for rule in HOUSE_RULES}
        self.cards = tuple(read_card(card_id, card) for card_id, card in fields.cards())
        self.index = {card.id: place for place, card in enumerate(self.cards)}
        self.roles = {
            card.id: card.name for card in self.cards if card.kind == CAPTAIN and card.copies
        }
        self.has_powers = any(card.kind != BOON and card.effect.options for card in self.cards)
        self.adds_flips = any(effects.FLIP in card.effect.actions for card in self.cards)
        self.by_hand_cards = [card for card in self.cards if effects.BY_HAND in card.effect.actions]
        self.deck = tuple(0 if card.kind == CAPTAIN else card.copies for card in self.cards)
        if fields.are_sound("cards", "kind", "copies"):
            self._check_playable(fields)
        if fields.problems:
            raise PackError(fields.problems)

    def __reduce__(self) -> tuple[object, ...]:
        return CrownPack, (self.data,)

    def __getitem__(self, card_id: str) -> Card:
        return self.cards[self.index[card_id]]

    def meaning(self) -> tuple[object, ...]:
        faces = [(card.id, card.face) for card in self.cards if card.face]
        return self.name, self.numbers, self.cards, *faces

    def changed_numbers(self) -> dict[str, tuple[int, int]]:
        return differences(Numbers(), self.numbers)

    def caveats(self) -> Sequence[Text]:
        if len(self.by_hand_cards) > _MOST_NAMED:
            return [message("crown-pack-bots-ignore-many", count=len(self.by_hand_cards))]
        names = [card_name(GAME_ID, card.id, card.name) for card in self.by_hand_cards]
        return [message("setup-bots-ignore", characters=and_list(names))] if names else []

    def excesses(self) -> list[Problem]:
        crew, platoon = sum(card.kind == CREW for card in self.cards), self.numbers.platoon
        most = MOST_HIRES // platoon**2
        if crew <= most:
            return []
        text = message("crown-pack-too-many-crew", platoon=platoon, most=most, count=crew)
        return [Problem(text, "[rules]", "platoon")]

    def remarks(self) -> list[Problem]:
        worth = sum(card.value * card.copies for card in self.cards if card.kind in (CARRY, BOON))
        remarks = [
            at_card(number, card.id, key, text)
            for number, card in enumerate(self.cards, 1)
            for key, text in _remarks_on(card, worth).items()
        ]
        if self.numbers.islands > sum(self.deck):
            text = message("crown-pack-empty-islands", cards=sum(self.deck))
            remarks.append(Problem(text, "[rules]", "islands"))
        return remarks

    def _check_playable(self, fields: Fields) -> None:
        sunsets = sum(card.copies for card in self.cards if card.kind == SUNSET)
        if sunsets < self.numbers.sunsets:
            fault = message("crown-pack-few-sunsets", needed=self.numbers.sunsets, count=sunsets)
            fields.complain("cards", fault)
        captains = sum(card.kind == CAPTAIN and card.copies > 0 for card in self.cards)
        if captains < PLAYER_COUNTS[0]:
            fault = message("crown-pack-few-captains", needed=PLAYER_COUNTS[0], count=captains)
            fields.complain("cards", fault)
        if sum(self.deck) > LARGEST_DECK:
            fault = message("crown-pack-too-many-cards", most=LARGEST_DECK, count=sum(self.deck))
            fields.complain("cards", fault)


def _remarks_on(card: Card, worth: int) -> dict[str, Message]:
    """A card's warnings, by field. `worth` is the value of all cards that can pay for a hire."""
    if card.copies == 0:
        return {"copies": message("crown-pack-no-copies")}
    remarks = {}
    if card.kind == CAPTAIN and card.copies > 1:
        remarks["copies"] = message("crown-pack-one-captain", copies=card.copies)
    if card.kind in (CAPTAIN, CREW) and card.draw < 1:
        remarks["draw"] = message("crown-pack-least-draw", draw=card.draw)
    if card.kind in (CAPTAIN, CREW) and card.skill < 0:
        remarks["skill"] = message("crown-pack-least-skill", skill=card.skill)
    if card.kind == CREW and card.value > worth:
        remarks["value"] = message("crown-pack-never-paid", worth=worth)
    if any(step.amount == 0 for option in card.effect.options for step in option.steps):
        remarks["effect"] = message("crown-pack-adds-nothing")
    return remarks


def _read_numbers(rules: Fields) -> Numbers:
    usual = Numbers()
    rules.allow_only(*_RANGES)
    return Numbers(
        **{name: rules.number(name, getattr(usual, name), *_RANGES[name]) for name in _RANGES}
    )


def read_card(card_id: str, card: Fields) -> Card:
    card.allow_only(
        "id",
        "name",
        "kind",
        "copies",
        "value",
        "draw",
        "skill",
        "effect",
        "wording",
        "icon",
        "face",
        "notes",
    )
    name, kind = card.text("name"), card.word("kind", KINDS)
    effect = _read_effect(card, kind)
    return Card(
        id=card_id,
        name=name,
        kind=KINDS.index(kind) if kind else CARRY,
        copies=card.number("copies", 1, 0, MOST_COPIES),
        value=card.number("value", 0),
        draw=card.number("draw", 0, -LARGEST_NUMBER),
        skill=card.number("skill", 0, 0 if kind == "yikes" else -LARGEST_NUMBER),
        effect=effect,
        is_challenge_boon=kind == "boon" and effect.is_for_challenges,
        is_any_time_boon=kind == "boon" and effect.has_moment(effects.ANY_TIME),
        needs_a_window=all(option.moment == effects.IN_WINDOW for option in effect.options),
        wording=card.wording("wording"),
        icon=card.text("icon", ""),
        face=card.look("face"),
    )


def _read_effect(card: Fields, kind: str) -> Effect:
    if kind != "boon" and (not kind or "effect" not in card):
        return NO_EFFECT
    if kind in ("yikes", "sunset"):
        fault = message("crown-pack-takes-no-effect", kind=message(f"crown-card-kind-{kind}"))
    elif (effect := card.worded("effect", parse_effect)) is None:
        return NO_EFFECT
    elif effect.trigger in triggers_of(kind) or (
        kind == "boon" and effect.trigger == effects.NO_TRIGGER
    ):
        return effect
    elif kind == "boon":
        fault = message("crown-pack-boon-with-trigger")
    elif effect.trigger == effects.HIRED:
        fault = message("crown-pack-never-hired")
    else:
        fault = message("crown-pack-needs-trigger")
    card.complain("effect", fault)
    return NO_EFFECT
