"""Puts a report's tables into plain words: what is off in a pack, and what a change to it does."""

from collections.abc import Collection, Iterable, Iterator
from typing import Final

from deckhands.bots.playout import TURN_LIMIT
from deckhands.lab.figures import percent
from deckhands.lab.metrics import ALL_LABEL, Observer
from deckhands.lab.ratings import FAIR, excess, is_fault
from deckhands.lab.report import MOST_NAMED, Finding, ReportRow, ReportTable, Tables
from deckhands.text.grammar import and_list, sentences
from deckhands.text.message import Message, Text, message

_MOST_EXAMPLES: Final = 3
_STRENGTH: Final = {"high": "lab-finding-strong", "low": "lab-finding-weak"}

_MOST_SIDE_EFFECTS: Final = 3  # from each table
_OF_A_CARD: Final = {
    "roles": "lab-finding-role-change",
    "cards": "lab-finding-card-change",
    "uses": "lab-finding-use-change",
}


def of_a_pack(tables: Tables, role: str, observer: Observer) -> Iterator[Finding]:
    cut_off = tables["unfinished"].rows[0]
    if cut_off.value:
        share = tables["unfinished"].in_words(cut_off)
        text = message("lab-finding-cut-off", share=share, turns=TURN_LIMIT)
        yield Finding(text, "alert", ("cut off",))
    if not tables["roles"].rows:
        return
    yield from _roles(tables, role, observer)
    yield from _counts(tables["counts"], tables["roles"])
    own = observer.findings(tables)
    yield from (one for one in own if one.tone == "alert")
    yield _first_player(tables["first"])
    if lopsided := _most_telling(tables["match-ups"], "high"):
        table = tables["match-ups"]
        pairs = [
            message(
                "lab-finding-match-up",
                one=row.labels[0],
                other=row.labels[1],
                wins=table.in_words(row),
            )
            for row in lopsided
        ]
        text = message("lab-finding-match-ups", pairs=and_list(pairs))
        yield Finding(text, cards=_cards_in(lopsided))
    turns, changes, behind = (
        tables[name].in_words(tables[name].rows[0])
        for name in ("turns", "lead-changes", "comebacks")
    )
    yield Finding(message("lab-finding-length", turns=turns, changes=changes))
    yield Finding(message("lab-finding-comebacks", share=behind))
    yield from (one for one in own if one.tone != "alert")


def of_skill(table: ReportTable) -> Iterator[Finding]:
    if table.rows and (par := table.rows[-1].par):
        top = table.rows[-1]
        one, others = top.labels
        yield Finding(
            message(
                "lab-finding-skill" if top.verdict == "high" else "lab-finding-skill-unclear",
                one=one,
                others=others,
                wins=table.in_words(top),
                games=top.cases,
                par=percent(par, 1),
            )
        )


def _cards_in(rows: Iterable[ReportRow]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(card for row in rows for card in row.cards))


def _fault(row: ReportRow) -> tuple[str]:
    return (" ".join([*map(str, row.labels), row.verdict]),)


def _roles(tables: Tables, role: str, observer: Observer) -> Iterator[Finding]:
    table = tables["roles"]
    clear = sorted((row for row in table.rows if row.verdict), key=lambda row: -abs(excess(row)))
    for row in clear[:MOST_NAMED]:
        text = how_strong(table, row)
        if is_fault(row):
            cause = observer.cause(tables, row)
            yield Finding(sentences(text, cause), "alert", _fault(row), row.cards)
        else:
            yield Finding(text, cards=row.cards)
    if len(clear) > MOST_NAMED:
        yield Finding(message("lab-finding-more-roles", count=len(clear) - MOST_NAMED, role=role))
    if rest := [row for row in table.rows if not row.verdict]:
        if not clear:
            text = message("lab-finding-even", role=role)
        elif len(rest) <= _MOST_EXAMPLES:
            text = message("lab-finding-noise-for", names=and_list([row.labels[0] for row in rest]))
        else:
            text = message("lab-finding-noise-for-others", count=len(rest))
        unseen = max(max(_gaps(row)) for row in rest)
        if unseen >= 1:
            yield Finding(sentences(text, message("lab-finding-many-more-games")))
        else:
            hidden = message("lab-finding-unseen", gap=percent(unseen, 0))
            yield _within_noise(text, hidden, needs_more=unseen > 2 * FAIR)


def _within_noise(text: Text, hidden: Text, needs_more: bool) -> Finding:
    if needs_more:
        return Finding(sentences(text, hidden, message("lab-finding-more-games")))
    return Finding(sentences(text, hidden), "sound")


def _counts(table: ReportTable, roles: ReportTable) -> Iterator[Finding]:
    """Faults that the figure for all player counts together does not show."""
    known = {row.labels[0] for row in roles.rows if is_fault(row)}
    for row in _most_telling(table, "high", known) + _most_telling(table, "low", known):
        if is_fault(row):
            text = how_strong(table, row, players=row.labels[1])
            yield Finding(text, "alert", _fault(row), row.cards)


def _first_player(table: ReportTable) -> Finding:
    row = table.rows[0]
    wins, par = table.in_words(row), percent(row.par or 0, 1)
    return Finding(message("lab-finding-first", verdict=row.verdict, wins=wins, par=par))


def _most_telling(table: ReportTable, verdict: str, but: Collection[Text] = ()) -> list[ReportRow]:
    rows = [row for row in table.rows if row.verdict == verdict and row.labels[0] not in but]
    return sorted(rows, key=lambda row: -abs(excess(row)))[:_MOST_EXAMPLES]


def how_strong(table: ReportTable, row: ReportRow, players: Text = "any") -> Message:
    """By its interval, since a figure that stands out among many was probably lucky too."""
    near, far = _gaps(row)
    return message(
        _STRENGTH[row.verdict],
        name=row.labels[0],
        players=players,
        how="too" if near > FAIR else "little" if far <= FAIR else "perhaps",
        wins=table.in_words(row),
        par=percent(row.par or 0, 1),
    )


def _gaps(row: ReportRow) -> list[float]:
    """From par to the nearer and the further end of the interval, as shares of par."""
    return sorted(abs((end or 0) / (row.par or 1) - 1) for end in (row.low, row.high))


def of_a_change(changes: Tables, changed: Collection[str], role: str) -> Iterator[Finding]:
    """What it does to all but the `changed` cards, which have reports of their own."""
    rows = [row for table in changes.values() for row in table.rows]
    if not changes["roles"].rows:
        yield Finding(message("lab-finding-no-wins", role=role))
    elif not any(row.value or row.high for row in rows):
        yield Finding(message("lab-finding-no-change"))
        return
    roles = changes["roles"]
    others = [row for row in roles.rows if row.cards[0] not in changed]
    told = [row for row in others if row.verdict]
    for row in told[:MOST_NAMED]:
        yield Finding(card_change(roles, row), "alert", cards=row.cards)
    if len(told) > MOST_NAMED:
        yield Finding(message("lab-finding-more-changes", count=len(told) - MOST_NAMED))
    if rest := [row for row in others if not row.verdict]:
        yield _noise(rest, role, are_others=len(rest) < len(roles.rows))
    for table in changes.values():
        if table.id not in ("roles", "cards"):
            yield from _side_effects(table, changed)


def card_change(table: ReportTable, row: ReportRow) -> Message:
    return message(
        _OF_A_CARD[table.id], name=row.labels[0], verdict=row.verdict, **_move(table, row)
    )


def faults_after(base: Tables, other: Tables, role: str, observer: Observer) -> Iterator[Finding]:
    """The alerts of the changed pack, with a word on whether it had each before."""
    before = {fault for one in of_a_pack(base, role, observer) for fault in one.faults}
    for one in of_a_pack(other, role, observer):
        if one.tone == "alert":
            is_old = before.issuperset(one.faults)
            text = message("lab-finding-after", old=is_old, finding=one.text)
            yield Finding(text, "alert", one.faults, one.cards)


def _noise(rows: list[ReportRow], role: str, are_others: bool) -> Finding:
    which = "lab-finding-change-noise-for-others" if are_others else "lab-finding-change-noise"
    text = message(which, role=role)
    if any(row.low is None or row.high is None for row in rows):
        return Finding(sentences(text, message("lab-finding-many-more-games")))
    unseen = max(abs(end or 0) for row in rows for end in (row.low, row.high))
    usual = sum(row.before or 0 for row in rows) / len(rows)
    hidden = message("lab-finding-unseen-change", points=round(unseen * 100))
    return _within_noise(text, hidden, needs_more=unseen > 2 * FAIR * usual)


def _side_effects(table: ReportTable, but: Collection[str]) -> Iterator[Finding]:
    """Where a table has a row for all, that speaks for it."""
    rows = [row for row in table.rows if row.labels == (ALL_LABEL,)] or table.rows
    clear = [row for row in rows if row.verdict and not any(card in but for card in row.cards)]
    for row in sorted(clear, key=lambda row: -abs(row.value))[:_MOST_SIDE_EFFECTS]:
        what = (table.title, *(label for label in row.labels if label != ALL_LABEL))
        text = message("lab-finding-side-effect", what=what, unit=table.unit, **_move(table, row))
        yield Finding(text, cards=row.cards)


def _move(table: ReportTable, row: ReportRow) -> dict[str, Message]:
    before, after = table.before_and_after(row)
    return {"before": before, "after": after, "change": table.in_words(row)}
