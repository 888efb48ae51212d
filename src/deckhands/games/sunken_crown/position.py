"""A position in The Sunken Crown: its data, queries such as scores, and the simplest card moves."""

from bisect import insort
from collections.abc import Sequence
from typing import Self, TypeAlias

from deckhands.core.seats import NOBODY
from deckhands.core.state import State
from deckhands.games.sunken_crown import effects, phases
from deckhands.games.sunken_crown.cards import NO_CARD, YIKES, CrownPack
from deckhands.games.sunken_crown.challenge import Challenge
from deckhands.games.sunken_crown.moves import NONE, CrownMove, move_book
from deckhands.games.sunken_crown.resolution import Resolution

Power: TypeAlias = tuple[int, int]
"""A seat, and its card that has the power."""


class Position(State[CrownMove]):
    """Where every card lies. Piles are kept sorted, so that equal positions compare equal."""

    __slots__ = (
        "actor",
        "boats",
        "book",
        "cards",
        "carried",
        "centre",
        "challenge",
        "discards",
        "due",
        "equipped",
        "extra",
        "hands",
        "has_flipped",
        "island",
        "islands",
        "lairs",
        "left",
        "lookers",
        "members",
        "newcomers",
        "numbers",
        "pack",
        "phase",
        "played",
        "powers",
        "quiet_turns",
        "recruit",
        "replacing",
        "resolving",
        "resume",
        "rollers",
        "rolls",
        "spent",
        "sunsets",
        "tired",
        "tops",
        "unfixed",
        "used",
        "victim",
    )

    def __init__(self, pack: CrownPack, seats: tuple[str, ...]) -> None:
        super().__init__(seats)
        self.pack = pack
        self.cards = pack.cards
        self.numbers = pack.numbers
        self.book = move_book(pack)
        self.phase = phases.ROLL_OFF
        self.rollers = tuple(range(self.players))
        self.rolls: tuple[int, ...] = ()

        self.hands: list[list[int]] = [[] for _ in seats]
        self.boats: list[list[int]] = [[] for _ in seats]
        self.members = [[pack.index[captain]] for captain in seats]
        self.carried = [[NO_CARD] for _ in seats]
        self.centre: list[int] = []  # crew that lay there when this turn began
        self.newcomers: list[int] = []  # crew that came to the centre since
        self.discards: list[int] = []
        self.sunsets = 0

        count = self.numbers.islands
        size, larger = divmod(sum(pack.deck), count)
        self.islands = [size + (island < larger) for island in range(count)]
        self.tops = [NO_CARD] * count  # fixed by a look
        self.lookers: list[tuple[int, ...]] = [()] * count  # the seats that saw each fixed top
        self.lairs: list[tuple[int, ...]] = [()] * count  # a yikes, and then its hoard
        self.unfixed = list(pack.deck)  # copies of each card in the islands, apart from `tops`

        self.quiet_turns = 0
        self.has_flipped = False
        self.spent: tuple[int, ...] = ()
        self.equipped: tuple[int, ...] = ()

        # The action at hand: `left` counts its flips or stows, or the cards that a yikes takes.
        self.actor = NONE
        self.island = NONE
        self.left = 0
        self.extra = 0  # how many flips effects have added to this explore
        self.recruit = NO_CARD
        self.replacing = NONE
        self.due = 0
        self.challenge: Challenge | None = None
        self.victim = NOBODY  # whose hand chance picks from

        self.resolving: Resolution | None = None
        self.powers: tuple[Power, ...] = ()  # set off, and waiting to be resolved
        self.resume = NONE  # the phase to go back to after them
        self.used: tuple[Power, ...] = ()  # since that seat's turn last began
        self.tired: tuple[int, ...] = ()  # members who will begin their next turn spent
        self.played: tuple[int, ...] = ()  # this turn's boons, if any card could take them back

    def copy(self) -> Self:
        twin = self._twin()
        twin.pack, twin.cards, twin.numbers = self.pack, self.cards, self.numbers
        twin.book, twin.phase = self.book, self.phase
        twin.rollers, twin.rolls = self.rollers, self.rolls
        twin.hands = [hand.copy() for hand in self.hands]
        twin.boats = [boat.copy() for boat in self.boats]
        twin.members = [members.copy() for members in self.members]
        twin.carried = [carried.copy() for carried in self.carried]
        twin.centre, twin.newcomers = self.centre.copy(), self.newcomers.copy()
        twin.discards, twin.sunsets = self.discards.copy(), self.sunsets
        twin.islands, twin.tops = self.islands.copy(), self.tops.copy()
        twin.lookers, twin.unfixed = self.lookers.copy(), self.unfixed.copy()
        twin.lairs = self.lairs  # replaced, never changed
        twin.quiet_turns, twin.has_flipped = self.quiet_turns, self.has_flipped
        twin.spent, twin.equipped = self.spent, self.equipped
        twin.actor, twin.island, twin.left = self.actor, self.island, self.left
        twin.recruit, twin.replacing, twin.due = self.recruit, self.replacing, self.due
        twin.challenge = None if self.challenge is None else self.challenge.copy()
        twin.resolving = None if self.resolving is None else self.resolving.copy()
        twin.powers, twin.victim, twin.resume = self.powers, self.victim, self.resume
        twin.used, twin.tired = self.used, self.tired
        twin.played, twin.extra = self.played, self.extra
        return twin

    @property
    def tide(self) -> bool:
        """Whether the active seat must flip a card before anything but equipping and boons."""
        return self.quiet_turns >= self.players and not self.has_flipped

    @property
    def stows_on_stop(self) -> bool:
        """Whether stopping now turns the flips that are left into stows."""
        has_flips = self.phase == phases.EXPLORE and self.unused_flips > 0
        return has_flips and bool(self.numbers.stop_to_stow and self.hands[self.turn])

    @property
    def unused_flips(self) -> int:
        """What is left of the explorer's own Draw."""
        return self.left - self.extra

    def is_flipping(self) -> bool:
        """Whether an explore is under way that could flip another card."""
        return self.island != NONE and self.challenge is None and self.islands[self.island] > 0

    def stow(self, seat: int, card: int) -> None:
        self.hands[seat].remove(card)
        insort(self.boats[seat], card)

    def discard(self, seat: int, card: int) -> None:
        self.hands[seat].remove(card)
        insort(self.discards, card)

    def take_from_hand(self, seat: int, victim: int, card: int) -> None:
        self.hands[victim].remove(card)
        insort(self.hands[seat], card)

    def clear_action(self) -> None:
        self.actor, self.island, self.left, self.extra = NONE, NONE, 0, 0
        self.challenge, self.victim = None, NOBODY

    def set_lair(self, island: int, lair: tuple[int, ...]) -> None:
        self.lairs = self.lairs.copy()
        self.lairs[island] = lair

    def powers_of(self, seat: int, place: int, trigger: int) -> list[int]:
        """The member's own card, and then its carry card, if they have that trigger."""
        cards = self.members[seat][place], self.carried[seat][place]
        return [
            one for one in cards if one != NO_CARD and self.cards[one].effect.trigger == trigger
        ]

    def copies_in_platoon(self, seat: int, card: int) -> int:
        return self.members[seat].count(card) + self.carried[seat].count(card)

    def top_seen_by(self, seat: int | None, island: int) -> int:
        return self.tops[island] if seat in self.lookers[island] else NO_CARD

    def unfixed_island(self) -> int:
        """The next island whose top card an effect needs, and chance has yet to fix."""
        for island in () if self.resolving is None else self.resolving.islands:
            if self.tops[island] == NO_CARD:
                return island
        return NONE

    def draw(self, seat: int, place: int) -> int:
        carry, draw = self.carried[seat][place], self.cards[self.members[seat][place]].draw
        return max(1, draw if carry == NO_CARD else draw + self.cards[carry].draw)

    def skill(self, seat: int, place: int) -> int:
        carry, skill = self.carried[seat][place], self.cards[self.members[seat][place]].skill
        return max(0, skill if carry == NO_CARD else skill + self.cards[carry].skill)

    def robbery(self, actor: int, rival: int, place: int) -> tuple[int, int]:
        """The Skill of the active seat's robber and of the defender, with their sure powers."""
        attack = self._strength(self.turn, actor, effects.ROBS, False)
        return attack, self._strength(rival, self.defender(rival, place), effects.DEFENDS, False)

    def defence(self, seat: int, place: int) -> int:
        """A member's Skill against a yikes, with what its powers are sure to add."""
        return self._strength(seat, place, effects.DEFENDS, True)

    def _strength(self, seat: int, place: int, trigger: int, against_yikes: bool) -> int:
        skill = self.skill(seat, place)
        if self.pack.has_powers:
            for card in self.powers_of(seat, place, trigger):
                skill += self.cards[card].effect.edge(against_yikes)
        return skill

    def defender(self, seat: int, place: int) -> int:
        """Who defends the carry card at `place`, or the hand if that is NONE."""
        if place != NONE:
            return place
        best = 0
        for member in range(1, len(self.members[seat])):
            if self.skill(seat, member) > self.skill(seat, best):
                best = member
        return best

    def lair_at_hand(self) -> tuple[int, ...]:
        """The lair on the island that is being explored, if there is one."""
        return () if self.island == NONE else self.lairs[self.island]

    def loot_of(self, seat: int, place: int) -> list[int]:
        """What plundering that member would take: the seat's hand, and the member's carry card."""
        carry = self.carried[seat][place]
        return self.hands[seat].copy() if carry == NO_CARD else sorted([*self.hands[seat], carry])

    def worth(self, seat: int) -> int:
        """The total value of a hand."""
        total = 0
        for card in self.hands[seat]:
            total += self.cards[card].value
        return total

    def can_afford(self, card: int) -> bool:
        return self.cards[card].value <= self.worth(self.turn)

    def yikes_counts(self) -> list[int]:
        return [sum(self.cards[card].kind == YIKES for card in boat) for boat in self.boats]

    def bonuses(self) -> list[int]:
        return self.bonuses_for(self.yikes_counts())

    def bonuses_for(self, yikes: list[int]) -> list[int]:
        most = max(1, *yikes)
        return [self.numbers.yikes_bonus if count == most else 0 for count in yikes]

    def points(self, cards: list[int]) -> int:
        return sum(self.cards[card].points for card in cards if card != NO_CARD)

    def scores(self) -> list[int]:
        """Each seat's score, were the game to end now."""
        return [
            self.points(boat) + self.points(carried) + bonus
            for boat, carried, bonus in zip(self.boats, self.carried, self.bonuses(), strict=True)
        ]

    def ids(self, cards: Sequence[int]) -> tuple[str, ...]:
        return tuple([self.cards[card].id for card in cards])

    def id_of(self, card: int) -> str | None:
        return None if card == NO_CARD else self.cards[card].id

    def attacking_seat(self) -> int | None:
        """The robber in a challenge. None for a yikes, which alone attacks the active seat."""
        return None if self.challenge is None or self.challenge.seat == self.turn else self.turn


def distinct(cards: list[int]) -> list[int]:
    """The cards of a sorted pile, without duplicates."""
    found, previous = [], NO_CARD
    for card in cards:
        if card != previous:
            found.append(card)
        previous = card
    return found
