"""Decides whether a card is off: too strong, too weak or dead. docs/lab.md gives the reasons."""

from collections.abc import Collection, Mapping, Sequence
from math import hypot, inf, sqrt
from statistics import fmean, variance
from typing import Final, Literal, NamedTuple

from deckhands.lab.report import CardVerdict, ReportRow, ReportTable, Tables
from deckhands.lab.statistics import FEWEST_JUDGED, Z, holm, p_value

FAIR: Final = 0.15
"""How far from par a win rate may be, as a share of par, before it is called a fault."""

_HARDLY: Final = 0.05  # of its copies are used, if a card is dead

# A kind's range reaches this far either side of its average: so many standard deviations, since a
# pack has its prize and its monster by design, and at least so many points.
_DEVIATIONS: Final = 3
_LEAST_REACH: Final = 2.0
_FEWEST_PEERS: Final = 2


class Rating(NamedTuple):
    """One figure of a card, beside the range in which it would be fair."""

    table: ReportTable
    row: ReportRow
    middle: float
    reach: float  # either side of the middle
    peers: tuple[ReportRow, ...] = ()  # the cards whose average the middle is
    verdict: CardVerdict = "unclear"

    @property
    def gap(self) -> float:
        return self.row.value - self.middle

    @property
    def error(self) -> float:
        """The standard error of the gap."""
        return hypot(_error(self.row), *(_error(row) / len(self.peers) for row in self.peers))

    @property
    def is_in_range(self) -> bool:
        return abs(self.gap) <= self.reach

    @property
    def side(self) -> Literal["high", "low"]:
        return "high" if self.gap > 0 else "low"

    @property
    def is_off(self) -> bool:
        return self.verdict in ("high", "low", "dead")

    def again(self, table: ReportTable) -> "Rating | None":
        """The card in other games, or by a like figure. Its range is as wide as ever."""
        if (row := table.row_of(self.row.cards[0])) is None:
            return None
        if table.id == "roles":
            return _by_wins(table, row)
        peers = tuple(filter(None, (table.row_of(peer.cards[0]) for peer in self.peers)))
        if len(peers) < _FEWEST_PEERS:
            return None if self.peers else Rating(table, row, self.middle, self.reach)
        return Rating(table, row, fmean(peer.value for peer in peers), self.reach, peers)


def excess(row: ReportRow) -> float:
    return row.value / (row.par or 1) - 1


def is_fault(row: ReportRow) -> bool:
    return bool(row.verdict) and abs(excess(row)) > FAIR


def dead_cards(tables: Tables) -> list[ReportRow]:
    """Their rows of `uses`. A treasure that is stowed and not used is still worth finding."""
    prized = {row.cards for row in tables["cards"].rows if (row.low or 0) > 0}
    unused = (row for row in tables["uses"].rows if (row.high or 1) < _HARDLY)
    return [row for row in unused if row.cards not in prized]


def rate_cards(tables: Tables, changed: Collection[str], changes: Tables) -> dict[str, Rating]:
    """By id, for each card that the games can tell of. `changed` includes the new cards."""
    ratings = {}
    if "cards" in tables:
        ratings = _by_worth(tables["cards"], changed)
        # A change that is clear is evidence too, so then the figure need only be out of range.
        for row in changes["cards"].rows if changes else ():
            rating = ratings.get(card := row.cards[0])
            if card in changed and rating and not rating.is_in_range and row.verdict == rating.side:
                ratings[card] = rating._replace(verdict=rating.side)
        half = (1 - _HARDLY) / 2
        for row in dead_cards(tables):
            ratings[row.cards[0]] = Rating(tables["uses"], row, 1 - half, half, verdict="dead")
    return ratings | {row.cards[0]: _by_wins(tables["roles"], row) for row in tables["roles"].rows}


def _by_wins(table: ReportTable, row: ReportRow) -> Rating:
    par = row.par or 0
    return _judged(Rating(table, row, par, FAIR * par), is_fault(row))


def _by_worth(table: ReportTable, changed: Collection[str]) -> dict[str, Rating]:
    """The changed cards are one family of tests, and the rest are another."""
    rows = [row for row in table.rows if row.cases >= FEWEST_JUDGED and row.low is not None]
    families: tuple[dict[str, Rating], ...] = {}, {}
    for row in rows:
        others = [one for one in rows if one is not row and one.labels[1] == row.labels[1]]
        unchanged = [one for one in others if one.cards[0] not in changed]
        peers = unchanged if len(unchanged) >= _FEWEST_PEERS else others
        if len(peers) >= _FEWEST_PEERS:
            middle = fmean(peer.value for peer in peers)
            rating = Rating(table, row, middle, _reach(peers), tuple(peers))
            families[row.cards[0] in changed][row.cards[0]] = rating
    return {card: rating for family in families for card, rating in _tested(family).items()}


def _reach(peers: Sequence[ReportRow]) -> float:
    """Their figures are spread partly by noise, which is taken out."""
    spread = variance(row.value for row in peers) - fmean(_error(row) ** 2 for row in peers)
    return max(_LEAST_REACH, _DEVIATIONS * sqrt(max(0, spread)))


def _tested(family: Mapping[str, Rating]) -> dict[str, Rating]:
    stands = holm([p_value(max(0, abs(one.gap) - one.reach), one.error) for one in family.values()])
    return {
        card: _judged(rating, is_out)
        for (card, rating), is_out in zip(family.items(), stands, strict=True)
    }


def _judged(rating: Rating, is_clearly_out: bool) -> Rating:
    if is_clearly_out:
        return rating._replace(verdict=rating.side)
    is_clearly_in = abs(rating.gap) + Z * rating.error <= rating.reach
    return rating._replace(verdict="fair" if is_clearly_in else "unclear")


def _error(row: ReportRow) -> float:
    return inf if row.low is None or row.high is None else (row.high - row.low) / (2 * Z)
