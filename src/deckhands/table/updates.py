"""Builds the messages that each connection is sent: the table's state, its cards, and the rest."""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from deckhands.bots import DEFAULT_LEVEL, levels
from deckhands.core.pack import Pack
from deckhands.games import GAMES, PACK_TOOLS, PRESENTERS
from deckhands.packs.exporting import exported
from deckhands.packs.loading import faces, is_house
from deckhands.packs.notes import without_notes
from deckhands.packs.rules_text import notices, rules_text
from deckhands.protocol.commands import Hello
from deckhands.protocol.messages import (
    Attendee,
    Cards,
    HouseRule,
    MatchBegan,
    News,
    Notice,
    Phase,
    Player,
    Reaction,
    Said,
    TableState,
)
from deckhands.table import pacing
from deckhands.table.lobby import Lobby, seat_counts
from deckhands.table.match_updates import Moment, UpdateKey
from deckhands.table.presence import Presence
from deckhands.table.referee import Referee
from deckhands.text.grammar import as_label
from deckhands.text.message import Text, message
from deckhands.text.names import game_title, pack_name


class Announcement(NamedTuple):
    message: Notice | Reaction | Said
    device: int | None = None  # None for everyone


class Subscriber:
    """One connection: its lag, what it has been sent, and so what it needs next."""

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
        self._keys: dict[int | None, UpdateKey | None] = {}  # None if it is to be sent again
        self._events_sent = 0

    def measure(self, round_trip: float) -> None:
        """Keeps the lowest round-trip time, so that a client gains little by faking lag."""
        if self._round_trip is None or round_trip < self._round_trip:
            self._round_trip = round_trip

    @property
    def lag(self) -> float:
        return min(self._round_trip or 0.0, pacing.MOST_LAG)

    def repeat(self) -> None:
        """Each seat gets another update, whether or not it has changed."""
        self._keys = dict.fromkeys(self._keys)

    def repeat_state(self) -> None:
        self._state = None

    def lobby_news(self, state: TableState, lobby: Lobby) -> list[News]:
        news: list[News] = []
        between_matches = state.phase in ("lobby", "over")
        if between_matches and lobby.pack is not self._pack and not self.is_elsewhere:
            self._pack = lobby.pack
            news.append(cards_of(lobby.pack))
        if state is not self._state and state != self._state:
            news.append(state)
        self._state = state
        return news

    def match_began(self, referee: Referee, own: tuple[int, ...]) -> MatchBegan | None:
        """A shared device gets the public view too, to show while it is passed round."""
        seats: tuple[int | None, ...] = (None,) if self.is_public else own
        if len(seats) != 1:
            seats = (None, *seats)
        number, match = referee.match_data.number, referee.match
        if self._following == (number, seats):
            return None
        self._following = number, seats
        since = self._resume_from.pop(number, 0)
        self._events_sent = since if since <= match.event_count() else 0
        self._keys.clear()
        pack = pack_file_of(match.pack) if self._is_bot else None
        return MatchBegan(number, seats, self._events_sent, cards_of(match.pack), pack)

    def add_updates(self, news: list[News], moment: Moment) -> None:
        assert self._following is not None
        first, self._events_sent = self._events_sent, moment.events
        for seat in self._following[1]:
            if (key := moment.key(seat)) != self._keys.get(seat):
                update = moment.update(seat, key, first, is_history=seat not in self._keys)
                self._keys[seat] = key
                if self._is_bot and update.offers:
                    update = replace(update, view=moment.match.view(seat))
                news.append(update)


class Broadcaster:
    """A table's connections, and the announcements that are waiting for them."""

    def __init__(self, presence: Presence) -> None:
        self.subscribers: list[Subscriber] = []
        self.announcements: list[Announcement] = []
        self.names: tuple[Text, ...] = ()  # of the seats
        self._presence = presence
        self._states: dict[int, TableState] = {}  # by device, as is the next
        self._seats: dict[int, tuple[int, ...]] = {}
        self._covered: set[int] = set()  # people
        self._host: int | None = None

    def devices(self) -> set[int]:
        return {subscriber.device for subscriber in self.subscribers}

    def refresh(self, lobby: Lobby) -> None:
        """After people or settings have changed. Between such changes, a move redoes none of it."""
        seated = lobby.data.people_by_seat()
        self._states, self._seats, self.names = {}, {}, lobby.seat_names()
        for seat, person in seated.items():
            self._seats[person.device] = (*self._seats.get(person.device, ()), seat)
        away = {
            seat: person.id for seat, person in seated.items() if self._presence.is_away(person)
        }
        covered = away if lobby.in_play else {}
        for seat, person_id in covered.items():
            if person_id not in self._covered:
                text = message("table-away", name=self.names[seat])
                self.announcements.append(Announcement(Notice("away", text, person_id)))
        self._covered = set(covered.values())
        self._announce_host(lobby)

    def _announce_host(self, lobby: Lobby) -> None:
        old, host, labels = self._host, lobby.roster.host, lobby.roster.labels()
        self._host = host.id if host else None
        if host is not None and old not in (None, host.id):
            name, absent = labels[host.id], lobby.data.host
            text = message("table-new-host", name=name)
            if absent is not None and absent != host.id:
                text = message("table-stand-in", name=name, host=labels[absent])
            self.announcements.append(Announcement(Notice("host", text, host.id)))

    def publish(
        self, lobby: Lobby, referee: Referee | None, now: float
    ) -> list[tuple[Subscriber, list[News]]]:
        moment = Moment(referee, self.names, now) if referee and self.subscribers else None
        news = [(one, self._news(one, lobby, moment)) for one in self.subscribers]
        self.announcements = []
        return news

    def _news(self, subscriber: Subscriber, lobby: Lobby, moment: Moment | None) -> list[News]:
        device = subscriber.device
        if (state := self._states.get(device)) is None:
            if lobby.roster.device(device) is None:
                subscriber.revoked = True
                return []
            state = self._states[device] = self._state_for(device, lobby)
        news = subscriber.lobby_news(state, lobby)
        if subscriber.is_elsewhere:
            moment = None
        own = self._seats.get(device, ())
        if moment and (began := subscriber.match_began(moment.referee, own)):
            news.append(began)
        for announcement in self.announcements:
            if announcement.device in (None, device):
                news.append(announcement.message)
        if moment:
            subscriber.add_updates(news, moment)
        return news

    def _state_for(self, device: int, lobby: Lobby) -> TableState:
        """Devices are told the same, but for which people are their own."""
        any_other = next(iter(self._states.values()), None)
        own = lobby.roster.people_on(device)
        return replace(
            any_other or _onlookers_state(lobby, self._presence, self.devices()),
            you=tuple(person.id for person in own),
            movable=tuple(person.id for person in own if person.move_hash),
        )


@lru_cache(maxsize=64)
def cards_of(pack: Pack) -> Cards:
    game = GAMES[pack.game]
    return Cards(
        game=game.id,
        title=game_title(game.id),
        blurb=PRESENTERS[game.id].blurb,
        goal=PRESENTERS[game.id].goal(pack),
        score_unit=PRESENTERS[game.id].score_unit,
        role_word=PRESENTERS[game.id].role_word,
        roles=tuple(pack.roles),
        seat_counts=seat_counts(pack),
        levels={name: level.description for name, level in levels(game).items()},
        pack=pack_name(game.id, pack.name),
        faces=faces(pack),
        rules=rules_text(pack),
        stories=dict(PRESENTERS[game.id].stories),
        options=(*PRESENTERS[game.id].options, *["first_match"] * game.has_hard_roles(pack)),
        house=is_house(pack),
        notices=notices(pack),
        house_rules=tuple(
            HouseRule(one.key, one.label, one.house_rule, pack.house_rules[one.key])
            for one in PACK_TOOLS[game.id].form.numbers
            if one.house_rule
        ),
    )


@lru_cache(maxsize=16)
def pack_file_of(pack: Pack) -> str:
    return exported(without_notes(pack.data), "toml").decode()


def phase_of(lobby: Lobby) -> Phase:
    if match_data := lobby.in_play:
        return "paused" if match_data.paused else "playing"
    return "lobby" if lobby.match is None else "over"


def _onlookers_state(lobby: Lobby, presence: Presence, watching: Collection[int]) -> TableState:
    data, roster, line_up = lobby.data, lobby.roster, lobby.line_up()
    labels, chooses = roster.labels(), data.settings.roles == "chosen"
    is_away = presence.is_away if lobby.in_play else presence.is_absent
    host = roster.host
    people = tuple(
        Attendee(
            id=person.id,
            name=labels[person.id],
            plays=person.plays,
            role=person.role if chooses else None,
            auto_pass=person.auto_pass,
            auto_end=person.auto_end,
            connected=person.device in presence.on_any_page,
            away=is_away(person),
            dealt_in=person in line_up.playing,
            sits_out=person in line_up.sitting_out,
            matches=person.matches,
            wins=person.wins,
            late=person.late,
        )
        for person in data.people
    )
    return TableState(
        phase=phase_of(lobby),
        match=lobby.match_number,
        you=(),
        host=host.id if host else None,
        people=people,
        onlookers=sum(onlooker.id in watching for onlooker in roster.onlookers()),
        settings=data.settings,
        next_seats=len(line_up.occupants()),
        players=_players(lobby, presence),
        bot_wins=data.bot_wins,
        trouble=lobby.trouble,
        absent_host=data.host if presence.stand_in else None,
        host_in_lobby=data.match_data is not None and data.match_data.closed,
        daily=data.daily,
    )


def _players(lobby: Lobby, presence: Presence) -> tuple[Player, ...]:
    match, match_data = lobby.match, lobby.data.match_data
    if match is None or match_data is None:
        return ()
    seated, players = lobby.data.people_by_seat(), []
    for seat, name in enumerate(lobby.seat_names()):
        occupant = match_data.occupants[seat]
        covered = not match_data.ended and seat in seated and presence.is_away(seated[seat])
        bot = DEFAULT_LEVEL if covered else occupant.bot
        label = as_label(name) if occupant.person is None else name
        players.append(Player(label, match.seats[seat], occupant.person, bot))
    return tuple(players)
