"""Characters and their effects in plain words, rendered from the steps that the rules run."""

from collections.abc import Sequence
from typing import Final

from deckhands.core.pack import Face, Source, Wording
from deckhands.core.story import Voice
from deckhands.core.text import capitalised, counted, listed
from deckhands.games.sea_of_lies import effects
from deckhands.games.sea_of_lies.cards import PLAYER_COUNTS, Character
from deckhands.games.sea_of_lies.effects import Effect, Step
from deckhands.games.sea_of_lies.kinds import HOGWASH, KINDS, NO_CARD, SECRET, TALES, title
from deckhands.games.sea_of_lies.moves import Targets

_WORDS: Final = {
    effects.GAIN: "gain {crew}{per}",
    effects.LOSE: "lose {crew}{per}",
    effects.ANOTHER_GAINS: "let {who} gain {crew}{per}",
    effects.STEAL: "steal {crew} from {who}{per}",
    effects.STEAL_FROM_TWO: "steal {crew} each from {pair}{per}",
    effects.STEAL_FROM_EACH: "steal {crew} from every rival{per}",
    effects.STEAL_FROM_LEADER: "steal {crew} from the leading rival{per}",
    effects.STEAL_FROM_MAIN_DECK: "steal {crew} from the Main Deck{per}",
    effects.ADD_TO_MAIN_DECK: "add {crew} to the Main Deck{per}",
    effects.EXTRA_TURN: "take an extra turn",
    effects.ANOTHER_EXTRA_TURN: "give {who} an extra turn",
    effects.LOOK: "look at {whose} card",
    effects.SWAP: "swap cards with {who}",
    effects.HAND_HOGWASH: "replace {whose} card with a discarded Hogwash",
    effects.FLIP: "flip a card",
    effects.EXCLUDE: "exclude a card unseen",
    effects.REVEAL: "reveal the top excluded card and use its tale",
    effects.COPY: "copy {whose} Creepy Secret",
}


def effect_sentence(effect: Effect) -> str:
    if not effect.steps:
        return "Cannot be declared."
    needs = "with a Hogwash in the discards: " if effect.needs_hogwash else ""
    return capitalised(f"{needs}{_steps(effect, (), Voice(()))}.")


def aimed_effect(
    cast: Sequence[Character], seat: int, tale: int, targets: Targets, voice: Voice
) -> str:
    """What a declared tale would do, with its targets named: "steal 2 crew from you"."""
    effect = cast[seat].effects[tale]
    words = _steps(effect, targets, voice)
    if effect.copies and targets:
        words += f" ({_steps(cast[targets[0]].effects[SECRET], targets[1:], voice)})"
    return words


def face(character: Character, house: bool) -> Face:
    summary = counted(character.swords, "sword")
    if character.min_players > PLAYER_COUNTS[0]:
        summary += f", best with {character.min_players} or more players"
    lines = tuple(
        Wording(
            title(tale),
            effect_sentence(character.effects[tale]),
            _source(character, KINDS[tale]) if house else "pack",
        )
        for tale in TALES
    )
    numbers = {"swords": character.swords}
    return Face(
        character.id, character.name, "character", summary, lines, character.icon, None, numbers
    )


def _source(character: Character, tale: str) -> Source:
    if tale in character.printed:
        return "printed"
    return "partly" if tale in character.partly else "house"


def _steps(effect: Effect, targets: Targets, voice: Voice) -> str:
    phrases = []
    if targets:
        who, whose = voice.who(targets[0]), voice.whose(targets[0])
        pair = listed([voice.who(target) for target in targets])
    else:
        who, whose, pair = "a rival", "a rival's", "two rivals"
    for step in effect.steps:
        words = _WORDS[step.action]
        phrase = words.format(
            crew=f"{step.amount} crew", per=_per(step), who=who, whose=whose, pair=pair
        )
        phrases.append(phrase + _test(step))
        if not targets and "{who" in words:
            who, whose = "that rival", "that rival's"
        if not targets and "{pair}" in words:
            pair = "the same two"
    return ", then ".join(phrases)


def _per(step: Step) -> str:
    if step.counted == NO_CARD:
        return ""
    if step.per == 1:
        return f" per discarded {title(step.counted)}"
    plural = "" if step.counted == HOGWASH else "s"
    return f" per {step.per} discarded {title(step.counted)}{plural}"


def _test(step: Step) -> str:
    if step.tested == NO_CARD:
        return ""
    return f" {'if' if step.wanted else 'unless'} the flip is a {title(step.tested)}"
