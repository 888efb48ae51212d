"""The lobby's text: the invitation, the next match, who is here, and the tally of wins."""

from functools import reduce

from deckhands.protocol.messages import Attendee, Cards, TableState, Welcome
from deckhands.terminal.formatting import level_name
from deckhands.text.grammar import sentences
from deckhands.text.message import Text, message


def invitation(welcome: Welcome) -> list[Text]:
    is_exposed = welcome.reach != "this-computer" and welcome.link.lower().startswith("http:")
    return [
        message("terminal-table-invitation", command=f"deckhands join {welcome.link}"),
        message("terminal-table-code", code=str(welcome.code), reach=welcome.reach),
        *([message("terminal-table-unencrypted")] if is_exposed else []),
    ]


def next_match(table: TableState, cards: Cards) -> Text:
    people = sum(one.dealt_in for one in table.people)
    levels = reduce(
        lambda first, then: message("terminal-table-levels", first=first, then=then),
        map(level_name, table.settings.bots),
    )
    what = message(
        "terminal-table-match",
        game=cards.title,
        pack=cards.pack,
        people=people,
        bots=max(0, table.next_seats - people),
        levels=levels,
    )
    return sentences(what, *cards.notices)


def who_is_here(table: TableState, cards: Cards) -> Text:
    people = tuple(_described(person, table, cards) for person in table.people)
    return sentences(
        message("terminal-table-here", people=people, locked=table.settings.locked),
        message("terminal-table-onlookers", count=table.onlookers) if table.onlookers else "",
    )


def tally(table: TableState) -> Text:
    if not any(person.matches for person in table.people):
        return ""
    ranked = sorted(table.people, key=lambda person: -person.wins)
    wins = [
        message("terminal-count", name=person.name, count=person.wins)
        for person in ranked
        if person.matches
    ]
    bots = [message("terminal-table-bots-wins", count=table.bot_wins)] if table.bot_wins else []
    return message("terminal-table-tally", wins=(*wins, *bots))


def _described(person: Attendee, table: TableState, cards: Cards) -> Text:
    marks = {
        "terminal-table-is-you": person.id in table.you,
        "terminal-table-is-host": person.id == table.host,
        "terminal-table-is-watching": not person.plays,
        "terminal-table-is-sitting-out": person.sits_out,
        "terminal-table-is-away": person.plays and not (person.dealt_in or person.sits_out),
    }
    notes: list[Text] = [message(mark) for mark, applies in marks.items() if applies]
    notes += [face.name for face in cards.faces if face.id == person.role]
    return message("terminal-noted", name=person.name, note=tuple(notes)) if notes else person.name
