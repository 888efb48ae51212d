"""Characters and their effects in plain words, rendered from the steps that the rules run."""

from collections.abc import Sequence
from functools import lru_cache, reduce
from typing import Final, Literal, TypeAlias

from deckhands.core.faces import Face, FaceLine, Source
from deckhands.games.casting import look_of
from deckhands.games.sea_of_lies import effects
from deckhands.games.sea_of_lies.cards import GAME_ID, PLAYER_COUNTS, UNREAD, Character, LiesPack
from deckhands.games.sea_of_lies.effects import (
    ANOTHER,
    TELLER,
    TWO,
    Condition,
    Effect,
    Option,
    Step,
)
from deckhands.games.sea_of_lies.events import Holder
from deckhands.games.sea_of_lies.kinds import (
    KINDS,
    NO_CARD,
    SECRET,
    TALES,
    some_cards,
    title,
    title_after,
)
from deckhands.games.sea_of_lies.moves import Choices, Targets
from deckhands.text.grammar import YOU, Voice, and_list, as_label
from deckhands.text.message import Message, Text, message
from deckhands.text.names import card_name

Shape: TypeAlias = Literal["command", "infinitive", "you", "other"]
"""The grammatical shape of a step's clause. lies-card.ftl has an example of each."""

_TELLER_DOES: Final = {
    effects.GAIN: "lies-card-step-gain",
    effects.LOSE: "lies-card-step-lose",
    effects.STEAL: "lies-card-step-steal",
    effects.STEAL_FROM_MAIN_DECK: "lies-card-step-steal-main-deck",
    effects.ADD_TO_MAIN_DECK: "lies-card-step-add-main-deck",
    effects.EXTRA_TURN: "lies-card-step-extra-turn",
    effects.LOOK: "lies-card-step-look",
    effects.SWAP: "lies-card-step-swap",
    effects.HAND_HOGWASH: "lies-card-step-hand-hogwash",
    effects.FLIP: "lies-card-step-flip",
    effects.EXCLUDE: "lies-card-step-exclude",
    effects.REVEAL: "lies-card-step-reveal",
    effects.COPY: "lies-card-step-copy",
    effects.BY_HAND: "lies-card-step-by-hand",
    effects.NOTHING: "lies-card-step-nothing",
}
_OTHERS_DO: Final = {
    effects.GAIN: "lies-card-step-other-gain",
    effects.LOSE: "lies-card-step-other-lose",
    effects.STEAL: "lies-card-step-other-steal",
    effects.STEAL_FROM_MAIN_DECK: "lies-card-step-other-steal-main-deck",
    effects.EXTRA_TURN: "lies-card-step-other-extra-turn",
}
_PARTIES: Final[dict[int, Text]] = {
    ANOTHER: message("lies-card-a-rival"),
    TWO: message("lies-card-two-rivals"),
    effects.EACH_OTHER: message("lies-card-every-rival"),
    effects.EVERYONE: message("lies-card-everyone"),
    effects.LEADER: message("lies-card-leader"),
    effects.POOREST: message("lies-card-poorest"),
    effects.CONTESTANT: message("lies-card-doubter"),
}
_VERDICTS: Final = {
    Condition(effects.LIED, True): message("lies-card-if-lie"),
    Condition(effects.LIED, False): message("lies-card-if-truth"),
    Condition(effects.CONTESTED, True): message("lies-card-if-contested"),
    Condition(effects.CONTESTED, False): message("lies-card-unless-contested"),
}
# What the teller's targets are called once named: with no one else mentioned since, and otherwise.
_AGAIN: Final = {
    ANOTHER: (message("lies-card-that-rival"), message("lies-card-chosen-rival")),
    TWO: (message("lies-card-same-two"), message("lies-card-chosen-two")),
}
_OF_YOUR_CHOICE: Final = {
    ANOTHER: message("lies-card-rival-of-choice"),
    TWO: message("lies-card-two-of-choice"),
}


def crew(count: int) -> Message:
    """Such as "2 crew"."""
    return message("lies-crew", count=count)


def effect_sentence(effect: Effect) -> Text:
    if not effect.options:
        return "..." if effect is UNREAD else message("lies-card-never")
    clauses, then = (
        _Clauses("command"),
        "lies-card-and-then" if effect.has_choice else "lies-card-then",
    )
    words = _joined("lies-card-or", [clauses.of(option, then=then) for option in effect.options])
    if effect.has_choice:
        words = message("lies-card-either", sides=words)
    if effect.needs != NO_CARD:
        words = message(
            "lies-card-needs", cards=some_cards(effect.needed, effect.needs), effect=words
        )
    return message("lies-card-sentence", effect=words)


def option_sentence(option: Option) -> Message:
    return message("lies-card-sentence", effect=_Clauses("command").of(option))


def option_label(option: Option) -> Message:
    return as_label(_Clauses("infinitive").of(option))


def aimed_effect(
    cast: Sequence[Character],
    seat: int,
    tale: int,
    choices: Choices,
    targets: Targets,
    voice: Voice,
) -> Message:
    """What a declared tale would do, with its targets named: "steal 2 crew from you"."""
    effect = cast[seat].effects[tale]
    option, secret = effect.chosen(choices), None
    if option.copies:
        secret = cast[targets[0]].effects[SECRET].chosen(choices[effect.has_choice :])
    return _aimed(option, secret, voice.name(seat), tuple(map(voice.name, targets)))


@lru_cache(maxsize=4096)  # every offer and every tale in the log needs one
def _aimed(
    option: Option, secret: Option | None, teller: Text, targets: tuple[Text, ...]
) -> Message:
    clauses = _Clauses("infinitive", teller)
    words = clauses.of(option, targets)
    if secret is None:
        return words
    return message("lies-card-copying", effect=words, secret=clauses.of(secret, targets[1:]))


def holder_name(holder: Holder, voice: Voice) -> Text:
    if isinstance(holder, int):
        return voice.name(holder)
    return message("lies-stock" if holder == "stock" else "lies-main-deck")


def face(character: Character, house: bool) -> Face:
    swords, players = character.swords, character.min_players
    summary = message("lies-card-swords", swords=swords)
    if players > PLAYER_COUNTS[0]:
        summary = message("lies-card-swords-and-players", swords=swords, players=players)
    lines = tuple(
        FaceLine(
            title(tale),
            effect_sentence(effect),
            _source(character, KINDS[tale]) if house else "pack",
            tuple(map(option_sentence, effect.options)) if effect.has_choice else (),
            wording,
        )
        for tale, effect, wording in zip(TALES, character.effects, character.wordings, strict=True)
    )
    name = card_name(GAME_ID, character.id, character.name)
    icon, numbers = character.icon, {"swords": swords}
    look = look_of(GAME_ID, character.id, character.name, icon, character.face)
    return Face(character.id, name, "character", summary, lines, icon, None, numbers, look=look)


def _source(character: Character, tale: str) -> Source:
    if tale in character.printed:
        return "printed"
    return "partly" if tale in character.partly else "house"


class _Clauses:
    """Words an effect's steps with no subject, until that would be ambiguous.

    After "let a rival gain 2 crew", a bare "take an extra turn" could be the rival's. So from there
    on each step has the teller as its subject: "you take".
    """

    def __init__(self, shape: Shape, teller: Text = YOU) -> None:
        self._shape = shape
        self._teller = teller

    def of(
        self, option: Option, targets: Sequence[Text] = (), then: str = "lies-card-then"
    ) -> Message:
        named = {ANOTHER: targets[0], TWO: and_list(targets)} if targets else {}
        clauses = []
        for at, step in enumerate(option.steps):
            names = _PARTIES | (named or _unnamed_targets(step, option.steps[:at]))
            clauses.append(_qualified(step, self._clause(step, names)))
            if step.who != TELLER and step.moves_crew and not _is_gift(step):
                self._shape = "you" if self._teller == YOU else "other"
        return _joined(then, clauses)

    def _clause(self, step: Step, names: dict[int, Text]) -> Message:
        """Every step is given the same arguments, and its message uses those that it needs."""
        ids = _TELLER_DOES if step.who == TELLER else _OTHERS_DO
        return message(
            "lies-card-step-give" if _is_gift(step) else ids[step.action],
            shape=self._shape,
            teller=self._teller,
            who=names.get(step.who, ""),
            whom=names.get(step.whom, ""),
            crew=crew(step.amount),
            each=TWO in (step.who, step.whom),
            text=step.text,
        )


def _joined(message_id: str, clauses: Sequence[Message]) -> Message:
    return reduce(lambda first, then: message(message_id, first=first, then=then), clauses)


def _unnamed_targets(step: Step, earlier: Sequence[Step]) -> dict[int, Text]:
    """How a card speaks of the one or two rivals that the teller will choose."""
    named = [before.rivals() for before in earlier if before.rivals()]
    for party in step.rivals() & _AGAIN.keys():
        if any(party in rivals for rivals in named):
            is_plain = named[-1] == step.rivals() == {party}
            return {party: _AGAIN[party][0 if is_plain else 1]}
        if step.who not in (TELLER, party):  # or else that other player might be the one to choose
            return {party: _OF_YOUR_CHOICE[party]}
    return {}


def _is_gift(step: Step) -> bool:
    return step.action == effects.STEAL and step.whom == TELLER


def _qualified(step: Step, clause: Message) -> Message:
    """With what the step counts, and its condition."""
    if step.counted != NO_CARD:
        cards = title_after(step.per, step.counted)
        clause = message("lies-card-per", step=clause, count=step.per, cards=cards)
    if (test := step.condition) is None:
        return clause
    condition = _VERDICTS.get(test) or message(
        "lies-card-if-flip" if test.wanted else "lies-card-unless-flip", card=title(test.kind)
    )
    if step.action == effects.BY_HAND:
        return message("lies-card-condition-first", condition=condition, step=clause)
    return message("lies-card-condition", step=clause, condition=condition)


def faces(pack: LiesPack, house: bool) -> tuple[Face, ...]:
    return tuple(face(character, house) for character in pack.characters.values())


def goal(pack: LiesPack) -> Message:
    return message("lies-goal", crew=crew(pack.numbers.goal))
