"""A table as it was last stored: to tell what has changed since, or to go back."""

from typing import Final

import msgspec

from deckhands.core.match import Match
from deckhands.table.company import Company
from deckhands.table.ledger import Ledger, Sitting
from deckhands.table.saving import PERSON, Beginning, Change, Ending, Saved

# The name of a user's own bot, at a local table, is stored as text that loads nothing.
_encode: Final = msgspec.json.Encoder(enc_hook=str.__str__).encode


class Journal:
    """A change holds one match, so a table is stored between the end of one and the next deal."""

    def __init__(self, company: Company) -> None:
        self._ledger = _encode(company.ledger)
        self._packs = company.own_packs
        self._match = company.match
        self._moves = len(company.match.moves) if company.match else 0
        self._in_play = company.in_play is not None
        self._trouble = company.trouble

    def unsaved(self, company: Company) -> Change | None:
        ledger, sitting = _encode(company.ledger), company.ledger.sitting
        if ledger == self._ledger:  # it counts the moves
            return None
        packs = {
            game: company.own_packs.get(game)
            for game in {*self._packs, *company.own_packs}
            if company.own_packs.get(game) is not self._packs.get(game)
        }
        match = company.match or self._match
        if match is None or sitting is None:
            return Change(ledger, packs=packs)
        is_new = match is not self._match
        first = 0 if is_new else self._moves
        return Change(
            ledger,
            sitting.number,
            first,
            [move.text for move in match.moves[first:]],
            packs,
            Beginning(match.pack, match.seats) if is_new else None,
            _ending(sitting) if sitting.ended and (self._in_play or is_new) else None,
        )

    def last_saved(self) -> Saved:
        ledger, match = msgspec.json.decode(self._ledger, type=Ledger), self._match
        if match is not None and len(match.moves) > self._moves:
            moves = match.moves[: self._moves]
            match = Match(match.game, match.pack, match.seats, start=match.start)
            for move in moves:
                match.advance(move)
        return Saved(ledger, self._packs, match, self._trouble)


def _ending(sitting: Sitting) -> Ending:
    played_by = [occupant.bot or PERSON for occupant in sitting.occupants]
    return Ending("abandoned" if sitting.abandoned else "finished", sitting.names, played_by)
