"""What the tables say, in plain words."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Final

from deckhands.bots.playout import TURN_LIMIT
from deckhands.core.text import counted, listed
from deckhands.lab.report import Finding, Row, Table
from deckhands.lab.topics import ALL

FAIR: Final = 0.15
"""How far from par a win rate may be, as a share of par, before it is called a fault."""

_MOST_NAMED: Final = 12
_MOST_EXAMPLES: Final = 3


def of_a_pack(tables: Mapping[str, Table], role: str) -> Iterator[Finding]:
    cut_off = tables["unfinished"].rows[0]
    if cut_off.value:
        share = tables["unfinished"].in_words(cut_off)
        yield Finding(f"{share} of the games were cut off after {TURN_LIMIT:,} turns.", "alert")
    if not tables["roles"].rows:
        return
    yield from _roles(tables["roles"], role)
    yield from _counts(tables["counts"], tables["roles"])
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


def of_skill(table: Table) -> Iterator[Finding]:
    if table.rows and (par := table.rows[0].par):
        rungs = [f"{' against '.join(row.labels)} wins {table.in_words(row)}" for row in table.rows]
        yield Finding(f"Skill, where par is {par:.1%}: {listed(rungs)}.")


def of_a_change(tables: Sequence[Table], role: str) -> Iterator[Finding]:
    """Each table's first row speaks for it, but for the roles."""
    roles, *others = tables
    moved = [row for row in roles.rows if row.verdict]
    for row in moved[:_MOST_NAMED]:
        way = "more" if row.value > 0 else "less"
        yield Finding(f"{row.labels[0]} wins {way}: {roles.in_words(row)} points.", "alert")
    if len(moved) > _MOST_NAMED:
        yield Finding(f"So do {len(moved) - _MOST_NAMED} more, up or down.", "alert")
    which = "any other" if moved else "any"
    yield Finding(f"The change in {which} {role}'s wins could be noise.", "sound")
    for table in others:
        has_whole = any(row.labels == (ALL,) for row in table.rows)
        for row in table.rows[:1] if has_whole else table.rows:
            if row.verdict:
                what = table.title + f" ({row.labels[0].lower()})" * (not has_whole)
                points = " points" * (table.unit == "share")
                yield Finding(f"{what}: a change of {table.in_words(row)}{points}.")


def _roles(table: Table, role: str) -> Iterator[Finding]:
    clear = sorted((row for row in table.rows if row.verdict), key=lambda row: -abs(_excess(row)))
    for row in clear[:_MOST_NAMED]:
        is_fault = _is_fault(row)
        word = (
            f"{'too' if is_fault else 'a little'} {'strong' if row.verdict == 'high' else 'weak'}"
        )
        text = f"{row.labels[0]} is {word}: {_beside_par(table, row)}."
        yield Finding(text, "alert" if is_fault else "plain")
    if len(clear) > _MOST_NAMED:
        yield Finding(f"{counted(len(clear) - _MOST_NAMED, f'more {role}')} stand out, by less.")
    if rest := [row for row in table.rows if not row.verdict]:
        unseen = max(
            abs(end / (row.par or 1) - 1) for row in rest for end in (row.low or 0, row.high or 0)
        )
        named = listed([row.labels[0] for row in rest])
        who = named if len(rest) <= _MOST_EXAMPLES else f"the other {len(rest)}"
        text = f"For {who}, the" if clear else f"No {role} is clearly too strong or too weak. The"
        text += f" differences from par could be noise; one of up to {unseen:.0%} could hide in it."
        more = " More games would tell." * (unseen > 2 * FAIR)
        yield Finding(text + more, "plain" if more else "sound")


def _counts(table: Table, roles: Table) -> Iterator[Finding]:
    """Faults that the figure for all player counts together does not show."""
    known = {row.labels[0] for row in roles.rows if _is_fault(row)}
    for row in _most_telling(table, "high", known) + _most_telling(table, "low", known):
        if _is_fault(row):
            (name, players), word = row.labels, "strong" if row.verdict == "high" else "weak"
            text = f"With {players} players, {name} is too {word}: {_beside_par(table, row)}."
            yield Finding(text, "alert")


def _first_player(table: Table) -> Finding:
    row = table.rows[0]
    if not row.verdict:
        text = f"it wins {table.in_words(row)} where par is {row.par:.1%}"
        return Finding(f"Going first makes no clear difference: {text}.")
    way = "helps" if row.verdict == "high" else "hurts"
    return Finding(f"Going first {way}: {_beside_par(table, row)}.")


def _most_telling(table: Table, verdict: str, but: Collection[str] = ()) -> list[Row]:
    rows = [row for row in table.rows if row.verdict == verdict and row.labels[0] not in but]
    return sorted(rows, key=lambda row: -abs(_excess(row)))[:_MOST_EXAMPLES]


def _beside_par(table: Table, row: Row) -> str:
    gap = f"{abs(_excess(row)):.0%} {'above' if _excess(row) > 0 else 'below'}"
    return f"it wins {table.in_words(row)}, which is {gap} its par of {row.par:.1%}"


def _is_fault(row: Row) -> bool:
    return bool(row.verdict) and abs(_excess(row)) > FAIR


def _excess(row: Row) -> float:
    return row.value / (row.par or 1) - 1
