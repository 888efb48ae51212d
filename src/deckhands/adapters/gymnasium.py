"""Both games as Gymnasium environments, in which one learner plays against bots.

Importing this registers `deckhands/SeaOfLies-v0` and `deckhands/SunkenCrown-v0`.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from operator import index
from os import PathLike
from typing import Any, Final, TypeAlias

import numpy as np

from deckhands.adapters.base_env import RENDER_MODES, BaseEnv, registered_name
from deckhands.adapters.encoding import BOUND, Features, Mask
from deckhands.adapters.turns import MAX_STEPS
from deckhands.bots.api import seated
from deckhands.bots.bot import Bot
from deckhands.bots.seat import Seat
from deckhands.core.errors import IllegalMoveError, SetupError
from deckhands.core.match import Match
from deckhands.core.pack import Pack
from deckhands.core.rng import Rng
from deckhands.games import GAMES
from deckhands.text.user_text import quoted

try:
    import gymnasium
    from gymnasium import spaces
except ImportError as error:
    raise ImportError('this adapter needs Gymnasium: pip install "deckhands[gymnasium]"') from error

__all__ = ["DeckhandsEnv", "env"]

Rival: TypeAlias = str | Callable[[], Bot]

_MOST_ILLEGAL: Final = 100  # in a row, before an episode is cut off. They cost more than a loss.
_MOST_DEALS: Final = 100


class DeckhandsEnv(gymnasium.Env[Features, np.int64]):
    """A Gymnasium environment in which one learner plays against bots.

    `bots` is a level or a bot's class, or a list of one for each rival from the learner on. The
    learner has the seat that `learner` gives, or else a random one in each episode.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        game: str,
        players: int | None = None,
        *,
        bots: Rival | Sequence[Rival] = "normal",
        learner: int | None = None,
        pack: Pack | str | PathLike[str] | None = None,
        seats: Sequence[str | None] | None = None,
        max_steps: int = MAX_STEPS,
        render_mode: str | None = None,
    ) -> None:
        self._base_env = BaseEnv(game, players, pack, seats, max_steps, render_mode)
        self.encoding = encoding = self._base_env.encoding
        players = encoding.players
        self._rivals = bots if isinstance(bots, list | tuple) else [bots] * (players - 1)
        if len(self._rivals) != players - 1:
            raise SetupError(f"{players} players need {players - 1} bots, not {len(self._rivals)}")
        if learner is not None and learner not in range(players):
            raise SetupError(f"there is no seat {quoted(learner)}: use 0 to {players - 1}")
        self._wanted_seat, self.seat = learner, learner or 0
        self._bots = self._new_bots()
        self._illegal = 0
        self.render_mode = render_mode
        self.action_space = spaces.Discrete(len(encoding.actions))
        self.observation_space = spaces.Box(-BOUND, BOUND, (len(encoding.features),), np.float32)

    @property
    def match(self) -> Match:
        """This episode's match, hidden cards included. Read or save it, but do not play in it."""
        return self._base_env.turns.match

    def action_masks(self) -> Mask:
        """1 for each legal action. It is what sb3-contrib's `MaskablePPO` asks for."""
        return self._base_env.mask(self.seat)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Features, dict[str, Any]]:
        super().reset(seed=seed)
        self._rng, self._illegal = Rng(int(self.np_random.integers(2**62)), "episode"), 0
        for _ in range(_MOST_DEALS):
            wanted = self._wanted_seat
            self.seat = self._rng.below(self.encoding.players) if wanted is None else index(wanted)
            self._base_env.begin(self._rng.fork())
            self._bots = self._new_bots()
            self._let_bots_play()
            if self._base_env.turns.seat is not None:
                return self._show(), {"action_mask": self.action_masks()}
        raise SetupError(f"{_MOST_DEALS} games in a row ended before the learner's first move")

    def step(self, action: np.int64 | int) -> tuple[Features, float, bool, bool, dict[str, Any]]:
        """A masked action changes nothing, costs a little, and is marked in the info."""
        episodes, turns = self._base_env, self._base_env.turns
        if turns.seat is None or self._illegal >= _MOST_ILLEGAL:
            raise SetupError("this episode has ended: call reset()")
        if action not in self.action_space:
            most = len(self.encoding.actions) - 1
            raise IllegalMoveError(f"an action is one integer from 0 to {most}, not {action!r}")
        try:
            episodes.take(episodes.move_for(action))
        except IllegalMoveError:
            self._illegal += 1
        else:
            self._illegal = 0
            self._let_bots_play()
        info: dict[str, Any] = {"action_mask": self.action_masks(), "illegal": self._illegal > 0}
        if turns.match.over:
            info |= {"winners": turns.match.winners, "is_success": self.seat in turns.match.winners}
        is_cut_off = turns.is_cut_off or self._illegal >= _MOST_ILLEGAL
        reward = -1 / _MOST_ILLEGAL if self._illegal else turns.rewards()[self.seat]
        return self._show(), reward, turns.match.over, is_cut_off, info

    def render(self) -> Any:
        """The table as the learner sees it."""
        return self._base_env.render(self.match.view(self.seat))

    def _show(self) -> Features:
        if self.render_mode == "human":
            self.render()
        return self._base_env.observe(self.seat)

    def _new_bots(self) -> list[Bot]:
        return [seated(self.encoding.game, _made(rival)) for rival in self._rivals]

    def _let_bots_play(self) -> None:
        turns = self._base_env.turns
        while turns.seat is not None and turns.seat != self.seat:
            bot = self._bots[(turns.seat - self.seat) % self.encoding.players - 1]
            self._base_env.take(bot.choose(Seat(turns.match, turns.seat, self._rng), turns.moves))


def env(
    game: str,
    players: int | None = None,
    *,
    bots: Rival | Sequence[Rival] = "normal",
    learner: int | None = None,
    pack: Pack | str | PathLike[str] | None = None,
    seats: Sequence[str | None] | None = None,
    max_steps: int = MAX_STEPS,
    render_mode: str | None = None,
) -> DeckhandsEnv:
    """A `DeckhandsEnv` with its `spec`, and without the wrappers that `gymnasium.make` adds."""
    settings = dict(locals())
    made = DeckhandsEnv(**settings)
    made.spec = replace(gymnasium.spec(registered_name(made.encoding.game.id)), kwargs=settings)
    return made


def _made(rival: object) -> Any:
    if isinstance(rival, str):
        return rival
    if not callable(rival):
        raise SetupError(
            "each episode needs new bots: give a level, a class, or a function to call"
        )
    return rival()


for _game in GAMES:
    gymnasium.register(registered_name(_game), f"{__name__}:DeckhandsEnv", kwargs={"game": _game})
