"""What a change to a pack does, in plain words."""

from collections.abc import Collection, Iterator
from typing import Final

from deckhands.core.text import counted
from deckhands.lab.findings import FAIR, MOST_NAMED, of_a_pack
from deckhands.lab.report import Finding, Row, Table
from deckhands.lab.topics import ALL, Observer, Tables

_MOST_SIDE_EFFECTS: Final = 3  # from each table
_OF_A_CARD: Final = {"roles": "{} wins {}", "cards": "Beside an average flip, {} is worth {}"}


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


def _noise(rows: list[Row], whose: str) -> Finding:
    text = f"For {whose}, the change in wins could be noise."
    if any(row.low is None or row.high is None for row in rows):
        return Finding(f"{text} It would take many more games to tell.")
    unseen = max(abs(end or 0) for row in rows for end in (row.low, row.high))
    usual = sum(row.before or 0 for row in rows) / len(rows)
    more = " More games would tell." * (unseen > 2 * FAIR * usual)
    text += f" It may still be up to {unseen * 100:.0f} percentage points.{more}"
    return Finding(text, "plain" if more else "sound")


def _side_effects(table: Table) -> Iterator[Finding]:
    """Where a table has a row for all, that speaks for it."""
    rows = [row for row in table.rows if row.labels == (ALL,)] or table.rows
    clear = sorted((row for row in rows if row.verdict), key=lambda row: -abs(row.value))
    for row in clear[:_MOST_SIDE_EFFECTS]:
        which = "" if row.labels == (ALL,) else f", {', '.join(row.labels)}"
        yield Finding(f"{table.title}{which}: {_move(table, row)}")


def _move(table: Table, row: Row) -> str:
    before, after = table.before_and_after(row)
    points = " percentage points" * (table.unit == "share")
    return f"from {before} to {after}, a change of {table.in_words(row)}{points}."
