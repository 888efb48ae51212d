"""The data of a position in The Sunken Crown, and read-only queries on it, such as scores."""

from collections.abc import Sequence
from typing import Self

from deckhands.core.seats import NOBODY
from deckhands.core.state import State
from deckhands.games.sunken_crown import phases
from deckhands.games.sunken_crown.cards import NO_CARD, YIKES, CrownPack
from deckhands.games.sunken_crown.challenge import Challenge
from deckhands.games.sunken_crown.moves import NONE, CrownMove, move_book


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
        "player",
        "quiet_turns",
        "recruit",
        "replacing",
        "resume",
        "rollers",
        "rolls",
        "spent",
        "sunsets",
        "tops",
        "unfixed",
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
        self.recruit = NO_CARD
        self.replacing = NONE
        self.due = 0
        self.challenge: Challenge | None = None
        # A boon that waits for chance: who played it, on whom, and the phase to go back to.
        self.player = NOBODY
        self.victim = NOBODY
        self.resume = NONE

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
        twin.player, twin.victim, twin.resume = self.player, self.victim, self.resume
        return twin

    @property
    def tide(self) -> bool:
        """Whether the active seat must flip a card before anything but equipping and boons."""
        return self.quiet_turns >= self.players and not self.has_flipped

    @property
    def stows_on_stop(self) -> bool:
        """Whether stopping now turns the flips that are left into stows."""
        is_exploring = self.phase == phases.EXPLORE
        return is_exploring and bool(self.numbers.stop_to_stow and self.hands[self.turn])

    def draw(self, seat: int, place: int) -> int:
        carry, draw = self.carried[seat][place], self.cards[self.members[seat][place]].draw
        return max(1, draw if carry == NO_CARD else draw + self.cards[carry].draw)

    def skill(self, seat: int, place: int) -> int:
        carry, skill = self.carried[seat][place], self.cards[self.members[seat][place]].skill
        return max(0, skill if carry == NO_CARD else skill + self.cards[carry].skill)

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
