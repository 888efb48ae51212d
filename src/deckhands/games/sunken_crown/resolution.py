"""An effect that is being carried out, and how far it has got."""

from typing import Final

from mypy_extensions import mypyc_attr

from deckhands.games.sunken_crown.effects import Effect, Step
from deckhands.games.sunken_crown.piles import Pile

UNCHOSEN: Final = -1


@mypyc_attr(serializable=True)
class Resolution:
    """`seat` is at step `at` of an `option` of the effect of `card`, and has `done` it so often.

    `islands` are those that the step has picked. `victims` has a seat for each card that is still
    to leave a hand at random. `held` is a card that has been picked by hand, and where it lies.
    """

    __slots__ = ("at", "card", "done", "effect", "held", "islands", "option", "seat", "victims")

    def __init__(self, seat: int, card: int, effect: Effect) -> None:
        self.seat = seat
        self.card = card
        self.effect = effect
        self.option = 0 if len(effect.options) == 1 else UNCHOSEN
        self.at = 0
        self.done = 0
        self.islands: tuple[int, ...] = ()
        self.held: tuple[int, Pile] | None = None
        self.victims: tuple[int, ...] = ()

    def copy(self) -> "Resolution":
        twin = Resolution(self.seat, self.card, self.effect)
        twin.option, twin.at, twin.done = self.option, self.at, self.done
        twin.islands, twin.held, twin.victims = self.islands, self.held, self.victims
        return twin

    @property
    def step(self) -> Step:
        return self.effect.options[self.option].steps[self.at]
