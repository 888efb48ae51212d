"""Characters and their effects in plain words, rendered from the steps that the rules run."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final

from deckhands.core.faces import Face, FaceLine, Source
from deckhands.games.sea_of_lies import effects
from deckhands.games.sea_of_lies.cards import PLAYER_COUNTS, UNREAD, Character, LiesPack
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
from deckhands.games.sea_of_lies.kinds import KINDS, NO_CARD, SECRET, TALES, counted_cards, title
from deckhands.games.sea_of_lies.moves import Choices, Targets
from deckhands.text.english import capitalised, counted, listed
from deckhands.text.grammar import Voice

_TELLER_DOES: Final = {
    effects.GAIN: "gain {crew}{per}",
    effects.LOSE: "lose {crew}{per}",
    effects.STEAL: "steal {crew}{each} from {whom}{per}",
    effects.STEAL_FROM_MAIN_DECK: "steal {crew} from the Main Deck{per}",
    effects.ADD_TO_MAIN_DECK: "add {crew} to the Main Deck{per}",
    effects.EXTRA_TURN: "take an extra turn",
    effects.LOOK: "look at {whose} card",
    effects.SWAP: "swap cards with {whom}",
    effects.HAND_HOGWASH: "replace {whose} card with a discarded Hogwash",
    effects.FLIP: "flip a card",
    effects.EXCLUDE: "exclude a card unseen",
    effects.REVEAL: "reveal the top excluded card and {use} its tale",
    effects.COPY: "copy {whose} Creepy Secret",
    effects.BY_HAND: "do this by hand: {text}",
    effects.NOTHING: "do nothing",
}
_OTHERS_DO: Final = {
    effects.GAIN: "let {who} gain {crew}{each}{per}",
    effects.LOSE: "make {who} lose {crew}{each}{per}",
    effects.STEAL: "let {who} steal {crew}{each} from {whom}{per}",
    effects.STEAL_FROM_MAIN_DECK: "let {who} steal {crew}{each} from the Main Deck{per}",
    effects.EXTRA_TURN: "give {who} an extra turn",
}
_GIFT: Final = "give {crew}{each} to {who}{per}"
_PARTIES: Final = {
    ANOTHER: "a rival",
    TWO: "two rivals",
    effects.EACH_OTHER: "every rival",
    effects.EVERYONE: "everyone",
    effects.LEADER: "the leading rival",
    effects.POOREST: "the poorest rival",
    effects.CONTESTANT: "the doubter",
}
_VERDICTS: Final = {
    Condition(effects.LIED, True): "if it was a lie",
    Condition(effects.LIED, False): "if it was the truth",
    Condition(effects.CONTESTED, True): "if contested",
    Condition(effects.CONTESTED, False): "unless contested",
}
# What the teller's targets are called once named: with no one else mentioned since, and otherwise.
_AGAIN: Final = {
    ANOTHER: ("that rival", "the chosen rival"),
    TWO: ("the same two", "the chosen two"),
}


def effect_sentence(effect: Effect) -> str:
    if not effect.options:
        return "..." if effect is UNREAD else "Cannot be declared."
    # Without a comma, a later step is not taken to follow the whole choice.
    sentence, then = _Sentence(), " and then " if effect.has_choice else ", then "
    words = "; or ".join(sentence.steps(option, {}, then) for option in effect.options)
    if effect.has_choice:
        words = f"either {words}"
    if effect.needs != NO_CARD:
        words = f"with {counted_cards(effect.needed, effect.needs)} in the discards: {words}"
    return capitalised(f"{words}.")


def option_sentence(option: Option) -> str:
    return capitalised(f"{_Sentence().steps(option, {})}.")


def aimed_effect(
    cast: Sequence[Character],
    seat: int,
    tale: int,
    choices: Choices,
    targets: Targets,
    voice: Voice,
) -> str:
    """What a declared tale would do, with its targets named: "steal 2 crew from you"."""
    effect = cast[seat].effects[tale]
    option = effect.chosen(choices)
    sentence = _Sentence(partial(voice.does, seat))
    words = sentence.steps(option, _named(targets, voice))
    if option.copies:
        secret = cast[targets[0]].effects[SECRET].chosen(choices[effect.has_choice :])
        words += f" ({sentence.steps(secret, _named(targets[1:], voice))})"
    return words


def holder_name(holder: Holder, voice: Voice) -> str:
    if isinstance(holder, int):
        return voice.who(holder)
    return "the stock" if holder == "stock" else "the Main Deck"


def face(character: Character, house: bool) -> Face:
    summary = counted(character.swords, "sword")
    if character.min_players > PLAYER_COUNTS[0]:
        summary += f", best with {character.min_players} or more players"
    lines = tuple(
        FaceLine(
            title(tale),
            effect_sentence(effect),
            _source(character, KINDS[tale]) if house else "pack",
            tuple(map(option_sentence, effect.options)) if effect.has_choice else (),
        )
        for tale, effect in zip(TALES, character.effects, strict=True)
    )
    numbers = {"swords": character.swords}
    return Face(
        character.id, character.name, "character", summary, lines, character.icon, None, numbers
    )


def _source(character: Character, tale: str) -> Source:
    if tale in character.printed:
        return "printed"
    return "partly" if tale in character.partly else "house"


def _named(targets: Targets, voice: Voice) -> dict[int, str]:
    names = [voice.who(target) for target in targets]
    return {ANOTHER: names[0], TWO: listed(names)} if targets else {}


class _Sentence:
    """Words an effect's steps as commands to the teller, until the subject would be ambiguous.

    After "let a rival gain 2 crew", a bare "take an extra turn" could be the rival's. So from there
    on each step has the teller as its subject, which `does` gives with a verb: "you take".
    """

    def __init__(self, does: Callable[[str], str] = "you {}".format) -> None:
        self._does = does
        self._needs_subject = False

    def steps(self, option: Option, targets: dict[int, str], then: str = ", then ") -> str:
        phrases = []
        for at, step in enumerate(option.steps):
            names = _PARTIES | (targets or _unnamed_targets(step, option.steps[:at]))
            words = _words(step)
            phrases.append(_step(step, words, names, self._does if self._needs_subject else str))
            self._needs_subject |= words.startswith(("let", "make"))
        return then.join(phrases)


def _unnamed_targets(step: Step, earlier: Sequence[Step]) -> dict[int, str]:
    """How a card speaks of the one or two rivals that the teller will choose."""
    named = [before.rivals() for before in earlier if before.rivals()]
    for party in step.rivals() & _AGAIN.keys():
        if any(party in rivals for rivals in named):
            is_plain = named[-1] == step.rivals() == {party}
            return {party: _AGAIN[party][0 if is_plain else 1]}
        if step.who not in (TELLER, party):  # or else that other player might be the one to choose
            return {party: f"{_PARTIES[party]} of your choice"}
    return {}


def _words(step: Step) -> str:
    if step.action == effects.STEAL and step.whom == TELLER:
        return _GIFT
    return (_TELLER_DOES if step.who == TELLER else _OTHERS_DO)[step.action]


def _step(step: Step, words: str, names: dict[int, str], does: Callable[[str], str]) -> str:
    verb, rest = words.split(" ", 1)
    whom = names.get(step.whom, "")
    phrase = f"{does(verb)} " + rest.format(
        crew=f"{step.amount} crew",
        per=_per(step),
        each=" each" if TWO in (step.who, step.whom) else "",
        who=names.get(step.who),
        whom=whom,
        whose=_possessive(whom),
        use=does("use").rpartition(" ")[2],
        text=step.text,
    )
    if step.condition is None:
        return phrase
    test = _VERDICTS.get(step.condition) or (
        f"{'if' if step.condition.wanted else 'unless'} the flip is a {title(step.condition.kind)}"
    )
    return f"{test}, {phrase}" if step.action == effects.BY_HAND else f"{phrase} {test}"


def _possessive(name: str) -> str:
    return "your" if name == "you" else f"{name}'" if name == _PARTIES[TWO] else f"{name}'s"


def _per(step: Step) -> str:
    if step.counted == NO_CARD:
        return ""
    return f" per {counted_cards(step.per, step.counted, 'discarded ').removeprefix('a ')}"


def faces(pack: LiesPack, house: bool) -> tuple[Face, ...]:
    return tuple(face(character, house) for character in pack.characters.values())


def goal(pack: LiesPack) -> str:
    return f"The first to {pack.numbers.goal} crew wins. Lies pay, unless they are caught."
