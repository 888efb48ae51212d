"""The menu that the full-screen game shows at each moment."""

from enum import Enum, auto
from functools import partial

from deckhands.protocol.commands import Back
from deckhands.terminal.menus import Entry, Page, result
from deckhands.terminal.move_pages import offers_page
from deckhands.terminal.standpoint import Standpoint


class Action(Enum):
    """Results that are not for the table. A result of None only closes a menu."""

    RULES = auto()
    CARDS = auto()
    TABLE = auto()
    QUIT = auto()


def current_page(here: Standpoint) -> Page | None:
    pages, update = here.pages(), here.latest
    if pages is None or here.table is None:
        return None
    if here.table.phase == "lobby":
        start = pages.start_entry("Start the game")
        reading = [result("Read the rules", Action.RULES), result("Read the cards", Action.CARDS)]
        question = (
            "Start when everyone is here." if start else f"{here.host_name()} starts the game."
        )
        return Page(question, [*(start or reading), *pages.entries()])
    if update is not None and update.view.over:
        entries = [
            result("Look over the table", Action.TABLE),  # first, so a stray key leaves the end up
            *pages.start_entry("Play again"),
            *(
                [Entry("Options...", "", partial(Page, "Options", pages.entries()))]
                if here.welcome
                else []
            ),
            result("Quit", Action.QUIT, "The record of this game is kept."),
        ]
        return Page(update.status, entries)
    if (person := here.covered_person) is not None:
        return Page("You are away, so a bot plays for you.", [result("I am back", Back(person))])
    if (update := here.prompt) is None:
        return None
    moves = partial(offers_page, update)
    if update.must_answer:
        return moves()
    # Behind a harmless entry, so that a stray key spends nothing.
    label = "Pause and play" if here.plays_alone else "Play now"
    return Page(update.status, [Entry(label, moves().question, moves, key="optional")])


def options_page(here: Standpoint) -> Page:
    pages = here.pages()
    entries = [] if pages is None else pages.entries() if here.welcome else pages.automatic_moves()
    return Page("Options", [result("Back to the game", None), *entries])
