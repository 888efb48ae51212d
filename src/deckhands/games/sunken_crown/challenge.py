"""A challenge in progress, and its odds."""

from typing import Final

from mypy_extensions import mypyc_attr

ATTACKER: Final = 0
DEFENDER: Final = 1
SIDES: Final = ("attacker", "defender")
UNROLLED: Final = 0


@mypyc_attr(serializable=True)
class Challenge:
    """A dice contest between two sides. `cards`, `skills`, `dice` and `boons` are indexed by side.

    The attacker is a yikes or a member of the active seat. The defender is the member at `place`
    of `seat`; with `for_carry`, the robber chose that member, and is after what it holds.
    """

    __slots__ = ("boons", "cards", "dice", "for_carry", "place", "seat", "skills")

    def __init__(
        self,
        cards: tuple[int, int],
        skills: tuple[int, int],
        seat: int,
        place: int,
        for_carry: bool,
    ) -> None:
        self.cards = cards
        self.skills = skills
        self.seat = seat
        self.place = place
        self.for_carry = for_carry
        self.dice = [UNROLLED, UNROLLED]
        self.boons = [0, 0]

    def copy(self) -> "Challenge":
        twin = Challenge(self.cards, self.skills, self.seat, self.place, self.for_carry)
        twin.dice, twin.boons = self.dice.copy(), self.boons.copy()
        return twin

    def total(self, side: int) -> int:
        return self.dice[side] + self.skills[side] + self.boons[side]


def attacker_wins(attack: int, defence: int) -> bool:
    return attack > defence


def attack_odds(attack_skill: int, defence_skill: int, die: int) -> float:
    """The attacker's chance before the dice are rolled, if no boon is played."""
    ways = sum(
        die - abs(lead)
        for lead in range(1 - die, die)
        if attacker_wins(attack_skill + lead, defence_skill)
    )
    return ways / die**2
