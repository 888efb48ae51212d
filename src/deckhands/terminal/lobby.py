"""The lobby's text: the invitation, the next match, who is here, and the tally of wins."""

from deckhands.protocol.messages import Attendee, Cards, TableState, Welcome
from deckhands.text.english import counted

_REACH = {
    "this-computer": " It works on the server's computer only: for friends, serve with --lan.",
    "home-network": " It works on the server's network.",
    "anywhere": "",
}
_UNENCRYPTED = "The link is plain HTTP: cards and seat tokens cross the network unencrypted."


def invitation(welcome: Welcome) -> list[str]:
    is_exposed = welcome.reach != "this-computer" and welcome.link.lower().startswith("http:")
    return [
        f"Friends join with: deckhands join {welcome.link}",
        f"The table's code is {welcome.code}.{_REACH[welcome.reach]}",
        *([_UNENCRYPTED] if is_exposed else []),
    ]


def next_match(table: TableState, cards: Cards) -> str:
    people = sum(one.dealt_in for one in table.people)
    bots = counted(table.next_seats - people, f"{'/'.join(table.settings.bots)} bot")
    and_bots = f" and {bots}" if table.next_seats > people else ""
    what = f"{cards.title} ({cards.pack}) for {counted(people, 'person', 'people')}{and_bots}."
    return " ".join([what, *cards.notices])


def who_is_here(table: TableState, cards: Cards) -> str:
    names = ", ".join(_described(person, table, cards) for person in table.people)
    onlookers = f" {counted(table.onlookers, 'onlooker')}." if table.onlookers else ""
    return (
        f"At the table{', which is locked' if table.settings.locked else ''}: {names}.{onlookers}"
    )


def tally(table: TableState) -> str:
    if not any(person.matches for person in table.people):
        return ""
    ranked = sorted(table.people, key=lambda person: -person.wins)
    wins = [f"{person.name} {person.wins}" for person in ranked if person.matches]
    bots = [f"the bots {table.bot_wins}"] if table.bot_wins else []
    return f"Wins so far: {', '.join(wins + bots)}."


def _described(person: Attendee, table: TableState, cards: Cards) -> str:
    marks = {
        "you": person.id in table.you,
        "host": person.id == table.host,
        "watching": not person.plays,
        "sits out next": person.sits_out,
        "away": person.plays and not (person.dealt_in or person.sits_out),
    }
    notes = [mark for mark, applies in marks.items() if applies]
    notes += [face.name for face in cards.faces if face.id == person.role]
    return f"{person.name} ({', '.join(notes)})" if notes else person.name
