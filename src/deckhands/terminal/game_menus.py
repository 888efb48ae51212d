"""The menus of a match: choosing a move from a seat's offers, paying for it, and the options."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import partial
from typing import Final

from deckhands.games.presenter import Offer, PurseCard
from deckhands.protocol.commands import Back, Play
from deckhands.protocol.messages import AnyUpdate
from deckhands.terminal.client_state import ClientState
from deckhands.terminal.menus import Done, MenuEntry, Outcome, Page, result
from deckhands.text.grammar import sentences
from deckhands.text.message import message

_OPTIONS: Final = message("terminal-menu-options")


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
        start = pages.start_entry(message("terminal-menu-start"))
        reading = [
            result(message("terminal-menu-read-rules"), Action.RULES),
            result(message("terminal-menu-read-cards"), Action.CARDS),
        ]
        question = (
            message("terminal-menu-start-when-ready")
            if start
            else message("terminal-menu-host-starts", host=here.host_name())
        )
        return Page(question, [*(start or reading), *pages.entries()])
    if update is not None and update.view.over:
        options = partial(Page, _OPTIONS, pages.entries())
        entries = [
            # First, so that a stray key leaves the end up.
            result(message("terminal-menu-look-over"), Action.TABLE),
            *pages.start_entry(message("terminal-menu-play-again")),
            *[MenuEntry(message("terminal-menu-open-options"), "", options)] * bool(here.welcome),
            result(message("terminal-menu-quit"), Action.QUIT, message("terminal-menu-quit-about")),
        ]
        return Page(update.status, entries)
    if (person := here.covered_person) is not None:
        back = result(message("terminal-menu-i-am-back"), Back(person))
        return Page(message("terminal-menu-you-are-away"), [back])
    if (update := here.prompt) is None:
        return None
    moves = partial(offers_page, update)
    if update.must_answer:
        return moves()
    # Behind a harmless entry, so that a stray key spends nothing.
    label = message(
        "terminal-menu-pause-and-play" if here.plays_alone else "terminal-menu-play-now"
    )
    return Page(update.status, [MenuEntry(label, moves().question, moves, key="optional")])


def options_page(here: ClientState) -> Page:
    pages = here.pages()
    entries = [] if pages is None else pages.entries() if here.welcome else pages.automatic_moves()
    return Page(_OPTIONS, [result(message("terminal-menu-back-to-game"), None), *entries])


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
    detail = sentences(part.detail, first.stakes if same_stakes else "")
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
            label = message("terminal-noted", name=purse_card.label, note=purse_card.value)
            detail = message("terminal-menu-left-to-pay", left=max(0, due - purse_card.value))
            choose = partial(_payment, update, offer, (*paid, purse_card))
            entries.append(MenuEntry(label, detail, choose, key=purse_card.move))
    so_far = " + ".join(str(purse_card.value) for purse_card in paid)
    question = sentences(
        message("terminal-menu-price", move=offer.label, price=offer.price),
        message("terminal-menu-paid", sum=so_far) if paid else "",
        message("terminal-menu-pay-with"),
    )
    return Page(question, entries)
