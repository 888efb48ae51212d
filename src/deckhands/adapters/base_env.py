"""What the environments share: their settings, and for a single game its masks and rendering."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from operator import index
from os import PathLike
from textwrap import wrap
from typing import Any, Final, TypeAlias, cast

import numpy as np
from numpy.typing import NDArray

from deckhands.adapters.episodes import Episodes
from deckhands.adapters.turns import Turns
from deckhands.bots.api import seated
from deckhands.bots.bot import Bot
from deckhands.core.errors import IllegalMoveError, SetupError
from deckhands.core.game import Game
from deckhands.core.moves import Move
from deckhands.core.pack import Pack
from deckhands.core.rng import Rng
from deckhands.core.view import View
from deckhands.encodings import new_encoding
from deckhands.encodings.encoding import Encoding, Features, Mask
from deckhands.text.english import listed
from deckhands.text.user_text import quoted

Rival: TypeAlias = str | Callable[[], Bot]

RENDER_MODES: Final = ["human", "ansi", "rgb_array"]
_MOST_SHOWN: Final = 20
_COLUMNS, _ROWS = 100, 24  # of a picture, since a video's frames must all be one size
_LETTER_WIDTH, _LETTER_HEIGHT = 6, 12


def registered_name(game: str) -> str:
    return f"deckhands/{game.title().replace('-', '')}-v0"


def new_episodes(
    game: str,
    players: int | None,
    pack: Pack | str | PathLike[str] | None,
    seats: Sequence[str | None] | None,
    max_steps: int,
    padded: bool,
    bots: Rival | Sequence[Rival] | None = None,
    learner: int | None = None,
) -> tuple[Encoding, Episodes]:
    """Checks the settings that the environments share."""
    if index(max_steps) < 1:
        raise SetupError(f"max_steps must be 1 or more, not {max_steps}")
    if players is None and seats is not None:
        players = len(seats)
    if seats is not None and len(seats) != players:
        raise SetupError(f"{len(seats)} seats were given for {players} players")
    encoding = new_encoding(game, players, pack=pack, padded=padded)
    players, new_bots = encoding.players, None
    if bots is not None:
        rivals = bots if isinstance(bots, list | tuple) else [bots] * (players - 1)
        if len(rivals) != players - 1:
            raise SetupError(f"{players} players need {players - 1} bots, not {len(rivals)}")
        new_bots = partial(_new_bots, encoding.game, rivals)
    if learner is not None and bots is None:
        raise SetupError("learner is the one seat that bots leave free, so it needs bots")
    if learner is not None and learner not in range(players):
        raise SetupError(f"there is no seat {quoted(learner)}: use 0 to {players - 1}")
    roles = [None] * players if seats is None else list(seats)
    wanted = None if learner is None else index(learner)
    return encoding, Episodes(encoding.pack, roles, index(max_steps), new_bots, wanted)


def _new_bots(game: Game, rivals: Sequence[object]) -> list[Bot]:
    if not all(isinstance(one, str) or callable(one) for one in rivals):
        raise SetupError(
            "each episode needs new bots: give a level, a class, or a function to call"
        )
    return [seated(game, one() if callable(one) else cast(str, one)) for one in rivals]


def barred_action(action: object, legal: Collection[int]) -> str:
    shown = ", ".join(map(str, sorted(legal)[:_MOST_SHOWN])) + ", ..." * (len(legal) > _MOST_SHOWN)
    return f"action {quoted(action)} is not legal now: the mask allows {shown}"


class BaseEnv:
    def __init__(self, encoding: Encoding, episodes: Episodes, render_mode: str | None) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise SetupError(
                f"render_mode is {listed(RENDER_MODES, 'or')}, not {quoted(render_mode)}"
            )
        self.encoding, self.episodes, self._render_mode = encoding, episodes, render_mode
        self._asked: tuple[View, Mapping[int, Move]] | None = None  # of the seat to act

    @property
    def turns(self) -> Turns:
        if not self.episodes.has_begun:
            raise SetupError("call reset() first")
        return self.episodes.turns

    def begin(self, rng: Rng) -> None:
        self._asked = None
        self.episodes.begin(rng)

    def observe(self, seat: int) -> Features:
        is_asked = seat == self.turns.seat
        view = self._question()[0] if is_asked else self.turns.view(seat)
        return self.encoding.observe(view)

    def mask(self, seat: int) -> Mask:
        return self.encoding.mask(self._question()[1] if seat == self.turns.seat else ())

    def move_for(self, action: Any) -> Move:
        """Raises `IllegalMoveError` unless the seat to act may take it."""
        numbered = self._question()[1]
        try:
            return numbered[index(action)]
        except (KeyError, TypeError):
            raise IllegalMoveError(barred_action(action, numbered)) from None

    def take(self, move: Move) -> None:
        self._asked = None
        self.episodes.take(move)

    def render(self, shown: object) -> str | NDArray[np.uint8] | None:
        if self._render_mode == "rgb_array":
            return _picture_of(str(shown))
        if self._render_mode == "human":
            print(f"{shown}\n")
        return str(shown) if self._render_mode == "ansi" else None

    def _question(self) -> tuple[View, Mapping[int, Move]]:
        if self._asked is None:
            view = self.turns.view(self.turns.seat)
            self._asked = view, self.encoding.numbered(view, self.turns.moves)
        return self._asked


def _picture_of(text: str) -> NDArray[np.uint8]:
    try:
        from PIL import Image, ImageDraw, ImageFont
    except ImportError:
        raise SetupError("rendering as rgb_array needs Pillow: pip install pillow") from None
    size = (_COLUMNS + 4) * _LETTER_WIDTH, (_ROWS + 2) * _LETTER_HEIGHT
    picture, font = Image.new("RGB", size, "white"), ImageFont.load_default_imagefont()
    text = text.encode("latin-1", "replace").decode("latin-1")  # all that the font has
    lines = [part for line in text.splitlines() for part in wrap(line, _COLUMNS)]
    for row, line in enumerate(lines[:_ROWS], 1):
        ImageDraw.Draw(picture).text((2 * _LETTER_WIDTH, row * _LETTER_HEIGHT), line, "black", font)
    return np.array(picture.resize((2 * size[0], 2 * size[1]), Image.Resampling.NEAREST))
