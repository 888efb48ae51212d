"""Reads a move of The Sunken Crown from its text."""

import re
from typing import Final

from deckhands.core.errors import IllegalMoveError, MalformedMoveError
from deckhands.core.moves import parse_seat, tidy
from deckhands.core.seats import CHANCE, LETTERS
from deckhands.core.text import did_you_mean, quoted
from deckhands.games.sunken_crown import effects, moves
from deckhands.games.sunken_crown.cards import BOON, NO_CARD, CrownPack
from deckhands.games.sunken_crown.challenge import SIDES
from deckhands.games.sunken_crown.moves import NONE, CrownMove

_PLACE: Final = r"[1-9][0-9]*"
_SEAT: Final = r"(?P<seat>[A-Z])"
_ACTOR: Final = rf"{_SEAT}(?P<actor>{_PLACE})"
_MEMBER: Final = rf"(?P<owner>[A-Z])(?P<place>{_PLACE})"
_CARD: Final = r"(?P<card>\S+)"
_FORMS: Final = {
    moves.DIE: r"die (?P<number>0|[1-9][0-9]*)",
    moves.CARD: rf"card {_CARD}",
    moves.EXPLORES: rf"{_ACTOR} explores island (?P<island>{_PLACE})",
    moves.HIRES: rf"{_ACTOR}? hires {_CARD}(?: replacing {_MEMBER})?",
    moves.PAYS: rf"{_SEAT} pays {_CARD}",
    moves.ROBS: rf"{_ACTOR} robs (?P<rival>[A-Z])(?P<place>{_PLACE})?",
    moves.STOWS: rf"{_ACTOR}? stows {_CARD}",
    moves.EQUIPS: rf"{_SEAT} equips {_MEMBER} with {_CARD}",
    moves.PLAYS: rf"{_SEAT} plays {_CARD}(?: on (?P<on>\S+))?",
    **{verb: f"{_SEAT} {words}" for verb, words in moves.PLAIN_VERBS.items()},
}
_PATTERNS: Final = {verb: re.compile(form) for verb, form in _FORMS.items()}


def parse_move(text: str, pack: CrownPack, players: int) -> CrownMove:
    text = tidy(text)
    for verb, pattern in _PATTERNS.items():
        if found := pattern.fullmatch(text):
            words = {name: word for name, word in found.groupdict().items() if word}
            return _move(verb, words, pack, players)
    raise MalformedMoveError(
        'this is not a move; moves read like "die 5", "card rope", "A1 explores island 3", '
        '"A flips", "A1 robs B", "B plays grog on defender" and "A ends the turn"'
    )


def _move(verb: int, words: dict[str, str], pack: CrownPack, players: int) -> CrownMove:
    seat = parse_seat(words["seat"], players) if "seat" in words else CHANCE
    card = _card(words["card"], pack) if "card" in words else NO_CARD
    _check_own(seat, words.get("owner"), players)
    if verb == moves.PLAYS:
        target = _boon_target(seat, card, words.get("on", ""), pack, players)
    elif verb == moves.ROBS:
        target = parse_seat(words["rival"], players)
    else:
        target = int(words["number"]) if verb == moves.DIE else _from_zero(words.get("island"))
    actor, place = _from_zero(words.get("actor")), _from_zero(words.get("place"))
    return CrownMove(pack, verb, seat, actor, card, target, place)


def _from_zero(number: str | None) -> int:
    return NONE if number is None else int(number) - 1


def _card(word: str, pack: CrownPack) -> int:
    if word not in pack.index:
        raise MalformedMoveError(
            f"the pack has no card {quoted(word)}{did_you_mean(word, pack.index)}"
        )
    return pack.index[word]


def _check_own(seat: int, owner: str | None, players: int) -> None:
    if owner is not None and parse_seat(owner, players) != seat:
        raise IllegalMoveError(f"{LETTERS[seat]} can name only its own members here, not {owner}'s")


def _boon_target(seat: int, card: int, on: str, pack: CrownPack, players: int) -> int:
    """What follows "on" is read by the boon's effect, since a card may be called "attacker"."""
    boon = pack.cards[card]
    if boon.kind != BOON:
        raise IllegalMoveError(f"{boon.name} is not a boon, so it cannot be played")
    if boon.effect in (effects.ADD, effects.REROLL):
        if on in SIDES:
            return SIDES.index(on)
        wanted = 'on "attacker" or "defender"'
    elif boon.effect == effects.READY:
        if member := re.fullmatch(_MEMBER, on):
            _check_own(seat, member["owner"], players)
            return _from_zero(member["place"])
        wanted = f"on a member, such as {LETTERS[seat]}1"
    elif boon.effect == effects.STOW:
        if on:
            return _card(on, pack)
        wanted = "on a card in the hand"
    elif boon.effect == effects.TAKE:
        if re.fullmatch("[A-Z]", on):
            return parse_seat(on, players)
        wanted = "on another seat"
    else:
        if not on:
            return NONE
        wanted = 'with no "on"'
    raise MalformedMoveError(f"{boon.name} is played {wanted}")
