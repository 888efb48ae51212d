"""A table's connections, and the news that is waiting for them."""

from deckhands.protocol.messages import News, Notice, TableState
from deckhands.table.company import Company
from deckhands.table.conditions import people_by_seat
from deckhands.table.feed import Feed
from deckhands.table.orders import Remark
from deckhands.table.portraits import state_of
from deckhands.table.presence import Presence
from deckhands.table.referee import Referee


class Audience:
    def __init__(self, presence: Presence) -> None:
        self.feeds: list[Feed] = []
        self.remarks: list[Remark] = []
        self.names: tuple[str, ...] = ()  # of the seats
        self._presence = presence
        self._states: dict[int, TableState] = {}  # by device, as is the next
        self._seats: dict[int, list[int]] = {}
        self._covered: set[int] = set()  # people
        self._host: int | None = None

    def devices(self) -> set[int]:
        return {feed.device for feed in self.feeds}

    def take_note(self, company: Company) -> None:
        """After people or settings have changed. Between such changes, a move redoes none of it."""
        seated = people_by_seat(company.ledger)
        self._states, self._seats, self.names = {}, {}, company.seat_names()
        for seat, person in seated.items():
            self._seats.setdefault(person.device, []).append(seat)
        away = {
            seat: person.id for seat, person in seated.items() if self._presence.is_away(person)
        }
        covered = away if company.in_play else {}
        for seat, person_id in covered.items():
            if person_id not in self._covered:
                text = f"{self.names[seat]} is away, and a bot covers the seat."
                self.remarks.append(Remark(Notice("away", text, person_id)))
        self._covered = set(covered.values())
        self._announce_host(company)

    def _announce_host(self, company: Company) -> None:
        old, host, labels = self._host, company.roster.host, company.roster.labels()
        self._host = host.id if host else None
        if host is not None and old not in (None, host.id):
            name, absent = labels[host.id], company.ledger.host
            text = f"{name} is the host now."
            if absent is not None and absent != host.id:
                text = f"{name} stands in as the host until {labels[absent]} is back."
            self.remarks.append(Remark(Notice("host", text, host.id)))

    def publish(
        self, company: Company, referee: Referee | None, now: float
    ) -> list[tuple[Feed, list[News]]]:
        news = [(feed, self._news(feed, company, referee, now)) for feed in self.feeds]
        self.remarks = []
        return news

    def _news(
        self, feed: Feed, company: Company, referee: Referee | None, now: float
    ) -> list[News]:
        device = feed.device
        if company.roster.device(device) is None:
            feed.revoked = True
            return []
        if device not in self._states:
            self._states[device] = state_of(company, self._presence, device, self.devices())
        news: list[News] = [*feed.lobby_news(self._states[device], company.pack)]
        if referee is not None and not feed.is_elsewhere:
            news += feed.introduction(referee, self._seats.get(device, ()))
        news += [remark.message for remark in self.remarks if remark.device in (None, device)]
        if referee is not None and not feed.is_elsewhere:
            news += feed.updates(referee, self.names, now)
        return news
