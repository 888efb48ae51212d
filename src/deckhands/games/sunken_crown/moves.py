"""The moves of The Sunken Crown and their notation. Each move is built once for a pack."""

import re
from functools import lru_cache, partial
from typing import Any, Final

from deckhands.core.errors import IllegalMoveError, MalformedMoveError
from deckhands.core.moves import Move, not_a_move, parse_seat, tidy
from deckhands.core.seats import CHANCE, LETTERS
from deckhands.games.sunken_crown import effects
from deckhands.games.sunken_crown.card_text import named
from deckhands.games.sunken_crown.cards import BOON, NO_CARD, PLAYER_COUNTS, CrownPack
from deckhands.games.sunken_crown.challenge import ATTACKER, DEFENDER, SIDES
from deckhands.text.message import message
from deckhands.text.user_text import closest, quoted, with_hint

NONE: Final = -1

DIE: Final = 0
CARD: Final = 1
EXPLORES: Final = 2
FLIPS: Final = 3
STOPS: Final = 4
HIRES: Final = 5
DECLINES: Final = 6
PAYS: Final = 7
ROBS: Final = 8
STOWS: Final = 9
EQUIPS: Final = 10
PLAYS: Final = 11
PASSES: Final = 12
ENDS: Final = 13

_VERBS: Final = {
    DIE: "die",
    CARD: "card",
    EXPLORES: "explores",
    FLIPS: "flips",
    STOPS: "stops",
    HIRES: "hires",
    DECLINES: "declines",
    PAYS: "pays",
    ROBS: "robs",
    STOWS: "stows",
    EQUIPS: "equips",
    PLAYS: "plays",
    PASSES: "passes",
    ENDS: "ends",
}
PLAIN_VERBS: Final = {
    FLIPS: "flips",
    STOPS: "stops",
    DECLINES: "declines",
    PASSES: "passes",
    ENDS: "ends the turn",
}

_PLACE: Final = r"[1-9][0-9]*"
_SEAT: Final = r"(?P<seat>[A-Z])"
_ACTOR: Final = rf"{_SEAT}(?P<actor>{_PLACE})"
_MEMBER: Final = rf"(?P<owner>[A-Z])(?P<place>{_PLACE})"
_CARD: Final = r"(?P<card>\S+)"
_FORMS: Final = {
    DIE: r"die (?P<number>0|[1-9][0-9]*)",
    CARD: rf"card {_CARD}",
    EXPLORES: rf"{_ACTOR} explores island (?P<island>{_PLACE})",
    HIRES: rf"{_ACTOR}? hires {_CARD}(?: replacing {_MEMBER})?",
    PAYS: rf"{_SEAT} pays {_CARD}",
    ROBS: rf"{_ACTOR} robs (?P<rival>[A-Z])(?P<place>{_PLACE})?",
    STOWS: rf"{_ACTOR}? stows {_CARD}",
    EQUIPS: rf"{_SEAT} equips {_MEMBER} with {_CARD}",
    PLAYS: rf"{_SEAT} plays {_CARD}(?: on (?P<on>\S+))?",
    **{verb: f"{_SEAT} {words}" for verb, words in PLAIN_VERBS.items()},
}
_PATTERNS: Final = {verb: re.compile(form) for verb, form in _FORMS.items()}


class CrownMove(Move):
    """A move of The Sunken Crown. A field that does not apply to the move is `NONE`.

    | `actor`  | the place of the member who spends an action on it                   |
    | `card`   | the card that comes, or is hired, paid, stowed, equipped or played   |
    | `place`  | of the member who is replaced, equipped, robbed or readied           |
    | `rival`  | the seat that is robbed, or that a boon takes from                   |
    | `island` | explored, from 0                                                     |
    | `die`    | the number rolled                                                    |
    | `side`   | of the challenge, that a boon is played on                           |
    | `stowed` | the card that a boon stows                                           |
    """

    __slots__ = (
        "_pack",
        "actor",
        "card",
        "die",
        "island",
        "place",
        "rival",
        "side",
        "stowed",
        "verb",
    )

    def __init__(
        self,
        pack: CrownPack,
        verb: int,
        seat: int,
        actor: int = NONE,
        card: int = NO_CARD,
        *,
        place: int = NONE,
        rival: int = NONE,
        island: int = NONE,
        die: int = NONE,
        side: int = NONE,
        stowed: int = NO_CARD,
    ) -> None:
        self._pack = pack
        self.verb = verb
        self.actor = actor
        self.card = card
        self.place = place
        self.rival = rival
        self.island = island
        self.die = die
        self.side = side
        self.stowed = stowed
        words = self._words(seat)
        text = words if seat == CHANCE else f"{name_of(seat, actor)} {words}"
        super().__init__(seat, text, verb == PASSES)

    @property
    def facts(self) -> dict[str, Any]:
        return {
            "verb": _VERBS[self.verb],
            "member": None if self.actor == NONE else self.actor,
            "card": None if self.card == NO_CARD else self._pack.cards[self.card].id,
            "target": self._target(),
            "place": None if self.place == NONE or self.verb == PLAYS else self.place,
        }

    def _target(self) -> int | str | None:
        """The library's `facts` have one key for all of these."""
        if self.side != NONE:
            return SIDES[self.side]
        if self.stowed != NO_CARD:
            return self._pack.cards[self.stowed].id
        readied = self.place if self.verb == PLAYS else NONE
        numbers = self.die, self.island, self.rival, readied
        return next((number for number in numbers if number != NONE), None)

    def _words(self, seat: int) -> str:
        verb = self.verb
        if verb in PLAIN_VERBS:
            return PLAIN_VERBS[verb]
        if verb == DIE:
            return f"die {self.die}"
        if verb == EXPLORES:
            return f"explores island {self.island + 1}"
        if verb == ROBS:
            return f"robs {name_of(self.rival, self.place)}"
        card = self._pack.cards[self.card].id
        if verb == HIRES and self.place != NONE:
            return f"hires {card} replacing {name_of(seat, self.place)}"
        if verb == EQUIPS:
            return f"equips {name_of(seat, self.place)} with {card}"
        if verb == PLAYS and (on := self._played_on(seat)):
            return f"plays {card} on {on}"
        return f"{_VERBS[verb]} {card}"

    def _played_on(self, seat: int) -> str:
        if self.place != NONE:
            return name_of(seat, self.place)
        if self.stowed != NO_CARD:
            return self._pack.cards[self.stowed].id
        if self.rival != NONE:
            return LETTERS[self.rival]
        return "" if self.side == NONE else SIDES[self.side]


def name_of(seat: int, place: int) -> str:
    """A seat or a member in the notation: B, B2."""
    return LETTERS[seat] if place == NONE else f"{LETTERS[seat]}{place + 1}"


class MemberMoves:
    __slots__ = ("equips", "explores", "rob_hands", "rob_members", "stows")

    def __init__(self, pack: CrownPack, seat: int, place: int) -> None:
        cards, seats = range(len(pack.cards)), range(PLAYER_COUNTS[-1])
        islands, places = range(pack.numbers.islands), range(pack.numbers.platoon)
        self.explores = [CrownMove(pack, EXPLORES, seat, place, island=at) for at in islands]
        self.stows = [CrownMove(pack, STOWS, seat, place, card) for card in cards]
        self.equips = [CrownMove(pack, EQUIPS, seat, card=card, place=place) for card in cards]
        self.rob_hands = [CrownMove(pack, ROBS, seat, place, rival=rival) for rival in seats]
        self.rob_members = [
            [CrownMove(pack, ROBS, seat, place, rival=rival, place=theirs) for theirs in places]
            for rival in seats
        ]


class BoonMoves:
    """The ways to play one boon. Only the list that suits its effect is filled."""

    def __init__(self, pack: CrownPack, seat: int, card: int) -> None:
        effect, play = pack.cards[card].effect, partial(CrownMove, pack, PLAYS, seat, card=card)
        self.on_member: list[CrownMove] = []
        self.on_card: list[CrownMove] = []
        self.on_rival: list[CrownMove] = []
        self.always: list[CrownMove] = []  # legal whenever the boon can be played at all
        if effect == effects.READY:
            self.on_member = [play(place=place) for place in range(pack.numbers.platoon)]
        elif effect == effects.STOW:
            self.on_card = [play(stowed=other) for other in range(len(pack.cards))]
        elif effect == effects.TAKE:
            self.on_rival = [play(rival=rival) for rival in range(PLAYER_COUNTS[-1])]
        elif effect in (effects.ADD, effects.REROLL):
            self.always = [play(side=ATTACKER), play(side=DEFENDER)]
        else:
            self.always = [play()]


class SeatMoves:
    """One seat's prebuilt moves. Hires and boons have many forms, so they are built on demand."""

    def __init__(self, pack: CrownPack, seat: int) -> None:
        cards = range(len(pack.cards))
        self.flip = CrownMove(pack, FLIPS, seat)
        self.stop = CrownMove(pack, STOPS, seat)
        self.decline = CrownMove(pack, DECLINES, seat)
        self.pass_ = CrownMove(pack, PASSES, seat)
        self.end = CrownMove(pack, ENDS, seat)
        self.pays = [CrownMove(pack, PAYS, seat, card=card) for card in cards]
        self.stows = [CrownMove(pack, STOWS, seat, card=card) for card in cards]
        self.members = [MemberMoves(pack, seat, place) for place in range(pack.numbers.platoon)]
        self._pack = pack
        self._seat = seat
        self._hires: dict[int, list[CrownMove]] = {}
        self._boons: dict[int, BoonMoves] = {}

    def hires(self, actor: int, card: int, platoon_is_full: bool) -> list[CrownMove]:
        key = (card * (len(self.members) + 1) + actor + 1) * 2 + platoon_is_full
        moves = self._hires.get(key)
        if moves is None:
            moves = []
            for place in range(len(self.members)) if platoon_is_full else (NONE,):
                moves.append(CrownMove(self._pack, HIRES, self._seat, actor, card, place=place))
            self._hires[key] = moves
        return moves

    def boon(self, card: int) -> BoonMoves:
        moves = self._boons.get(card)
        if moves is None:
            moves = self._boons[card] = BoonMoves(self._pack, self._seat, card)
        return moves


class MoveBook:
    def __init__(self, pack: CrownPack) -> None:
        faces = range(1, pack.numbers.die + 1)
        self.dice = [CrownMove(pack, DIE, CHANCE, die=face) for face in faces]
        self.die_weights = [1] * len(faces)
        self.cards = [CrownMove(pack, CARD, CHANCE, card=card) for card in range(len(pack.cards))]
        self.seats = [SeatMoves(pack, seat) for seat in range(PLAYER_COUNTS[-1])]
        self._pack = pack

    def __reduce__(self) -> tuple[object, ...]:
        return move_book, (self._pack,)


@lru_cache(maxsize=16)
def move_book(pack: CrownPack) -> MoveBook:
    return MoveBook(pack)


_EXAMPLES: Final = (
    "die 5",
    "card rope",
    "A1 explores island 3",
    "A flips",
    "A1 robs B",
    "B plays grog on defender",
    "A ends the turn",
)


def parse_move(text: str, pack: CrownPack, players: int) -> CrownMove:
    text = tidy(text)
    for verb, pattern in _PATTERNS.items():
        if found := pattern.fullmatch(text):
            words = {name: word for name, word in found.groupdict().items() if word}
            return _move(verb, words, pack, players)
    raise not_a_move(_EXAMPLES)


def _move(verb: int, words: dict[str, str], pack: CrownPack, players: int) -> CrownMove:
    seat = parse_seat(words["seat"], players) if "seat" in words else CHANCE
    card = _card(words["card"], pack) if "card" in words else NO_CARD
    _check_own(seat, words.get("owner"), players)
    if verb == PLAYS:
        return _boon_move(seat, card, words.get("on", ""), pack, players)
    return CrownMove(
        pack,
        verb,
        seat,
        _from_zero(words.get("actor")),
        card,
        place=_from_zero(words.get("place")),
        rival=parse_seat(words["rival"], players) if verb == ROBS else NONE,
        island=_from_zero(words.get("island")),
        die=int(words.get("number", NONE)),
    )


def _from_zero(number: str | None) -> int:
    return NONE if number is None else int(number) - 1


def _card(word: str, pack: CrownPack) -> int:
    if word not in pack.index:
        unknown = message("move-no-such-card", word=quoted(word))
        raise MalformedMoveError(with_hint(unknown, closest(word, pack.index)))
    return pack.index[word]


def _check_own(seat: int, owner: str | None, players: int) -> None:
    if owner is not None and parse_seat(owner, players) != seat:
        raise IllegalMoveError(
            message("crown-illegal-not-own-member", seat=LETTERS[seat], owner=owner)
        )


def _boon_move(seat: int, card: int, on: str, pack: CrownPack, players: int) -> CrownMove:
    """What follows "on" is read by the boon's effect, since a card may be called "attacker"."""
    boon, play = pack.cards[card], partial(CrownMove, pack, PLAYS, seat, card=card)
    if boon.kind != BOON:
        raise IllegalMoveError(message("crown-illegal-not-boon", card=named(boon)))
    if boon.effect in (effects.ADD, effects.REROLL):
        if on in SIDES:
            return play(side=SIDES.index(on))
        wanted = "side"
    elif boon.effect == effects.READY:
        if member := re.fullmatch(_MEMBER, on):
            _check_own(seat, member["owner"], players)
            return play(place=_from_zero(member["place"]))
        wanted = "member"
    elif boon.effect == effects.STOW:
        if on:
            return play(stowed=_card(on, pack))
        wanted = "card"
    elif boon.effect == effects.TAKE:
        if re.fullmatch("[A-Z]", on):
            return play(rival=parse_seat(on, players))
        wanted = "seat"
    else:
        if not on:
            return play()
        wanted = "nothing"
    raise MalformedMoveError(
        message("move-boon-needs", card=named(boon), wanted=wanted, seat=LETTERS[seat])
    )
