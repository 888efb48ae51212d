"""The moves of The Sunken Crown and their notation. Each move is built once for a pack."""

import re
from functools import lru_cache
from typing import Any, Final

from deckhands.core.errors import IllegalMoveError, MalformedMoveError
from deckhands.core.moves import Move, not_a_move, parse_seat, tidy
from deckhands.core.seats import CHANCE, LETTERS
from deckhands.games.sunken_crown import effects, piles
from deckhands.games.sunken_crown.card_text import named
from deckhands.games.sunken_crown.cards import BOON, NO_CARD, PLAYER_COUNTS, CrownPack
from deckhands.games.sunken_crown.challenge import SIDES
from deckhands.games.sunken_crown.piles import Pile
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
USES: Final = 14
CHOOSES: Final = 15
PICKS: Final = 16
PUTS: Final = 17
TURNS_UP: Final = 18
FINISHES: Final = 19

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
    USES: "uses",
    CHOOSES: "chooses",
    PICKS: "picks",
    PUTS: "puts",
    TURNS_UP: "turns up",
    FINISHES: "finishes",
}
PLAIN_VERBS: Final = {
    FLIPS: "flips",
    STOPS: "stops",
    DECLINES: "declines",
    PASSES: "passes",
    ENDS: "ends the turn",
    FINISHES: "is done",
}

_PLACE: Final = r"[1-9][0-9]*"
_SEAT: Final = r"(?P<seat>[A-Z])"
_ACTOR: Final = rf"{_SEAT}(?P<actor>{_PLACE})"
_MEMBER: Final = rf"(?P<owner>[A-Z])(?P<place>{_PLACE})"
_CARD: Final = r"(?P<card>\S+)"
_ON: Final = rf"(?: on (?P<on>\S+|island {_PLACE}))?"
_FORMS: Final = {
    DIE: r"die (?P<number>0|[1-9][0-9]*)",
    CARD: rf"card {_CARD}",
    EXPLORES: rf"{_ACTOR} explores island (?P<island>{_PLACE})",
    HIRES: rf"{_ACTOR}? hires {_CARD}(?: replacing {_MEMBER})?",
    PAYS: rf"{_SEAT} pays {_CARD}",
    ROBS: rf"{_ACTOR} robs (?P<rival>[A-Z])(?P<place>{_PLACE})?",
    STOWS: rf"{_ACTOR}? stows {_CARD}",
    EQUIPS: rf"{_SEAT} equips {_MEMBER} with {_CARD}",
    PLAYS: rf"{_SEAT} plays {_CARD}{_ON}",
    USES: rf"{_SEAT} uses {_CARD}{_ON}",
    CHOOSES: rf"{_SEAT} chooses (?P<on>(?:card \S+|(?:island|option) {_PLACE}|\S+))",
    PICKS: rf"{_SEAT} picks {_CARD} from (?P<pile>{piles.PATTERN})",
    PUTS: rf"{_SEAT} puts it (?:in|on) (?P<pile>{piles.PATTERN})",
    TURNS_UP: rf"{_SEAT} turns up island (?P<island>{_PLACE})",
    **{verb: f"{_SEAT} {words}" for verb, words in PLAIN_VERBS.items()},
}
_PATTERNS: Final = {verb: re.compile(form) for verb, form in _FORMS.items()}


class CrownMove(Move):
    """A move of The Sunken Crown. A field that does not apply to the move is `NONE`.

    | `actor`  | the place of the member who spends an action on it                   |
    | `card`   | the card that comes, or is hired, paid, stowed, equipped or played   |
    | `place`  | of the member who is replaced, equipped or robbed                    |
    | `rival`  | the seat that is robbed                                              |
    | `island` | explored or turned up, from 0                                        |
    | `die`    | the number rolled                                                    |
    | `aim`    | what an effect is played on, or what is chosen; `picks` is its kind  |
    | `pile`   | that a card is picked from, or put in, by hand                       |
    """

    __slots__ = (
        "_pack",
        "actor",
        "aim",
        "card",
        "die",
        "island",
        "picks",
        "pile",
        "place",
        "rival",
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
        picks: int = effects.NO_PICK,
        aim: int = NONE,
        pile: Pile | None = None,
    ) -> None:
        self._pack = pack
        self.verb = verb
        self.actor = actor
        self.card = card
        self.place = place
        self.rival = rival
        self.island = island
        self.die = die
        self.picks = picks
        self.aim = aim
        self.pile = pile
        words = self._words(seat)
        text = words if seat == CHANCE else f"{name_of(seat, actor)} {words}"
        super().__init__(seat, text, verb == PASSES)

    @property
    def facts(self) -> dict[str, Any]:
        place, target = self.place, self._target()
        if self.picks == effects.MEMBER and effects.seat_of(self.aim) != self.seat:
            place, target = effects.place_of(self.aim), effects.seat_of(self.aim)  # as in a robbery
        return {
            "verb": _VERBS[self.verb],
            "member": None if self.actor == NONE else self.actor,
            "card": None if self.card == NO_CARD else self._pack.cards[self.card].id,
            "target": target,
            "place": None if place == NONE else place,
        }

    def _target(self) -> int | str | None:
        """The library's `facts` have one key for all of these."""
        if self.pile is not None:
            return str(self.pile)
        if self.picks == effects.SIDE or self.picks == effects.CARD:
            return self._aim_in_words()
        aim = effects.place_of(self.aim) if self.picks == effects.MEMBER else self.aim
        numbers = self.die, self.island, self.rival, aim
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
        if verb == CHOOSES:
            return f"chooses {'card ' * (self.picks == effects.CARD)}{self._aim_in_words()}"
        if verb == TURNS_UP:
            return f"turns up island {self.island + 1}"
        if verb == PUTS and self.pile is not None:
            return f"puts it {'on' if self.pile.kind == 'member' else 'in'} {self.pile}"
        card = self._pack.cards[self.card].id
        if verb == PICKS:
            return f"picks {card} from {self.pile}"
        if verb == HIRES and self.place != NONE:
            return f"hires {card} replacing {name_of(seat, self.place)}"
        if verb == EQUIPS:
            return f"equips {name_of(seat, self.place)} with {card}"
        on = "" if self.picks == effects.NO_PICK else f" on {self._aim_in_words()}"
        return f"{_VERBS[verb]} {card}{on}"

    def _aim_in_words(self) -> str:
        picks, aim = self.picks, self.aim
        if picks == effects.SIDE:
            return SIDES[aim]
        if picks == effects.MEMBER:
            return name_of(effects.seat_of(aim), effects.place_of(aim))
        if picks == effects.CARD:
            return self._pack.cards[aim].id
        if picks == effects.SEAT:
            return LETTERS[aim]
        return f"{'island' if picks == effects.ISLAND else 'option'} {aim + 1}"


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


class SeatMoves:
    """One seat's prebuilt moves. Hires and effects have many forms, so they are built on demand."""

    def __init__(self, pack: CrownPack, seat: int) -> None:
        cards = range(len(pack.cards))
        self.flip = CrownMove(pack, FLIPS, seat)
        self.stop = CrownMove(pack, STOPS, seat)
        self.decline = CrownMove(pack, DECLINES, seat)
        self.pass_ = CrownMove(pack, PASSES, seat)
        self.end = CrownMove(pack, ENDS, seat)
        self.done = CrownMove(pack, FINISHES, seat)
        self.pays = [CrownMove(pack, PAYS, seat, card=card) for card in cards]
        self.stows = [CrownMove(pack, STOWS, seat, card=card) for card in cards]
        self.members = [MemberMoves(pack, seat, place) for place in range(pack.numbers.platoon)]
        self._pack = pack
        self._seat = seat
        self._hires: dict[int, list[CrownMove]] = {}
        self._plays: list[list[CrownMove]] = [[] for _ in cards]

    def hires(self, actor: int, card: int, platoon_is_full: bool) -> list[CrownMove]:
        key = (card * (len(self.members) + 1) + actor + 1) * 2 + platoon_is_full
        moves = self._hires.get(key)
        if moves is None:
            moves = []
            for place in range(len(self.members)) if platoon_is_full else (NONE,):
                moves.append(CrownMove(self._pack, HIRES, self._seat, actor, card, place=place))
            self._hires[key] = moves
        return moves

    def plays(self, card: int) -> list[CrownMove]:
        """The ways to play a boon or use a power, by aim. With no aim there is one, at `NONE`."""
        if not self._plays[card]:
            pack, picks = self._pack, self._pack.cards[card].effect.picks
            verb = PLAYS if pack.cards[card].kind == BOON else USES
            self._plays[card] = [
                CrownMove(pack, verb, self._seat, card=card, picks=picks, aim=aim)
                for aim in _every_aim(pack, picks)
            ]
        return self._plays[card]

    def choice(self, picks: int, aim: int) -> CrownMove:
        return CrownMove(self._pack, CHOOSES, self._seat, picks=picks, aim=aim)


def _every_aim(pack: CrownPack, picks: int) -> range:
    counts = {
        effects.SIDE: len(SIDES),
        effects.MEMBER: effects.member_aim(0, pack.numbers.platoon),
        effects.CARD: len(pack.cards),
        effects.SEAT: PLAYER_COUNTS[-1],
        effects.ISLAND: pack.numbers.islands,
    }
    return range(counts[picks]) if picks in counts else range(NONE, 0)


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
_CHOICES: Final = tuple(
    f"A chooses {aim}" for aim in ("option 2", "card rope", "island 3", "B", "B2", "attacker")
)
_PICK_NAMES: Final = {
    effects.NO_PICK: "nothing",
    effects.SIDE: "side",
    effects.MEMBER: "member",
    effects.CARD: "card",
    effects.SEAT: "seat",
    effects.ISLAND: "island",
    effects.OPTION: "option",
}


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
    if verb in (PLAYS, USES):
        return _play(verb, seat, card, words.get("on", ""), pack, players)
    if verb == CHOOSES:
        return _choice(seat, words["on"], pack, players)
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
        pile=piles.parse_pile(words["pile"], players) if "pile" in words else None,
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


def _play(verb: int, seat: int, card: int, on: str, pack: CrownPack, players: int) -> CrownMove:
    """What follows "on" is read by the card's effect, since a card may be called "attacker"."""
    face = pack.cards[card]
    if verb == PLAYS and face.kind != BOON:
        raise IllegalMoveError(message("crown-illegal-not-boon", card=named(face)))
    if verb == USES and face.effect.trigger != effects.ONCE_A_TURN:
        raise IllegalMoveError(message("crown-illegal-no-power", card=named(face)))
    picks = face.effect.picks
    aim = _aim(picks, on, pack, players)
    if aim is None:
        wanted = _PICK_NAMES[picks]
        raise MalformedMoveError(
            message("move-boon-needs", card=named(face), wanted=wanted, seat=LETTERS[seat])
        )
    if face.effect.first_step.action == effects.READY and picks == effects.MEMBER:
        _check_own(seat, on[0], players)
    return CrownMove(pack, verb, seat, card=card, picks=picks, aim=aim)


def _choice(seat: int, words: str, pack: CrownPack, players: int) -> CrownMove:
    is_card = words.startswith("card ")
    others = effects.SIDE, effects.MEMBER, effects.SEAT, effects.ISLAND, effects.OPTION
    for picks in (effects.CARD,) if is_card else others:
        if (aim := _aim(picks, words.removeprefix("card "), pack, players)) is not None:
            return CrownMove(pack, CHOOSES, seat, picks=picks, aim=aim)
    raise not_a_move(_CHOICES)


def _aim(picks: int, words: str, pack: CrownPack, players: int) -> int | None:
    """None if the words are not of that kind."""
    if picks == effects.SIDE:
        return SIDES.index(words) if words in SIDES else None
    if picks == effects.MEMBER and (member := re.fullmatch(_MEMBER, words)):
        return effects.member_aim(parse_seat(member["owner"], players), _from_zero(member["place"]))
    if picks == effects.CARD and words:
        return _card(words, pack)
    if picks == effects.SEAT and re.fullmatch("[A-Z]", words):
        return parse_seat(words, players)
    if picks in (effects.ISLAND, effects.OPTION) and words.startswith(f"{_PICK_NAMES[picks]} "):
        return _from_zero(words.split()[1])
    return NONE if picks == effects.NO_PICK and not words else None
