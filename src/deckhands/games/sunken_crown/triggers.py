"""Which triggers each kind of card can have, so that menus and advice offer no other."""

from collections.abc import Iterable
from typing import Final

from deckhands.games.sunken_crown import effects
from deckhands.text.grammar import or_list
from deckhands.text.message import Text
from deckhands.text.user_text import quoted

_LIMITS: Final = effects.ON_YOUR_TURN, effects.IN_A_CHALLENGE
_POWERS: Final = tuple(one for one in effects.TRIGGERS if one not in (*_LIMITS, effects.HIRED))
TRIGGERS_OF: Final = {
    "captain": _POWERS,
    "crew": (*_POWERS, effects.HIRED),
    "carry": _POWERS,
    "boon": (*_LIMITS, effects.EXPLORES, effects.ROBS, effects.DEFENDS),
}


def triggers_of(kind: str) -> tuple[int, ...]:
    """All of them, for a card of no known kind."""
    return TRIGGERS_OF.get(kind, tuple(effects.TRIGGERS))


def listed(triggers: Iterable[int]) -> Text:
    return or_list([quoted(effects.TRIGGERS[trigger]) for trigger in triggers])
