"""What the PettingZoo and Gymnasium environments share: dealing, chance, masks and rendering."""

from collections.abc import Mapping, Sequence
from operator import index
from os import PathLike
from textwrap import wrap
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from deckhands.adapters import new_encoding
from deckhands.adapters.encoding import Features, Mask
from deckhands.adapters.turns import Turns
from deckhands.core.errors import IllegalMoveError, SetupError
from deckhands.core.match import Match
from deckhands.core.moves import Move
from deckhands.core.pack import Pack
from deckhands.core.rng import Rng
from deckhands.core.seats import CHANCE
from deckhands.core.view import View
from deckhands.text.english import listed
from deckhands.text.user_text import quoted

RENDER_MODES: Final = ["human", "ansi", "rgb_array"]
_MOST_SHOWN: Final = 20
_COLUMNS, _ROWS = 100, 24  # of a picture, since a video's frames must all be one size
_LETTER_WIDTH, _LETTER_HEIGHT = 6, 12


def registered_name(game: str) -> str:
    return f"deckhands/{game.title().replace('-', '')}-v0"


class BaseEnv:
    def __init__(
        self,
        game: str,
        players: int | None,
        pack: Pack | str | PathLike[str] | None,
        seats: Sequence[str | None] | None,
        max_steps: int,
        render_mode: str | None,
    ) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise SetupError(
                f"render_mode is {listed(RENDER_MODES, 'or')}, not {quoted(render_mode)}"
            )
        if index(max_steps) < 1:
            raise SetupError(f"max_steps must be 1 or more, not {max_steps}")
        if players is None and seats is not None:
            players = len(seats)
        if seats is not None and len(seats) != players:
            raise SetupError(f"{len(seats)} seats were given for {players} players")
        self.encoding = new_encoding(game, players, pack=pack)
        self._seats = [None] * self.encoding.players if seats is None else list(seats)
        self._max_steps, self._render_mode = max_steps, render_mode
        self._turns: Turns | None = None
        self._rng = Rng(0)
        self._asked: tuple[View, Mapping[int, Move]] | None = None  # of the seat to act
        self._deal()  # which says now if the pack cannot be dealt

    @property
    def turns(self) -> Turns:
        if self._turns is None:
            raise SetupError("call reset() first")
        return self._turns

    def begin(self, rng: Rng) -> None:
        self._rng, self._asked = rng, None
        self._turns = Turns(self._deal(), self._max_steps)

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
            legal = ", ".join(map(str, sorted(numbered)[:_MOST_SHOWN]))
            more = ", ..." * (len(numbered) > _MOST_SHOWN)
            text = f"action {quoted(action)} is not legal now: the mask allows {legal}{more}"
            raise IllegalMoveError(text) from None

    def take(self, move: Move) -> None:
        turns, self._asked = self.turns, None
        turns.take(move)
        while turns.seat == CHANCE:
            turns.take(turns.moves[self._rng.weighted(list(turns.weights))])

    def render(self, shown: object) -> str | NDArray[np.uint8] | None:
        if self._render_mode == "rgb_array":
            return _picture_of(str(shown))
        if self._render_mode == "human":
            print(f"{shown}\n")
        return str(shown) if self._render_mode == "ansi" else None

    def _deal(self) -> Match:
        game, pack = self.encoding.game, self.encoding.pack
        return Match(game, pack, game.deal(pack, self._seats, self._rng), self._rng.fork())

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
