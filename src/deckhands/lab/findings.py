"""Puts a report's tables into plain words: what is off in a pack, and what a change to it does."""

from collections.abc import Collection, Iterator
from typing import Final

from deckhands.bots.playout import TURN_LIMIT
from deckhands.lab.metrics import ALL, Observer, Tables
from deckhands.lab.report import Finding, ReportRow, ReportTable
from deckhands.text.english import counted, listed

FAIR: Final = 0.15
"""How far from par a win rate may be, as a share of par, before it is called a fault."""

MOST_NAMED: Final = 12
_MOST_EXAMPLES: Final = 3
_STRENGTH: Final = {"high": "strong", "low": "weak"}

_MOST_SIDE_EFFECTS: Final = 3  # from each table
_OF_A_CARD: Final = {"roles": "{} wins {}", "cards": "Beside an average flip, {} is worth {}"}


def of_a_pack(tables: Tables, role: str, observer: Observer) -> Iterator[Finding]:
    cut_off = tables["unfinished"].rows[0]
    if cut_off.value:
        share = tables["unfinished"].in_words(cut_off)
        text = f"{share} of the games were cut off after {TURN_LIMIT:,} turns."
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
        pairs = [f"{' over '.join(row.labels)} at {table.in_words(row)}" for row in lopsided]
        yield Finding(f"The most one-sided match-ups: {listed(pairs)}.")
    turns, changes, behind = (
        tables[name].in_words(tables[name].rows[0])
        for name in ("turns", "lead-changes", "comebacks")
    )
    yield Finding(f"A game takes {turns} turns, and the lead changes {changes} times.")
    yield Finding(f"Half-way through, {behind} of the winners were behind.")
    yield from (one for one in own if one.tone != "alert")


def of_skill(table: ReportTable) -> Iterator[Finding]:
    if table.rows and (par := table.rows[-1].par):
        top = table.rows[-1]
        one, others = top.labels
        lead = "Skill matters" if top.verdict == "high" else "It is not clear that skill matters"
        wins = f"{table.in_words(top)} of its {top.cases:,} games"
        text = f"{lead}: one {one} bot among {others} ones wins {wins}"
        yield Finding(f"{text}, where luck alone would give {par:.1%}.")


def is_fault(row: ReportRow) -> bool:
    return bool(row.verdict) and abs(_excess(row)) > FAIR


def _fault(row: ReportRow) -> tuple[str]:
    return (" ".join([*row.labels, row.verdict]),)


def _roles(tables: Tables, role: str, observer: Observer) -> Iterator[Finding]:
    table = tables["roles"]
    clear = sorted((row for row in table.rows if row.verdict), key=lambda row: -abs(_excess(row)))
    for row in clear[:MOST_NAMED]:
        text = f"{row.labels[0]} is {_how_strong(row)}: it {_beside_par(table, row)}."
        if is_fault(row):
            yield Finding(f"{text} {observer.cause(tables, row)}".strip(), "alert", _fault(row))
        else:
            yield Finding(text)
    if len(clear) > MOST_NAMED:
        yield Finding(f"{counted(len(clear) - MOST_NAMED, f'more {role}')} stand out, by less.")
    if rest := [row for row in table.rows if not row.verdict]:
        unseen = max(max(_gaps(row)) for row in rest)
        named = listed([row.labels[0] for row in rest])
        who = named if len(rest) <= _MOST_EXAMPLES else f"the other {len(rest)}"
        text = f"For {who}, the" if clear else f"No {role} is clearly too strong or too weak. The"
        text += " differences could be noise."
        if unseen >= 1:
            yield Finding(f"{text} It would take many more games to tell.")
            return
        text += f" They may still be up to {unseen:.0%} off a fair share."
        more = " More games would tell." * (unseen > 2 * FAIR)
        yield Finding(text + more, "plain" if more else "sound")


def _counts(table: ReportTable, roles: ReportTable) -> Iterator[Finding]:
    """Faults that the figure for all player counts together does not show."""
    known = {row.labels[0] for row in roles.rows if is_fault(row)}
    for row in _most_telling(table, "high", known) + _most_telling(table, "low", known):
        if is_fault(row):
            name, players = row.labels
            text = f"With {players} players, {name} is {_how_strong(row)}"
            yield Finding(f"{text}: it {_beside_par(table, row)}.", "alert", _fault(row))


def _first_player(table: ReportTable) -> Finding:
    row = table.rows[0]
    way = {"high": "helps", "low": "hurts", "": "makes no clear difference"}[row.verdict]
    return Finding(f"Going first {way}: the first player {_beside_par(table, row)}.")


def _most_telling(table: ReportTable, verdict: str, but: Collection[str] = ()) -> list[ReportRow]:
    rows = [row for row in table.rows if row.verdict == verdict and row.labels[0] not in but]
    return sorted(rows, key=lambda row: -abs(_excess(row)))[:_MOST_EXAMPLES]


def _how_strong(row: ReportRow) -> str:
    """By its interval, since a figure that stands out among many was probably lucky too."""
    word, (near, far) = _STRENGTH[row.verdict], _gaps(row)
    if near > FAIR:
        return f"too {word}"
    return f"a little {word}" if far <= FAIR else f"{word}, perhaps too {word}"


def _beside_par(table: ReportTable, row: ReportRow) -> str:
    return f"wins {table.in_words(row)} of its games, where a fair share is {row.par:.1%}"


def _gaps(row: ReportRow) -> list[float]:
    """From par to the nearer and the further end of the interval, as shares of par."""
    return sorted(abs((end or 0) / (row.par or 1) - 1) for end in (row.low, row.high))


def _excess(row: ReportRow) -> float:
    return row.value / (row.par or 1) - 1


def of_a_change(changes: Tables, changed: Collection[str], role: str) -> Iterator[Finding]:
    """`changed` are the names of the cards that differ. They come first, whatever they show."""
    rows = [row for table in changes.values() for row in table.rows]
    if not changes["roles"].rows:
        yield Finding(f"No {role} finished a game in both versions, so wins cannot be compared.")
    elif not any(row.value or row.high for row in rows):
        yield Finding("The change did nothing: every game went the same way in both versions.")
        return
    told = [
        (table, row)
        for table in changes.values()
        for row in table.rows
        if table.id in _OF_A_CARD and row.labels[0] in changed
    ]
    roles = changes["roles"]
    others = [row for row in roles.rows if row.labels[0] not in changed]
    told += [(roles, row) for row in others if row.verdict]
    for table, row in told[:MOST_NAMED]:
        way = {"high": "more", "low": "less", "": "no more or less, that these games can show"}
        text = f"{_OF_A_CARD[table.id].format(row.labels[0], way[row.verdict])}: "
        yield Finding(text + _move(table, row), "alert" if row.verdict else "plain")
    if len(told) > MOST_NAMED:
        yield Finding(f"The tables have {counted(len(told) - MOST_NAMED, 'more change')} of these.")
    if rest := [row for row in others if not row.verdict]:
        yield _noise(rest, f"any other {role}" if len(rest) < len(roles.rows) else f"any {role}")
    for table in changes.values():
        if table.id not in _OF_A_CARD:
            yield from _side_effects(table)


def faults_after(base: Tables, other: Tables, role: str, observer: Observer) -> Iterator[Finding]:
    """The alerts of the changed pack, with a word on whether it had each before."""
    before = {fault for one in of_a_pack(base, role, observer) for fault in one.faults}
    for one in of_a_pack(other, role, observer):
        if one.tone == "alert":
            is_old = before.issuperset(one.faults)
            lead = "With or without the change" if is_old else "With the change"
            yield Finding(f"{lead}: {one.text}", "alert", one.faults)


def _noise(rows: list[ReportRow], whose: str) -> Finding:
    text = f"For {whose}, the change in wins could be noise."
    if any(row.low is None or row.high is None for row in rows):
        return Finding(f"{text} It would take many more games to tell.")
    unseen = max(abs(end or 0) for row in rows for end in (row.low, row.high))
    usual = sum(row.before or 0 for row in rows) / len(rows)
    more = " More games would tell." * (unseen > 2 * FAIR * usual)
    text += f" It may still be up to {unseen * 100:.0f} percentage points.{more}"
    return Finding(text, "plain" if more else "sound")


def _side_effects(table: ReportTable) -> Iterator[Finding]:
    """Where a table has a row for all, that speaks for it."""
    rows = [row for row in table.rows if row.labels == (ALL,)] or table.rows
    clear = sorted((row for row in rows if row.verdict), key=lambda row: -abs(row.value))
    for row in clear[:_MOST_SIDE_EFFECTS]:
        which = "" if row.labels == (ALL,) else f", {', '.join(row.labels)}"
        yield Finding(f"{table.title}{which}: {_move(table, row)}")


def _move(table: ReportTable, row: ReportRow) -> str:
    before, after = table.before_and_after(row)
    points = " percentage points" * (table.unit == "share")
    return f"from {before} to {after}, a change of {table.in_words(row)}{points}."
