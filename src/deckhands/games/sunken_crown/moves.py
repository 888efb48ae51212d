"""The moves of The Sunken Crown, each built once for a pack, with their notation."""

from functools import lru_cache
from typing import Any, Final

from deckhands.core.moves import Move
from deckhands.core.seats import CHANCE, LETTERS
from deckhands.games.sunken_crown import effects
from deckhands.games.sunken_crown.cards import NO_CARD, PLAYER_COUNTS, CrownPack
from deckhands.games.sunken_crown.challenge import SIDES

NONE: Final = -1

DIE: Final = 0  # `target` is the number rolled
CARD: Final = 1
EXPLORES: Final = 2  # `target` is the island, from 0
FLIPS: Final = 3
STOPS: Final = 4
HIRES: Final = 5  # `place` is the member replaced
DECLINES: Final = 6
PAYS: Final = 7
ROBS: Final = 8  # `target` is the seat; `place` is its member, or NONE for its hand
STOWS: Final = 9
EQUIPS: Final = 10  # `place` is the member
PLAYS: Final = 11  # `target` is a side, a place, a card or a seat, as the boon needs
PASSES: Final = 12
ENDS: Final = 13
_VERBS: Final = (
    *("die", "card", "explores", "flips", "stops", "hires", "declines"),
    *("pays", "robs", "stows", "equips", "plays", "passes", "ends"),
)

PLAIN_VERBS: Final = {
    FLIPS: "flips",
    STOPS: "stops",
    DECLINES: "declines",
    PASSES: "passes",
    ENDS: "ends the turn",
}


class CrownMove(Move):
    """`actor` is the place of the member who spends an action on the move, if one does."""

    __slots__ = ("_pack", "actor", "card", "place", "target", "verb")

    def __init__(
        self,
        pack: CrownPack,
        verb: int,
        seat: int,
        actor: int = NONE,
        card: int = NO_CARD,
        target: int = NONE,
        place: int = NONE,
    ) -> None:
        self._pack = pack
        self.verb = verb
        self.actor = actor
        self.card = card
        self.target = target
        self.place = place
        words = self._words(pack, seat)
        text = words if seat == CHANCE else f"{name_of(seat, actor)} {words}"
        super().__init__(seat, text, verb == PASSES)

    @property
    def facts(self) -> dict[str, Any]:
        cards = self._pack.cards
        target: int | str | None = None if self.target == NONE else self.target
        if self.verb == PLAYS and target is not None:
            if cards[self.card].effect == effects.STOW:
                target = cards[self.target].id
            elif cards[self.card].effect in effects.CHALLENGE_BOONS:
                target = SIDES[self.target]
        return {
            "verb": _VERBS[self.verb],
            "member": None if self.actor == NONE else self.actor,
            "card": None if self.card == NO_CARD else cards[self.card].id,
            "target": target,
            "place": None if self.place == NONE else self.place,
        }

    def _words(self, pack: CrownPack, seat: int) -> str:
        verb = self.verb
        if verb in PLAIN_VERBS:
            return PLAIN_VERBS[verb]
        if verb == DIE:
            return f"die {self.target}"
        if verb == EXPLORES:
            return f"explores island {self.target + 1}"
        if verb == ROBS:
            return f"robs {name_of(self.target, self.place)}"
        card = pack.cards[self.card].id
        if verb == HIRES and self.place != NONE:
            return f"hires {card} replacing {name_of(seat, self.place)}"
        if verb == EQUIPS:
            return f"equips {name_of(seat, self.place)} with {card}"
        if verb == PLAYS and self.target != NONE:
            return f"plays {card} on {self._boon_target(pack, seat)}"
        word = {CARD: "card", HIRES: "hires", PAYS: "pays", STOWS: "stows", PLAYS: "plays"}[verb]
        return f"{word} {card}"

    def _boon_target(self, pack: CrownPack, seat: int) -> str:
        effect = pack.cards[self.card].effect
        if effect == effects.READY:
            return name_of(seat, self.target)
        if effect == effects.STOW:
            return pack.cards[self.target].id
        return LETTERS[self.target] if effect == effects.TAKE else SIDES[self.target]


def name_of(seat: int, place: int) -> str:
    """A seat or a member in the notation: B, B2."""
    return LETTERS[seat] if place == NONE else f"{LETTERS[seat]}{place + 1}"


class MemberMoves:
    __slots__ = ("equips", "explores", "rob_carries", "rob_hands", "stows")

    def __init__(self, pack: CrownPack, seat: int, place: int) -> None:
        cards, seats = range(len(pack.cards)), range(PLAYER_COUNTS[-1])
        islands, places = range(pack.numbers.islands), range(pack.numbers.platoon)
        self.explores = [CrownMove(pack, EXPLORES, seat, place, target=at) for at in islands]
        self.stows = [CrownMove(pack, STOWS, seat, place, card) for card in cards]
        self.equips = [CrownMove(pack, EQUIPS, seat, card=card, place=place) for card in cards]
        self.rob_hands = [CrownMove(pack, ROBS, seat, place, target=rival) for rival in seats]
        self.rob_carries = [
            [CrownMove(pack, ROBS, seat, place, target=rival, place=theirs) for theirs in places]
            for rival in seats
        ]


class SeatMoves:
    """Hires and boons have too many forms to list, so each is built when first needed."""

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
        self._boons: dict[tuple[int, int], CrownMove] = {}

    def hires(self, actor: int, card: int, platoon_is_full: bool) -> list[CrownMove]:
        key = (card * (len(self.members) + 1) + actor + 1) * 2 + platoon_is_full
        moves = self._hires.get(key)
        if moves is None:
            moves = []
            for place in range(len(self.members)) if platoon_is_full else (NONE,):
                moves.append(CrownMove(self._pack, HIRES, self._seat, actor, card, place=place))
            self._hires[key] = moves
        return moves

    def boon(self, card: int, target: int) -> CrownMove:
        move = self._boons.get((card, target))
        if move is None:
            move = CrownMove(self._pack, PLAYS, self._seat, card=card, target=target)
            self._boons[card, target] = move
        return move


class MoveBook:
    def __init__(self, pack: CrownPack) -> None:
        faces = range(1, pack.numbers.die + 1)
        self.dice = [CrownMove(pack, DIE, CHANCE, target=face) for face in faces]
        self.die_weights = [1] * len(faces)
        self.cards = [CrownMove(pack, CARD, CHANCE, card=card) for card in range(len(pack.cards))]
        self.seats = [SeatMoves(pack, seat) for seat in range(PLAYER_COUNTS[-1])]
        self._pack = pack

    def __reduce__(self) -> tuple[object, ...]:
        return move_book, (self._pack,)


@lru_cache(maxsize=16)
def move_book(pack: CrownPack) -> MoveBook:
    return MoveBook(pack)
