"""One connection: how far away it is, what it has been sent, and so what it needs next."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from deckhands.core.pack import Pack
from deckhands.protocol.commands import Hello
from deckhands.protocol.messages import AnyUpdate, Cards, MatchBegan, TableState
from deckhands.table import pacing
from deckhands.table.portraits import Outlook, cards_of, outlook_of, pack_file_of, update_of
from deckhands.table.referee import Referee


class Feed:
    def __init__(self, device: int, hello: Hello) -> None:
        self.device = device
        self.holds = False
        self.revoked = False
        self._round_trip: float | None = None
        self.is_public = hello.public
        self.is_elsewhere = hello.elsewhere
        self._is_bot = hello.bot
        self._resume_from = {hello.match: hello.since}
        self._state: TableState | None = None
        self._pack: Pack | None = None
        self._following: tuple[int, tuple[int | None, ...]] | None = None
        self._outlooks: dict[int | None, Outlook] = {}
        self._events_sent = 0

    def measure(self, round_trip: float) -> None:
        """Only the lowest counts, so that a client gains little by stalling for a moment."""
        if self._round_trip is None or round_trip < self._round_trip:
            self._round_trip = round_trip

    @property
    def lag(self) -> float:
        return min(self._round_trip or 0.0, pacing.MOST_LAG)

    def repeat(self) -> None:
        """Each seat gets another update, whether or not it has changed."""
        self._outlooks.clear()

    def repeat_state(self) -> None:
        self._state = None

    def lobby_news(self, state: TableState, pack: Pack) -> Iterator[TableState | Cards]:
        if state.phase in ("lobby", "over") and pack is not self._pack and not self.is_elsewhere:
            self._pack = pack
            yield cards_of(pack)
        if state is not self._state and state != self._state:
            yield state
        self._state = state

    def introduction(self, referee: Referee, own: Sequence[int]) -> Iterator[MatchBegan]:
        """A shared device gets the onlookers' side too, to show while it is passed round."""
        seats: tuple[int | None, ...] = (None,) if self.is_public else tuple(own)
        if len(seats) != 1:
            seats = (None, *seats)
        number, match = referee.sitting.number, referee.match
        if self._following != (number, seats):
            self._following = number, seats
            since = self._resume_from.pop(number, 0)
            self._events_sent = since if since <= match.event_count() else 0
            self.repeat()
            pack = pack_file_of(match.pack) if self._is_bot else None
            yield MatchBegan(number, seats, self._events_sent, cards_of(match.pack), pack)

    def updates(self, referee: Referee, names: Sequence[str], now: float) -> Iterator[AnyUpdate]:
        assert self._following is not None
        first, self._events_sent = self._events_sent, referee.match.event_count()
        for seat in self._following[1]:
            outlook = outlook_of(referee, seat, names)
            if outlook != self._outlooks.get(seat):
                self._outlooks[seat] = outlook
                if seat is not None and outlook.may_move:
                    referee.round.shown_at.setdefault(seat, now)
                update = update_of(referee, seat, outlook, first, now)
                if self._is_bot and update.offers:
                    update = replace(update, view=referee.match.view(seat))
                yield update
