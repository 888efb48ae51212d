"""What the lab measures in every game, and how a game adds metrics of its own."""

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise, permutations
from typing import Any, Final, Literal, NamedTuple, TypeAlias

from deckhands.core.events import Event
from deckhands.core.match import Match
from deckhands.lab.report import Finding, ReportRow, ReportTable, Unit
from deckhands.lab.simulate import WIN
from deckhands.lab.statistics import GameCounts

ID: Final = "#"
"""The prefix of a label that is a card's id, which a report replaces by the card's name."""

_ROUNDS: Final = 1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 30, 50, 100


class Metric(NamedTuple):
    """Defines one table of a report. Values are counted in units of 1 / `scale`.

    ROLE in its text is replaced by the game's word for a role.
    """

    id: str
    title: str
    note: str
    headings: tuple[str, ...]
    unit: Unit = "share"
    scale: int = 1
    par: Literal["noted", "average", ""] = ""  # what its rows are judged against
    is_ranked: bool = False
    is_compared: bool = False  # between two versions
    is_grid: bool = False  # on a page, with a line for each first label
    dull: tuple[float, ...] = ()  # figures whose rows a page leaves out


Tables: TypeAlias = Mapping[str, ReportTable]


class Observer(NamedTuple):
    """One game's own metrics and findings. `observe` gets a match's last state and all events."""

    metrics: tuple[Metric, ...]
    observe: Callable[[GameCounts, Any, Sequence[Event]], None]
    findings: Callable[[Tables], list[Finding]]
    names: Callable[[Any], Mapping[str, str]]  # of a pack's cards, by id
    cause: Callable[[Tables, ReportRow], str] = lambda tables, row: (
        ""
    )  # of a role's fault, if it can tell


def _wins(name: str, title: str, note: str, *headings: str) -> Metric:
    is_whole = len(headings) == 1
    shape = name == "roles", is_whole, not is_whole
    return Metric(name, title, note, headings, "share", WIN, "noted", *shape)


METRICS: Final = (
    _wins(
        "roles",
        "Wins by ROLE",
        "Par, a fair share, is one win in as many games as there are seats.",
        "ROLE",
    ),
    _wins("counts", "Wins by ROLE and player count", "", "ROLE", "Players"),
    _wins("first", "Wins of the first player", "", "Players"),
    _wins("seats", "Wins by place in the turn order", "", "Place", "Players"),
    _wins(
        "match-ups",
        "Match-ups",
        "Of the games that both played and one of them won, the share that the first one won.",
        *("ROLE", "Against"),
    ),
    Metric("turns", "Turns in a game", "", ("Players",), "number", is_compared=True),
    Metric(
        "rounds",
        "How soon games end",
        "The share of games that are over when each player has had so many turns.",
        ("Turns each",),
        dull=(0, 1),
    ),
    Metric(
        "unfinished",
        "Games that were cut off",
        "They count in no other table.",
        ("Players",),
        is_compared=True,
        dull=(0,),
    ),
    Metric(
        "lead-changes",
        "Lead changes in a game",
        "How often another seat is alone in the lead when a turn begins, or at the end.",
        *(("Players",), "number"),
        is_compared=True,
    ),
    Metric(
        "comebacks",
        "Comebacks",
        "The share of winners who, half-way through, were behind the leader, or were alone last.",
        ("Winners who were",),
        is_compared=True,
    ),
)
ALL: Final = "All"


def measure_match(match: Match, observer: Observer) -> GameCounts:
    counts, players = GameCounts(), len(match.seats)
    for count in (ALL, players):
        counts.add(("unfinished", count), not match.over)
    if match.over:
        first, scores, events = _replayed(match)
        _note_wins(counts, match, first)
        _note_course(counts, match, scores)
        observer.observe(counts, match.state, events)
    return counts


def _replayed(match: Match) -> tuple[int, list[list[int]], list[Event]]:
    """The first player, the scores as each turn began and at the end, and the events."""
    game, first, scores = match.game, 0, list[list[int]]()
    state = game.set_up(match.pack, match.seats, None)
    state.log = []
    for move in match.moves:
        state.advance(move)
        if state.turns > len(scores):
            first = first if scores else state.turn
            scores.append(state.scores())
    return first, [*scores, state.scores()], [entry.event for entry in state.log]


def _note_wins(counts: GameCounts, match: Match, first: int) -> None:
    players, roles = len(match.seats), [ID + role for role in match.seats]
    wins = [WIN // len(match.winners) * (seat in match.winners) for seat in range(players)]
    par = WIN // players
    for seat, role in enumerate(roles):
        counts.add(("roles", role), wins[seat], par)
        counts.add(("counts", role, players), wins[seat], par)
        counts.add(("seats", (seat - first) % players + 1, players), wins[seat], par)
    counts.add(("first", ALL), wins[first], par)
    for one, other in permutations(range(players), 2):
        if both := wins[one] + wins[other]:
            counts.add(("match-ups", roles[one], roles[other]), WIN * wins[one] // both, WIN // 2)


def _note_course(counts: GameCounts, match: Match, scores: list[list[int]]) -> None:
    players, turns = len(match.seats), match.state.turns
    leaders = [now.index(max(now)) for now in scores if now.count(max(now)) == 1]
    changes = sum(one != other for one, other in pairwise(leaders))
    for count in (ALL, players):
        counts.add(("turns", count), turns)
        counts.add(("lead-changes", count), changes)
    for rounds in _ROUNDS:
        counts.add(("rounds", rounds), turns <= rounds * players)
    half_way = scores[len(scores) // 2]
    for winner in match.winners:
        own = half_way[winner]
        counts.add(("comebacks", "Behind at half-way"), own < max(half_way))
        counts.add(
            ("comebacks", "Last at half-way"), own == min(half_way) and half_way.count(own) == 1
        )
