"""The part that a report begins with: each card that changed or is off, and what to do about it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Final, NamedTuple

from deckhands.core.pack import Pack
from deckhands.lab import findings
from deckhands.lab.figures import percent
from deckhands.lab.ratings import Rating, rate_cards
from deckhands.lab.report import (
    CardFigure,
    CardStatus,
    Finding,
    ReportCard,
    Suggestion,
    Tables,
)
from deckhands.lab.search import SearchResult
from deckhands.lab.statistics import Z
from deckhands.lab.variants import changed_cards, changed_text, faces, new_cards
from deckhands.text.grammar import sentences
from deckhands.text.message import Text, message

_FIGURES: Final = {
    "roles": message("lab-card-wins"),
    "cards": message("lab-card-worth"),
    "uses": message("lab-card-used"),
}


class Readings(NamedTuple):
    """An experiment's tables. With one version, `before` and `changes` are empty."""

    before: Tables
    after: Tables
    changes: Tables


class CardReports:
    """With nothing to compare, `before` is the pack itself."""

    def __init__(
        self, before: Pack, pack: Pack, tables: Readings, names: Mapping[str, Text]
    ) -> None:
        self._before, self._pack, self._tables, self._names = before, pack, tables, names
        self._statuses: dict[str, CardStatus] = {
            **dict.fromkeys(changed_cards(before, pack), "changed"),
            **dict.fromkeys(new_cards(before, pack), "new"),
        }
        self.ratings = rate_cards(tables.after, self._statuses, tables.changes)
        self._earlier = rate_cards(tables.before, self._statuses, {}) if tables.before else {}
        # The findings already list the dead cards that nobody has touched, and those can be many.
        others = [card for card, one in self.ratings.items() if one.verdict in ("high", "low")]
        self.cards = sorted(dict.fromkeys([*self._statuses, *others]), key=self._order)
        self.off = [card for card in self.cards if self._is_off(card)]

    def _order(self, card: str) -> tuple[bool, bool, float]:
        """Changed cards, and among them those that are off. Then roles, and the furthest out."""
        rating = self.ratings[card] if self._is_off(card) else None
        is_same = card not in self._statuses
        distance = abs(rating.gap) / rating.reach if rating else 0
        return is_same, is_same and card not in self._pack.roles, -distance

    def _is_off(self, card: str) -> bool:
        return card in self.ratings and self.ratings[card].is_off

    def was_off(self, card: str) -> bool:
        return card in self._earlier and self._earlier[card].is_off

    def described(self, searches: Mapping[str, SearchResult]) -> Iterator[ReportCard]:
        old, own = faces(self._before), faces(self._pack)
        for card in self.cards:
            status = self._statuses.get(card, "same")
            before, after = changed_text(old[card] if status == "changed" else None, own[card])
            yield ReportCard(
                id=card,
                name=self._names.get(card, own[card].name),
                kind=own[card].kind,
                status=status,
                before=before,
                after=after,
                figures=tuple(self._figures(card)),
                verdict=self.ratings[card].verdict if card in self.ratings else "unrated",
                suggestion=self._suggestion(card, searches[card])
                if card in self.off and card in searches
                else None,
            )

    def _figures(self, card: str) -> Iterator[CardFigure]:
        for table, label in _FIGURES.items():
            before, after, change = (
                tables[table].row_of(card) if table in tables else None for tables in self._tables
            )
            if before or after:
                unit = self._tables.after[table].unit
                yield CardFigure(table, label, unit, before, after, change)

    def _suggestion(self, card: str, result: SearchResult) -> Suggestion:
        best, fresh, changes = result.best, result.rating, result.changes
        if best is None or fresh is None or changes is None:
            return Suggestion(result.outcome, result.tried)
        _, text = changed_text(faces(self._pack)[card], faces(best.pack)[card])
        return Suggestion(
            result.outcome,
            result.tried,
            field=best.field,
            value=best.value,
            text=text,
            table=fresh.table.id,
            row=fresh.row,
            change=changes.row_of(card),
            games=result.games,
        )

    def leading(
        self,
        cards: Sequence[ReportCard],
        general: Sequence[Finding],
        searches: Mapping[str, SearchResult],
    ) -> list[Finding]:
        """All the findings, led by those on each of the `cards`: its verdict, then any advice."""
        said = []
        for card in cards:
            own = [one for one in general if one.cards == (card.id,)]
            verdict = self._verdict(card)
            said.append(next((one for one in own if one.faults == verdict.faults != ()), verdict))
            if card.suggestion:
                advice = _advice(card.suggestion, searches[card.id])
                said.append(Finding(advice, cards=(card.id,)))
            said += [*self._moves(card), *own]
        return list(dict.fromkeys([*said, *general]))

    def _verdict(self, card: ReportCard) -> Finding:
        if (rating := self.ratings.get(card.id)) is None:
            is_played = any(figure.after for figure in card.figures)
            why = "lab-card-unrated" if is_played else "lab-card-unplayed"
            return Finding(message(why, name=card.name), cards=(card.id,))
        if not rating.is_off:
            text = _not_off(card.name, rating)
            return Finding(text, "sound" if rating.verdict == "fair" else "plain", cards=(card.id,))
        is_old = self.was_off(card.id) and self._earlier[card.id].verdict == rating.verdict
        text = sentences(_off(card.name, rating), message("lab-card-old-fault") if is_old else "")
        return Finding(text, "alert", (f"{card.name} {rating.verdict}",), (card.id,))

    def _moves(self, card: ReportCard) -> Iterator[Finding]:
        """What the change did to a changed card. Its use is spoken of only if that is clear."""
        for figure in card.figures if card.status == "changed" else ():
            if figure.change and (figure.change.verdict or figure.table != "uses"):
                text = findings.card_change(self._tables.changes[figure.table], figure.change)
                yield Finding(text, cards=(card.id,))


def _off(name: Text, rating: Rating) -> Text:
    table, row = rating.table, rating.row
    if table.id == "roles":
        return findings.how_strong(table, row)
    if rating.verdict == "dead":
        return message("lab-card-dead", name=name, used=table.in_words(row))
    is_sure = abs(rating.gap) - Z * rating.error > rating.reach
    verdict = message("lab-card-off", name=name, side=rating.side, sure=is_sure)
    return sentences(verdict, _figure(rating))


def _not_off(name: Text, rating: Rating) -> Text:
    verdict: str = rating.verdict
    if not rating.is_in_range:
        verdict = rating.side if abs(rating.gap) > Z * rating.error else "noise"
    return sentences(message("lab-card-not-off", name=name, verdict=verdict), _figure(rating))


def _figure(rating: Rating) -> Text:
    """One sentence with the figure, and what would be fair."""
    table, figure = rating.table, rating.table.in_words(rating.row)
    if table.id == "roles":
        return message("lab-card-by-wins", wins=figure, par=percent(rating.middle, 1))
    if table.id == "uses":
        return message("lab-card-by-use", used=figure)
    low, high = (table.figure(rating.middle + sign * rating.reach) for sign in (-1, 1))
    return message("lab-card-by-worth", worth=figure, low=low, high=high)


def _advice(suggestion: Suggestion, result: SearchResult) -> Text:
    """It gives the change and no new figure, since other deals would need a range of their own."""
    if result.changes is None or suggestion.change is None:
        return message("lab-card-no-advice", outcome=result.outcome, tried=result.tried)
    change = result.changes.in_words(suggestion.change)
    return sentences(
        message("lab-card-try", text=suggestion.text),
        message("lab-card-outcome", outcome=result.outcome),
        message("lab-card-fresh", games=result.games, table=suggestion.table, change=change),
    )
