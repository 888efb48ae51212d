"""Keeps Hebrew, Arabic and other right-to-left text from reordering what stands beside it.

Our own words are never right-to-left, so any such text is a user's. The browser client does the
same in `text-direction.js`.
"""

import re
from typing import Final

_LETTERS: Final = (
    "\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff"
)
_QUOTATION: Final = f'(?<=(?<!\\S)")[{_LETTERS}][^"\n]*(?=")'
# A comma, a number, a full stop or a second space may lie between two names.
_PHRASE: Final = f"[{_LETTERS}](?:[\u200c\u200d'\"&-]? ?[{_LETTERS}])*"
_USERS_TEXT: Final = re.compile(f"{_QUOTATION}|{_PHRASE}")


def isolated(text: str) -> str:
    """Wraps right-to-left text in Unicode isolate marks, which have no width."""
    return _USERS_TEXT.sub("\u2068\\g<0>\u2069", text)
