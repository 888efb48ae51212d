"""Random moves for clients that are only there to keep a table busy."""

from random import Random

from deckhands.protocol.commands import Play
from deckhands.protocol.messages import AnyUpdate


def any_play(update: AnyUpdate, rng: Random, command_id: str = "") -> Play:
    """One of the update's offers, with a payment if it needs one."""
    assert update.seat is not None
    offer = rng.choice([offer for offer in update.offers if offer.move])
    payment, due = [], offer.price
    for card in rng.sample(update.purse, len(update.purse)):
        if due > 0:
            payment.append(card.move)
            due -= card.value
    return Play(update.seat, update.prompt, offer.move, tuple(payment), id=command_id)
