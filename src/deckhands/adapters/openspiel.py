"""Importing this registers `deckhands_sea_of_lies` and `deckhands_sunken_crown` with OpenSpiel."""

import re
from collections.abc import Callable, Mapping
from typing import Any, Final
from urllib.parse import quote, unquote

import numpy as np

from deckhands.adapters import Encoding, new_encoding
from deckhands.adapters.history import History
from deckhands.adapters.turns import MAX_STEPS
from deckhands.core.errors import IllegalMoveError, SetupError
from deckhands.core.game import Game
from deckhands.core.rng import Rng
from deckhands.core.seats import CHANCE
from deckhands.games import GAMES

try:
    import pyspiel
except ImportError as error:
    raise ImportError('this adapter needs OpenSpiel: pip install "deckhands[openspiel]"') from error

_DEALT: Final = "?"
_QUOTED: Final = "quoted:"
_UNSAFE: Final = re.compile(r"[,=()\n]|^([-+.0-9]+|[Tt]rue|[Ff]alse)$")  # punctuation, or no text


class _Game(pyspiel.Game):  # type: ignore[misc]
    rules: Game

    def __init__(self, params: Mapping[str, Any] | None = None) -> None:
        params = {key: _unquoted(value) for key, value in (params or {}).items()}
        given: dict[str, Any] = {**_parameters(self.rules), **params}
        players, self._max_steps = given["players"], given["max_steps"]
        self.encoding = encoding = new_encoding(self.rules.id, players, pack=given["pack"] or None)
        named = given["seats"].split("+") if given["seats"] else [_DEALT] * players
        self._seats = [None if role == _DEALT else role for role in named]
        if len(named) != players:
            raise SetupError(f"{len(named)} seats were given for {players} players")
        if self._max_steps <= players:
            raise SetupError(f"max_steps must be more than {players}, not {self._max_steps}")
        self.rules.set_up(encoding.pack, self.rules.deal(encoding.pack, self._seats, Rng(0)), None)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(encoding.actions),
            max_chance_outcomes=max(encoding.most_outcomes(), len(encoding.pack.roles)),
            num_players=players,
            min_utility=-1 / players,
            max_utility=1 - 1 / players,
            utility_sum=0.0,
            max_game_length=self._max_steps,
        )
        super().__init__(
            _game_type(self.rules), info, {key: _quoted(params[key]) for key in params}
        )

    def __reduce__(self) -> tuple[object, ...]:
        return _load, (str(self),)

    def new_initial_state(self) -> "_State":
        return _State(self, History(self.encoding, self._seats, self._max_steps))

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> object:
        if not isinstance(iig_obs_type, pyspiel.IIGObservationType):
            return _Sight(self.encoding)
        if iig_obs_type.private_info != pyspiel.PrivateInfoType.SINGLE_PLAYER:
            return None
        if not iig_obs_type.public_info:
            return None
        return _Memory() if iig_obs_type.perfect_recall else _Sight(self.encoding)


class _State(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: _Game, game_history: History) -> None:
        super().__init__(game)
        self.game_history = game_history

    def current_player(self) -> Any:
        seat = self.game_history.seat
        if seat is None:
            return pyspiel.PlayerId.TERMINAL
        return pyspiel.PlayerId.CHANCE if seat == CHANCE else seat

    def is_terminal(self) -> bool:
        return self.game_history.seat is None

    def is_truncated(self) -> bool:
        """Whether it is terminal only because it was cut off. OpenSpiel has no word for that."""
        return self.game_history.turns is not None and self.game_history.turns.is_cut_off

    def returns(self) -> list[float]:
        turns = self.game_history.turns
        return [0.0] * self.game_history.encoding.players if turns is None else turns.rewards()

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return list(enumerate(self.game_history.odds()))

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "_State":
        """A state that the player cannot tell from this one, with a whole history of its own."""
        other: _State = self.get_game().new_initial_state()
        rng = Rng(int(sampler() * 2**53), "resample")
        for action in self.game_history.retold(player, rng, other.game_history):
            other.apply_action(action)
        return other

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(self.game_history.options())

    def _apply_action(self, action: int) -> None:
        if action not in self.game_history.options():
            raise IllegalMoveError(f"action {action} is not among the legal actions now")
        self.game_history.take(action)

    def _action_to_string(self, player: int, action: int) -> str:
        game_history = self.game_history
        if player == self.current_player() and action in game_history.options():
            return game_history.options()[action].text
        return game_history.encoding.actions[action] if player >= 0 else f"outcome {action}"

    def __str__(self) -> str:
        turns = self.game_history.turns
        if turns is None:
            return " ".join(["The deal:", *map(str, self.history())])
        return "\n".join([str(turns.match), *(f"Held back: {one}" for one in turns.answers)])


class _Sight:
    """The OpenSpiel observer of a seat's current view."""

    def __init__(self, encoding: Encoding) -> None:
        self._encoding = encoding
        self.tensor = np.zeros(len(encoding.features), np.float32)
        self.dict = {"observation": self.tensor}

    def set_from(self, state: _State, player: int) -> None:
        turns = state.game_history.turns
        view = None if turns is None else turns.view(player)
        self.tensor[:] = 0 if view is None else self._encoding.observe(view)

    def string_from(self, state: _State, player: int) -> str:
        turns = state.game_history.turns
        return str(state if turns is None else turns.view(player))


class _Memory:
    """Observes the information state. It grows without bound, and so has no tensor."""

    def __init__(self) -> None:
        self.tensor = None
        self.dict: dict[str, object] = {}

    def set_from(self, state: _State, player: int) -> None:
        """There is no tensor to set."""

    def string_from(self, state: _State, player: int) -> str:
        return state.game_history.memories[player]


def _quoted(value: Any) -> Any:
    """OpenSpiel copies and pickles a game as `name(key=value,...)`, and escapes no punctuation."""
    return _QUOTED + quote(value) if isinstance(value, str) and _UNSAFE.search(value) else value


def _unquoted(value: Any) -> Any:
    is_quoted = isinstance(value, str) and value.startswith(_QUOTED)
    return unquote(value.removeprefix(_QUOTED)) if is_quoted else value


def _load(game: str) -> object:
    """Unlike OpenSpiel's own way to unpickle, this imports our games and runs `__init__`."""
    return pyspiel.load_game(game)


def _parameters(rules: Game) -> dict[str, Any]:
    return {"players": rules.usual_players, "pack": "", "seats": "", "max_steps": MAX_STEPS}


def _game_type(rules: Game) -> Any:
    kind = pyspiel.GameType
    return kind(
        short_name=f"deckhands_{rules.id.replace('-', '_')}",
        long_name=f"Deckhands: {rules.title}",
        dynamics=kind.Dynamics.SEQUENTIAL,
        chance_mode=kind.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kind.Information.IMPERFECT_INFORMATION,
        utility=kind.Utility.ZERO_SUM,
        reward_model=kind.RewardModel.TERMINAL,
        max_num_players=rules.player_counts[-1],
        min_num_players=rules.player_counts[0],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_parameters(rules),
    )


for _rules in GAMES.values():
    _type = _game_type(_rules)
    pyspiel.register_game(_type, type(_type.short_name, (_Game,), {"rules": _rules}))
