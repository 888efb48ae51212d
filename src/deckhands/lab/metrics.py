"""What the lab measures in every game, and how a game adds metrics of its own."""

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise, permutations
from typing import Any, Final, Literal, NamedTuple

from deckhands.core.events import Event
from deckhands.core.match import Match
from deckhands.lab.report import Finding, ReportRow, Tables, Unit
from deckhands.lab.simulate import WIN
from deckhands.lab.statistics import GameCounts
from deckhands.text.message import Text, message

ID: Final = "#"
"""The prefix of a key's part that is a card's id, which a report replaces by the card's name."""

ALL: Final = "all"
ALL_LABEL: Final = message("lab-metric-all")

_ROUNDS: Final = 1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 30, 50, 100


class Metric(NamedTuple):
    """Defines one table of a report. Values are counted in units of 1 / `scale`."""

    id: str
    title: Text
    note: Text
    headings: tuple[Text, ...]
    unit: Unit = "share"
    scale: int = 1
    par: Literal["noted", "average", ""] = ""  # what its rows are judged against
    is_ranked: bool = False
    is_compared: bool = False  # between two versions
    is_grid: bool = False  # on a page, with a line for each first label
    dull: tuple[float, ...] = ()  # figures whose rows a page leaves out
    labels: Mapping[str, Text] = {}  # for the parts of its keys that are not cards or numbers


class Observer(NamedTuple):
    """One game's own metrics and findings. `observe` gets a match and all its events."""

    metrics: tuple[Metric, ...]
    observe: Callable[[GameCounts, Match, Sequence[Event]], None]
    findings: Callable[[Tables], list[Finding]]
    names: Callable[[Any], Mapping[str, str]]  # of a pack's cards, by id
    # Of a role's fault, if it can tell.
    cause: Callable[[Tables, ReportRow], Text] = lambda tables, row: ""
    # The fields of a card, besides its effects, whose numbers make it stronger or weaker.
    strengths: tuple[str, ...] = ()
    # Counts what cards are worth, from a pack, all events, and the scores at each turn and the end.
    value: Callable[[GameCounts, Any, Sequence[Event], Sequence[Sequence[int]]], None] | None = None
    # That worth over a short span, which is far less noisy. It guides a search, and is not shown.
    early: Metric | None = None


def _wins(name: str, title: Text, note: Text, *headings: Text) -> Metric:
    is_whole = len(headings) == 1
    shape = name == "roles", is_whole, not is_whole
    return Metric(name, title, note, headings, "share", WIN, "noted", *shape)


def common_metrics(role: str) -> tuple[Metric, ...]:
    """Those of any game. `role` is the kind of role that its seats play, such as "captain"."""
    who, players = message("lab-metric-role", role=role), message("lab-metric-players")
    return (
        _wins(
            "roles", message("lab-metric-roles", role=role), message("lab-metric-roles-note"), who
        ),
        _wins("counts", message("lab-metric-counts", role=role), "", who, players),
        _wins("first", message("lab-metric-first"), "", players),
        _wins("seats", message("lab-metric-seats"), "", message("lab-metric-place"), players),
        _wins(
            "match-ups",
            message("lab-metric-match-ups"),
            message("lab-metric-match-ups-note"),
            who,
            message("lab-metric-against"),
        ),
        Metric("turns", message("lab-metric-turns"), "", (players,), "number", is_compared=True),
        Metric(
            "rounds",
            message("lab-metric-rounds"),
            message("lab-metric-rounds-note"),
            (message("lab-metric-turns-each"),),
            dull=(0, 1),
        ),
        Metric(
            "unfinished",
            message("lab-metric-unfinished"),
            message("lab-metric-unfinished-note"),
            (players,),
            is_compared=True,
            dull=(0,),
        ),
        Metric(
            "lead-changes",
            message("lab-metric-lead-changes"),
            message("lab-metric-lead-changes-note"),
            (players,),
            "number",
            is_compared=True,
        ),
        Metric(
            "comebacks",
            message("lab-metric-comebacks"),
            message("lab-metric-comebacks-note"),
            (message("lab-metric-winners"),),
            is_compared=True,
            labels={"behind": message("lab-metric-behind"), "last": message("lab-metric-last")},
        ),
    )


def measure_match(match: Match, observer: Observer) -> GameCounts:
    counts, players = GameCounts(), len(match.seats)
    for count in (ALL, players):
        counts.add(("unfinished", count), not match.over)
    if match.over:
        first, scores, events = _replayed(match)
        if observer.value:
            observer.value(counts, match.pack, events, scores)
        _note_wins(counts, match, first)
        _note_course(counts, match, scores)
        observer.observe(counts, match, events)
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
        counts.add(("comebacks", "behind"), own < max(half_way))
        counts.add(("comebacks", "last"), own == min(half_way) and half_way.count(own) == 1)
