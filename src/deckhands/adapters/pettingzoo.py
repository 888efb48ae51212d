"""Both games as PettingZoo environments, in which the agents act in turn.

Importing this registers `deckhands/SeaOfLies-v0` and `deckhands/SunkenCrown-v0`.
"""

from collections.abc import Sequence
from operator import index
from os import PathLike
from typing import Any

import numpy as np

from deckhands.adapters.base_env import RENDER_MODES, BaseEnv, new_episodes, registered_name
from deckhands.adapters.turns import MAX_STEPS
from deckhands.core.match import Match
from deckhands.core.pack import Pack
from deckhands.core.rng import Rng
from deckhands.encodings.encoding import BOUND
from deckhands.games import GAMES

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv, register
except ImportError as error:
    raise ImportError(
        'this adapter needs PettingZoo: pip install "deckhands[pettingzoo]"'
    ) from error

__all__ = ["DeckhandsEnv", "env"]


class DeckhandsEnv(AECEnv):  # type: ignore[misc]
    """A PettingZoo AEC environment. Agents `player_0`, `player_1` and so on sit in that order."""

    def __init__(
        self,
        game: str,
        players: int | None = None,
        *,
        pack: Pack | str | PathLike[str] | None = None,
        seats: Sequence[str | None] | None = None,
        max_steps: int = MAX_STEPS,
        render_mode: str | None = None,
        padded: bool = False,
    ) -> None:
        super().__init__()
        encoding, episodes = new_episodes(game, players, pack, seats, max_steps, padded)
        self._base_env = BaseEnv(encoding, episodes, render_mode)
        self._dice = Rng()
        self.encoding = encoding
        self.render_mode = render_mode
        self.metadata = {
            "name": f"deckhands_{encoding.game.id.replace('-', '_')}_v0",
            "render_modes": RENDER_MODES,
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(encoding.players)]
        self.agents: list[str] = []
        features, actions = len(encoding.features), len(encoding.actions)
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-BOUND, BOUND, (features,), np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    @property
    def match(self) -> Match:
        """This episode's match, hidden cards included. Read or save it, but do not play in it."""
        return self._base_env.turns.match

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed decides this episode, and those that follow without one."""
        if seed is not None:
            self._dice = Rng(index(seed), "episodes")
        self._base_env.begin(self._dice.fork())
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._pass_the_turn()

    def observe(self, agent: str) -> dict[str, Any]:
        seat, base = self.possible_agents.index(agent), self._base_env
        return {"observation": base.observe(seat), "action_mask": base.mask(seat)}

    def step(self, action: int | None) -> None:
        """Raises `IllegalMoveError`, with nothing changed, for an action that the mask bars."""
        base = self._base_env
        if base.turns.seat is None:
            self._was_dead_step(action)
        else:
            base.take(base.move_for(action))
            self._pass_the_turn()

    def render(self) -> Any:
        """The table with every card shown."""
        return self._base_env.render(self.match)

    def close(self) -> None:
        """There is nothing to release."""

    def _pass_the_turn(self) -> None:
        turns = self._base_env.turns
        self.agent_selection = self.possible_agents[turns.seat or 0]
        if turns.seat is None:
            self.rewards = dict(zip(self.agents, turns.rewards(), strict=True))
            self._cumulative_rewards = self.rewards.copy()
            self.terminations = dict.fromkeys(self.agents, turns.match.over)
            self.truncations = dict.fromkeys(self.agents, turns.is_cut_off)
            self.infos = {agent: {"winners": turns.match.winners} for agent in self.agents}
        if self.render_mode == "human":
            self.render()


env = DeckhandsEnv

for _game in GAMES:
    register("aec", registered_name(_game), DeckhandsEnv, kwargs={"game": _game})
