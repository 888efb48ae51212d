"""Says why a move of Sea of Lies is not legal. What is legal is decided in `rules` alone."""

from deckhands.core.seats import LETTERS, letters
from deckhands.games.sea_of_lies import by_hand, phases
from deckhands.games.sea_of_lies.card_text import crew
from deckhands.games.sea_of_lies.cards import GAME_ID, Character
from deckhands.games.sea_of_lies.declarations import can_be_copied
from deckhands.games.sea_of_lies.effects import Effect
from deckhands.games.sea_of_lies.kinds import HOGWASH, SECRET, some_cards, title
from deckhands.games.sea_of_lies.moves import (
    AIMS,
    CARD,
    CONTESTS,
    MAIN_DECK,
    PASSES,
    PLAYS,
    Choices,
    LiesMove,
    Targets,
)
from deckhands.games.sea_of_lies.position import Position
from deckhands.text.grammar import and_list
from deckhands.text.message import Message, Text, message
from deckhands.text.names import role_name

_TELLERS_MOVES = {
    PLAYS: (phases.TELL, "lies-illegal-not-tell-now"),
    AIMS: (phases.AIM, "lies-illegal-not-aim-now"),
}
_AWAITED = {
    phases.TELL: "lies-illegal-awaits-tale",
    phases.AIM: "lies-illegal-awaits-aim",
    phases.BY_HAND: "lies-illegal-awaits-by-hand",
}


def why_not(state: Position, move: LiesMove) -> Message:
    if move.verb == CARD and not state.waiting:
        return message("lies-illegal-none-left", card=title(move.card))
    if move.verb == CARD:
        return message("lies-illegal-no-card-now", awaited=_awaited(state))
    seat = LETTERS[move.seat]
    if move.verb not in (CONTESTS, PASSES):
        phase, not_now = _TELLERS_MOVES.get(
            move.verb, (phases.BY_HAND, "lies-illegal-not-by-hand-now")
        )
        if state.phase != phase:
            return message(not_now, seat=seat, awaited=_awaited(state))
        if move.seat != state.turn:
            return message("lies-illegal-other-turn", teller=LETTERS[state.turn], seat=seat)
        return (
            _why_not_move(state, move) if phase == phases.BY_HAND else _why_not_declare(state, move)
        )
    if state.phase != phases.CONTEST:
        return message("lies-illegal-no-tale-open", awaited=_awaited(state))
    if move.seat == state.turn:
        return message("lies-illegal-own-tale", seat=seat)
    if move.seat not in state.contestants():
        needed = crew(state.numbers.stake)
        return message("lies-illegal-no-say", seat=seat, crew=needed, count=state.crew[move.seat])
    return message("lies-illegal-passed", seat=seat)


def why_barred(state: Position, seat: int, tale: int) -> Message:
    """For a tale that the seat cannot declare now."""
    if tale == HOGWASH:
        return message("lies-illegal-hogwash")
    who, effect = _name(state.cast[seat]), state.cast[seat].effects[tale]
    if not effect.options:
        return message("lies-illegal-never", who=who, tale=title(tale))
    if not effect.is_open(state.discards):
        return message("lies-illegal-until", who=who, tale=title(tale), cards=_needs(effect))
    return message("lies-illegal-nothing-to-copy", who=who, tale=title(tale))


def _name(character: Character) -> Text:
    return role_name(GAME_ID, character.id, character.name)


def _awaited(state: Position) -> Message:
    if not state.waiting:
        return message("lies-illegal-awaits-card")
    who = and_list(letters(state.waiting))
    return message(_AWAITED.get(state.phase, "lies-illegal-awaits-answer"), who=who)


def _why_not_declare(state: Position, move: LiesMove) -> Message:
    if move.verb == AIMS:
        return _why_not_aim(state, state.tale, move.choices, move.targets)
    if move.card not in state.hand(move.seat):
        return message("lies-illegal-not-held", seat=LETTERS[move.seat], card=title(move.card))
    if move.tale == HOGWASH or not state.declarations(move.seat).aims[move.tale]:
        return why_barred(state, move.seat, move.tale)
    return _why_not_aim(state, move.tale, move.choices, move.targets)


def _needs(effect: Effect) -> Message:
    return some_cards(effect.needed, effect.needs)


def _why_not_move(state: Position, move: LiesMove) -> Message:
    source, to = move.source, move.to
    if state.moved_by_hand == by_hand.MOST_MOVES:
        return message("lies-illegal-too-many-moves", most=by_hand.MOST_MOVES)
    if source == to:
        return message("lies-illegal-same-place")
    if not 1 <= move.amount <= by_hand.MOST_AT_ONCE:
        return message("lies-illegal-amount", most=by_hand.MOST_AT_ONCE)
    if move.amount > (held := by_hand.held_by(state, source)):
        holder = message("lies-main-deck") if source == MAIN_DECK else LETTERS[source]
        return message("lies-illegal-too-few", holder=holder, crew=crew(held))
    return message("lies-illegal-no-room", crew=crew(by_hand.room_at(state, to)))


def _why_not_choose(effect: Effect, what: Message, choices: Choices) -> Message | None:
    if effect.has_choice and not (choices and choices[0] <= len(effect.options)):
        return message("lies-illegal-needs-choice", what=what, count=len(effect.options))
    return None


def _why_not_aim(state: Position, tale: int, choices: Choices, targets: Targets) -> Message:
    if state.turn in targets:
        return message("lies-illegal-self-target")
    character = state.cast[state.turn]
    effect = character.effects[tale]
    what = message("lies-illegal-tale-of", who=_name(character), tale=title(tale))
    if reason := _why_not_choose(effect, what, choices):
        return reason
    if effect.chosen(choices).copies:
        if not targets:
            return message("lies-illegal-copies-nobody", what=what)
        copied, choices = state.cast[targets[0]], choices[effect.has_choice :]
        effect, targets = copied.effects[SECRET], targets[1:]
        what = message("lies-illegal-tale-of", who=_name(copied), tale=title(SECRET))
        if effect.copies or not effect.options:
            return message("lies-illegal-never-copied", what=what)
        if not can_be_copied(effect, state.discards):
            return message("lies-illegal-not-copied-until", what=what, cards=_needs(effect))
        what = message("lies-illegal-when-copied", what=what)
        if reason := _why_not_choose(effect, what, choices):
            return reason
    if len(choices) > effect.has_choice:
        offered = "lies-illegal-one-choice" if effect.has_choice else "lies-illegal-no-choice"
        return message(offered, what=what)
    if len(targets) != (wanted := effect.chosen(choices).targets):
        return message("lies-illegal-target-count", what=what, wanted=wanted, given=len(targets))
    if targets[0] == targets[1]:
        return message("lies-illegal-same-pair")
    return message("lies-illegal-pair-order", pair=" ".join(letters(targets[::-1])))
