"""The menus of a match: choosing a move from a seat's offers, paying for it, and the options."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import partial

from deckhands.games.presenter import Offer, PurseCard
from deckhands.protocol.commands import Back, Play
from deckhands.protocol.messages import AnyUpdate
from deckhands.terminal.client_state import ClientState
from deckhands.terminal.menus import Done, MenuEntry, Outcome, Page, result


class Action(Enum):
    """Menu results that the client handles itself. A result of None only closes a menu."""

    RULES = auto()
    CARDS = auto()
    TABLE = auto()
    QUIT = auto()


def current_page(here: ClientState) -> Page | None:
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
                [MenuEntry("Options...", "", partial(Page, "Options", pages.entries()))]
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
    return Page(update.status, [MenuEntry(label, moves().question, moves, key="optional")])


def options_page(here: ClientState) -> Page:
    pages = here.pages()
    entries = [] if pages is None else pages.entries() if here.welcome else pages.automatic_moves()
    return Page("Options", [result("Back to the game", None), *entries])


def offers_page(update: AnyUpdate) -> Page:
    return _page(update, update.offers, 0)


def _page(update: AnyUpdate, offers: Sequence[Offer], depth: int) -> Page:
    branches: dict[str, list[Offer]] = {}
    for offer in offers:
        part = offer.parts[depth]
        branches.setdefault(f"{part.role} {part.value}", []).append(offer)
    entries = [_entry(update, key, branch, depth) for key, branch in branches.items()]
    return Page(offers[0].parts[depth].question, entries)


def _entry(update: AnyUpdate, key: str, branch: list[Offer], depth: int) -> MenuEntry:
    first = branch[0]
    part = first.parts[depth]
    if all(offer.barred for offer in branch):
        return MenuEntry(part.label, first.barred, key=key)
    same_stakes = all(offer.stakes == first.stakes for offer in branch)
    detail = f"{part.detail} {first.stakes if same_stakes else ''}".strip()
    if len(first.parts) == depth + 1:
        return MenuEntry(
            part.label, detail, partial(_payment, update, first, ()), first.obvious, key
        )
    return MenuEntry(part.label, detail, partial(_page, update, branch, depth + 1), key=key)


def _payment(update: AnyUpdate, offer: Offer, paid: Sequence[PurseCard]) -> Outcome:
    """Nothing is sent until the price is reached, so every card can be taken back."""
    due = offer.price - sum(purse_card.value for purse_card in paid)
    if due <= 0:
        assert update.seat is not None
        return Done(Play(update.seat, update.prompt, offer.move, tuple(one.move for one in paid)))
    entries = []
    for purse_card in dict.fromkeys(update.purse):
        if paid.count(purse_card) < update.purse.count(purse_card):
            left = due - purse_card.value
            detail = f"That leaves {left} to pay." if left > 0 else "That settles it."
            choose = partial(_payment, update, offer, (*paid, purse_card))
            entries.append(
                MenuEntry(
                    f"{purse_card.label} ({purse_card.value})", detail, choose, key=purse_card.move
                )
            )
    so_far = f"So far {' + '.join(str(purse_card.value) for purse_card in paid)}. " if paid else ""
    return Page(f"{offer.label} for {offer.price}. {so_far}Pay with which card?", entries)
