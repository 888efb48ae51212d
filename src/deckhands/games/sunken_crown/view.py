"""What one seat may know of a game of The Sunken Crown: all but the order of the islands."""

from msgspec import Struct
from msgspec.structs import replace

from deckhands.core.view import View
from deckhands.games.sunken_crown import phases
from deckhands.games.sunken_crown.cards import GAME_ID, NO_CARD
from deckhands.games.sunken_crown.challenge import ATTACKER, DEFENDER, Challenge
from deckhands.games.sunken_crown.effects import place_of, seat_of
from deckhands.games.sunken_crown.moves import NONE
from deckhands.games.sunken_crown.piles import Pile
from deckhands.games.sunken_crown.position import Position
from deckhands.games.sunken_crown.resolution import UNCHOSEN, Resolution


class Member(Struct, frozen=True):
    card: str
    carry: str | None
    draw: int
    skill: int
    spent: bool


class Platoon(Struct, frozen=True):
    members: tuple[Member, ...]
    hand: tuple[str, ...]
    boat: tuple[str, ...]
    worth: int  # of the hand
    score: int  # were the game to end now
    stowed: int  # the part of the score that is in the boat,
    carried: int  # that the members hold,
    bonus: int  # and that is for most yikes


class Island(Struct, frozen=True):
    cards: int
    top: str | None  # if this seat has seen it
    fixed: bool
    lookers: tuple[int, ...]
    lair: tuple[str, ...] = ()  # a yikes, and then its hoard


class Side(Struct, frozen=True):
    card: str
    die: int  # 0 until it is rolled
    skill: int
    boons: int
    total: int


class ChallengeView(Struct, frozen=True):
    attacker: Side
    defender: Side
    attacking_seat: int | None  # None for a yikes
    defending_seat: int
    place: int  # of the defender
    for_carry: bool


class Resolving(Struct, frozen=True):
    """The effect that is being carried out."""

    seat: int
    card: str
    option: int | None  # from 0, once it is chosen
    step: int
    done: int  # how many times that step has been aimed, or how many cards were moved by hand
    islands: tuple[int, ...]  # that the step has picked
    held: str | None  # the card that has been picked by hand,
    source: Pile | None  # and where it lies


class SamplingData(Struct, frozen=True):
    """The part of a view that only sampling needs. A brief view leaves it out."""

    rollers: tuple[int, ...]
    rolls: tuple[int, ...]
    quiet_turns: int
    has_flipped: bool
    equipped: tuple[int, ...]
    replacing: int
    victim: int
    resume: int
    victims: tuple[int, ...]
    powers: tuple[tuple[int, int], ...]
    played: tuple[int, ...]


class CrownView(View, frozen=True, kw_only=True, tag=GAME_ID):
    """A view of The Sunken Crown. docs/protocol.md says what each field holds."""

    phase: str
    platoons: tuple[Platoon, ...]
    islands: tuple[Island, ...]
    unseen: dict[str, int]  # the cards in the islands, tops included
    centre: tuple[str, ...]  # crew that can be hired this turn
    newcomers: tuple[str, ...]  # crew that can be hired from the next
    discards: tuple[str, ...]
    sunsets: int
    last_sunset: int
    tide: bool
    actor: int | None  # the place of the member who is acting
    island: int | None  # being explored, from 0
    left: int  # flips or stows
    recruit: str | None  # on offer, or being paid for
    due: int
    challenge: ChallengeView | None
    resolving: Resolving | None = None
    extra: int = 0  # how many of this explore's flips were added by effects
    tired: tuple[tuple[int, int], ...] = ()  # by seat and place, who begin their next turn spent
    used: tuple[tuple[int, str], ...] = ()  # by seat and card, the powers that are used up
    workings: SamplingData | None = None

    def _cells(self, seat: int) -> dict[str, str]:
        own = self.platoons[seat]
        members = ("+".join(filter(None, (one.card, one.carry))) for one in own.members)
        return {
            "Platoon": ", ".join(members),
            "Score": str(own.score),
            "In boat": str(len(own.boat)),
            "Hand": ", ".join(own.hand),
        }

    def _notes(self) -> list[str]:
        islands = (f"{one.cards}{f' ({one.top})' * bool(one.top)}" for one in self.islands)
        notes = [
            f"Sunsets {self.sunsets} of {self.last_sunset}; phase: {self.phase}",
            f"Islands: {', '.join(islands)}",
        ]
        notes += [
            f"Lair on {number}: {', '.join(one.lair)}"
            for number, one in enumerate(self.islands, 1)
            if one.lair
        ]
        if crew := self.centre + self.newcomers:
            notes.append(f"Centre: {', '.join(crew)}")
        if self.resolving is not None:
            notes.append(f"Resolving: {self.resolving.card}")
        if self.recruit is not None:
            notes.append(f"Recruit: {self.recruit}")
        if self.challenge is not None:
            sides = self.challenge.attacker, self.challenge.defender
            notes.append(" against ".join(f"{side.card} at {side.total}" for side in sides))
        return notes


def view_of(state: Position, seat: int | None, brief: bool) -> CrownView:
    unseen = state.unfixed.copy()
    for top in state.tops:
        if top != NO_CARD:
            unseen[top] += 1
    scores, bonuses = state.scores(), state.bonuses()
    return CrownView(
        seat=seat,
        seats=state.seats,
        turn=state.turn,
        turns=state.turns,
        waiting=state.waiting,
        winners=state.winners,
        phase=phases.NAMES[state.phase],
        platoons=tuple(
            _platoon(state, owner, scores[owner], bonuses[owner]) for owner in range(state.players)
        ),
        islands=_islands(state, seat),
        unseen={card.id: count for card, count in zip(state.cards, unseen, strict=True) if count},
        centre=state.ids(state.centre),
        newcomers=state.ids(state.newcomers),
        discards=state.ids(state.discards),
        sunsets=state.sunsets,
        last_sunset=state.numbers.sunsets,
        tide=state.tide,
        actor=None if state.actor == NONE else state.actor,
        island=None if state.island == NONE else state.island,
        left=state.left,
        recruit=state.id_of(state.recruit),
        due=state.due,
        challenge=None if state.challenge is None else _challenge(state, state.challenge),
        resolving=None if state.resolving is None else _resolving(state, state.resolving),
        extra=state.extra,
        tired=tuple((seat_of(member), place_of(member)) for member in state.tired),
        used=tuple((owner, state.cards[card].id) for owner, card in state.used),
        workings=None if brief else _sampling_data(state),
    )


def from_onlookers(onlookers: CrownView, state: Position, seat: int | None) -> CrownView:
    """A seat's view, made from the onlookers' by adding the island tops that it has seen."""
    islands = _islands(state, seat) if any(state.lookers) else onlookers.islands
    return replace(onlookers, seat=seat, islands=islands)


def open_view_of(state: Position) -> CrownView:
    view, tops = view_of(state, None, brief=True), map(state.id_of, state.tops)
    islands = (replace(island, top=top) for island, top in zip(view.islands, tops, strict=True))
    return replace(view, islands=tuple(islands))


def _islands(state: Position, seat: int | None) -> tuple[Island, ...]:
    return tuple(
        Island(
            cards,
            state.id_of(state.top_seen_by(seat, island)),
            top != NO_CARD,
            lookers,
            state.ids(lair) if lair else (),
        )
        for island, (cards, top, lookers, lair) in enumerate(
            zip(state.islands, state.tops, state.lookers, state.lairs, strict=True)
        )
    )


def _sampling_data(state: Position) -> SamplingData:
    return SamplingData(
        state.rollers,
        state.rolls,
        state.quiet_turns,
        state.has_flipped,
        state.equipped,
        state.replacing,
        state.victim,
        state.resume,
        () if state.resolving is None else state.resolving.victims,
        state.powers,
        state.played,
    )


def _resolving(state: Position, now: Resolution) -> Resolving:
    option, card = None if now.option == UNCHOSEN else now.option, state.cards[now.card].id
    held, source = now.held or (NO_CARD, None)
    return Resolving(
        now.seat, card, option, now.at, now.done, now.islands, state.id_of(held), source
    )


def _platoon(state: Position, seat: int, score: int, bonus: int) -> Platoon:
    members = tuple(
        Member(
            state.cards[card].id,
            state.id_of(state.carried[seat][place]),
            state.draw(seat, place),
            state.skill(seat, place),
            seat == state.turn and place in state.spent,
        )
        for place, card in enumerate(state.members[seat])
    )
    hand, boat = state.ids(state.hands[seat]), state.ids(state.boats[seat])
    stowed, carried = state.points(state.boats[seat]), state.points(state.carried[seat])
    return Platoon(members, hand, boat, state.worth(seat), score, stowed, carried, bonus)


def _challenge(state: Position, challenge: Challenge) -> ChallengeView:
    attacker, defender = (
        Side(
            state.cards[challenge.cards[side]].id,
            challenge.dice[side],
            challenge.skills[side],
            challenge.boons[side],
            challenge.total(side),
        )
        for side in (ATTACKER, DEFENDER)
    )
    seats = state.attacking_seat(), challenge.seat
    return ChallengeView(attacker, defender, *seats, challenge.place, challenge.for_carry)
