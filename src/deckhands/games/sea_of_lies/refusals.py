"""Says why a move of Sea of Lies is not legal. What is legal is decided in `rules` alone."""

from deckhands.core.seats import LETTERS, letters
from deckhands.core.story import short_name
from deckhands.core.text import listed
from deckhands.games.sea_of_lies import phases
from deckhands.games.sea_of_lies.declarations import can_be_copied
from deckhands.games.sea_of_lies.kinds import HOGWASH, SECRET, title
from deckhands.games.sea_of_lies.moves import AIMS, CARD, PLAYS, LiesMove, Targets
from deckhands.games.sea_of_lies.position import Position

_HOW_MANY = ("no target", "one target", "two targets")


def why_not(state: Position, move: LiesMove) -> str:
    if move.verb == CARD and not state.waiting:
        return f"no {title(move.card)} is left in the draw pile"
    if move.verb == CARD:
        return f"no card is taken now: {_awaited(state)}"
    seat = LETTERS[move.seat]
    if move.verb in (PLAYS, AIMS):
        if state.phase != (phases.TELL if move.verb == PLAYS else phases.AIM):
            doing = "tell a tale" if move.verb == PLAYS else "aim"
            return f"{seat} cannot {doing} now: {_awaited(state)}"
        if move.seat != state.turn:
            return f"it is {LETTERS[state.turn]}'s turn, not {seat}'s"
        return _why_not_declare(state, move)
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
    if not effect.steps:
        return cannot
    if not effect.is_open(state.discards[HOGWASH] > 0):
        return f"{cannot} until the discards hold a Hogwash"
    return f"{cannot} while no rival's Creepy Secret can be copied"


def _awaited(state: Position) -> str:
    if not state.waiting:
        return "a card comes from the draw pile next"
    doing = {phases.TELL: "tell a tale", phases.AIM: "aim the revealed effect"}
    who = listed(letters(state.waiting))
    return f"the game waits for {who} to {doing.get(state.phase, 'contest or pass')}"


def _why_not_declare(state: Position, move: LiesMove) -> str:
    if move.verb == AIMS:
        return _why_not_aim(state, state.tale, move.targets)
    if move.card not in state.hand(move.seat):
        return f"{LETTERS[move.seat]} holds no {title(move.card)}"
    if move.tale == HOGWASH or not state.declarations(move.seat).aims[move.tale]:
        return why_barred(state, move.seat, move.tale)
    return _why_not_aim(state, move.tale, move.targets)


def _why_not_aim(state: Position, tale: int, targets: Targets) -> str:
    if state.turn in targets:
        return "a target is never the teller"
    character = state.cast[state.turn]
    effect = character.effects[tale]
    what = f"{short_name(character.name)}'s {title(tale)}"
    if effect.copies:
        if not targets:
            return f"{what} must name the seat whose Creepy Secret it copies"
        copied = state.cast[targets[0]]
        effect, targets = copied.effects[SECRET], targets[1:]
        what = f"{short_name(copied.name)}'s Creepy Secret"
        if effect.copies or not effect.steps:
            return f"{what} can never be copied"
        if not can_be_copied(effect, state.discards[HOGWASH] > 0):
            return f"{what} cannot be copied until the discards hold a Hogwash"
        what += ", when copied,"
    if len(targets) != effect.targets:
        return f"{what} takes {_HOW_MANY[effect.targets]}, not {len(targets)}"
    if targets[0] == targets[1]:
        return "a pair is two different seats"
    return f"a pair is written in letter order: {' '.join(letters(targets[::-1]))}"
