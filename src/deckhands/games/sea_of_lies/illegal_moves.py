"""Says why a move of Sea of Lies is not legal. What is legal is decided in `rules` alone."""

from deckhands.core.seats import LETTERS, letters
from deckhands.games.sea_of_lies import by_hand, phases
from deckhands.games.sea_of_lies.declarations import can_be_copied
from deckhands.games.sea_of_lies.effects import Effect
from deckhands.games.sea_of_lies.kinds import HOGWASH, SECRET, counted_cards, title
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
from deckhands.text.english import listed
from deckhands.text.user_text import short_name

_TELLERS_MOVES = {PLAYS: (phases.TELL, "tell a tale"), AIMS: (phases.AIM, "aim")}
_HOW_MANY = ("no target", "one target", "two targets")


def why_not(state: Position, move: LiesMove) -> str:
    if move.verb == CARD and not state.waiting:
        return f"no {title(move.card)} is left in the draw pile"
    if move.verb == CARD:
        return f"no card is taken now: {_awaited(state)}"
    seat = LETTERS[move.seat]
    if move.verb not in (CONTESTS, PASSES):
        phase, doing = _TELLERS_MOVES.get(move.verb, (phases.BY_HAND, "act by hand"))
        if state.phase != phase:
            return f"{seat} cannot {doing} now: {_awaited(state)}"
        if move.seat != state.turn:
            return f"it is {LETTERS[state.turn]}'s turn, not {seat}'s"
        return (
            _why_not_move(state, move) if phase == phases.BY_HAND else _why_not_declare(state, move)
        )
    if state.phase != phases.CONTEST:
        return f"no tale is open to contest: {_awaited(state)}"
    if move.seat == state.turn:
        return f"{seat} told this tale, and cannot contest it or pass"
    if move.seat not in state.contestants():
        needed, crew = state.numbers.stake, state.crew[move.seat]
        return f"{seat} has no say: contesting takes {needed} crew, and {seat} has {crew}"
    return f"{seat} has already passed, and a pass is final"


def why_barred(state: Position, seat: int, tale: int) -> str:
    """For a tale that the seat cannot declare now."""
    if tale == HOGWASH:
        return "Hogwash is a card and never a tale, so it cannot be declared"
    character = state.cast[seat]
    effect = character.effects[tale]
    cannot = f"{short_name(character.name)} cannot declare a {title(tale)}"
    if not effect.options:
        return cannot
    if not effect.is_open(state.discards):
        return f"{cannot} {_until(effect)}"
    return f"{cannot} while no rival's Creepy Secret can be copied"


def _awaited(state: Position) -> str:
    if not state.waiting:
        return "a card comes from the draw pile next"
    doing = {
        phases.TELL: "tell a tale",
        phases.AIM: "aim the revealed effect",
        phases.BY_HAND: "move crew by hand, or be done",
    }
    who = listed(letters(state.waiting))
    return f"the game waits for {who} to {doing.get(state.phase, 'contest or pass')}"


def _why_not_declare(state: Position, move: LiesMove) -> str:
    if move.verb == AIMS:
        return _why_not_aim(state, state.tale, move.choices, move.targets)
    if move.card not in state.hand(move.seat):
        return f"{LETTERS[move.seat]} holds no {title(move.card)}"
    if move.tale == HOGWASH or not state.declarations(move.seat).aims[move.tale]:
        return why_barred(state, move.seat, move.tale)
    return _why_not_aim(state, move.tale, move.choices, move.targets)


def _until(effect: Effect) -> str:
    return f"until the discards hold {counted_cards(effect.needed, effect.needs)}"


def _why_not_move(state: Position, move: LiesMove) -> str:
    source, to = move.source, move.to
    if state.moved_by_hand == by_hand.MOST_MOVES:
        return f"one effect allows {by_hand.MOST_MOVES} moves by hand"
    if source == to:
        return "the crew would stay where they are"
    if not 1 <= move.amount <= by_hand.MOST_AT_ONCE:
        return f"one move takes 1 to {by_hand.MOST_AT_ONCE} crew"
    if move.amount > (held := by_hand.held_by(state, source)):
        return f"{'the Main Deck' if source == MAIN_DECK else LETTERS[source]} has only {held} crew"
    return f"the Main Deck has room for only {by_hand.room_at(state, to)} crew"


def _why_not_choose(effect: Effect, what: str, choices: Choices) -> str:
    if effect.has_choice and not (choices and choices[0] <= len(effect.options)):
        return f"{what} needs a choice from 1 to {len(effect.options)}"
    return ""


def _why_not_aim(state: Position, tale: int, choices: Choices, targets: Targets) -> str:
    if state.turn in targets:
        return "a target is never the teller"
    character = state.cast[state.turn]
    effect = character.effects[tale]
    what = f"{short_name(character.name)}'s {title(tale)}"
    if reason := _why_not_choose(effect, what, choices):
        return reason
    if effect.chosen(choices).copies:
        if not targets:
            return f"{what} must name the seat whose Creepy Secret it copies"
        copied, choices = state.cast[targets[0]], choices[effect.has_choice :]
        effect, targets = copied.effects[SECRET], targets[1:]
        what = f"{short_name(copied.name)}'s Creepy Secret"
        if effect.copies or not effect.options:
            return f"{what} can never be copied"
        if not can_be_copied(effect, state.discards):
            return f"{what} cannot be copied {_until(effect)}"
        what += ", when copied,"
        if reason := _why_not_choose(effect, what, choices):
            return reason
    if len(choices) > effect.has_choice:
        return f"{what} offers {'one choice only' if effect.has_choice else 'no choice'}"
    if len(targets) != (wanted := effect.chosen(choices).targets):
        return f"{what} takes {_HOW_MANY[wanted]}, not {len(targets)}"
    if targets[0] == targets[1]:
        return "a pair is two different seats"
    return f"a pair is written in letter order: {' '.join(letters(targets[::-1]))}"
