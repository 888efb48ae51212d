"""The way through an update's offers, and through any payment. The result is a `Play`."""

from collections.abc import Sequence
from functools import partial

from deckhands.core.offers import Offer, Tender
from deckhands.protocol.commands import Play
from deckhands.protocol.messages import AnyUpdate
from deckhands.terminal.menus import Done, Entry, Outcome, Page


def offers_page(update: AnyUpdate) -> Page:
    return _page(update, update.offers, 0)


def _page(update: AnyUpdate, offers: Sequence[Offer], depth: int) -> Page:
    branches: dict[str, list[Offer]] = {}
    for offer in offers:
        part = offer.parts[depth]
        branches.setdefault(f"{part.role} {part.value}", []).append(offer)
    entries = [_entry(update, key, branch, depth) for key, branch in branches.items()]
    return Page(offers[0].parts[depth].question, entries)


def _entry(update: AnyUpdate, key: str, branch: list[Offer], depth: int) -> Entry:
    first = branch[0]
    part = first.parts[depth]
    if all(offer.barred for offer in branch):
        return Entry(part.label, first.barred, key=key)
    same_stakes = all(offer.stakes == first.stakes for offer in branch)
    detail = f"{part.detail} {first.stakes if same_stakes else ''}".strip()
    if len(first.parts) == depth + 1:
        return Entry(part.label, detail, partial(_payment, update, first, ()), first.obvious, key)
    return Entry(part.label, detail, partial(_page, update, branch, depth + 1), key=key)


def _payment(update: AnyUpdate, offer: Offer, paid: Sequence[Tender]) -> Outcome:
    """Nothing is sent until the price is reached, so every card can be taken back."""
    due = offer.price - sum(tender.value for tender in paid)
    if due <= 0:
        assert update.seat is not None
        return Done(Play(update.seat, update.prompt, offer.move, tuple(one.move for one in paid)))
    entries = []
    for tender in dict.fromkeys(update.purse):
        if paid.count(tender) < update.purse.count(tender):
            left = due - tender.value
            detail = f"That leaves {left} to pay." if left > 0 else "That settles it."
            choose = partial(_payment, update, offer, (*paid, tender))
            entries.append(
                Entry(f"{tender.label} ({tender.value})", detail, choose, key=tender.move)
            )
    so_far = f"So far {' + '.join(str(tender.value) for tender in paid)}. " if paid else ""
    return Page(f"{offer.label} for {offer.price}. {so_far}Pay with which card?", entries)
