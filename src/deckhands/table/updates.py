"""Builds the messages that each connection is sent: the table's state, its cards, and updates."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache, lru_cache
from itertools import chain
from typing import NamedTuple

from msgspec.structs import replace

from deckhands.bots import DEFAULT_LEVEL, levels
from deckhands.core.match import Match
from deckhands.core.pack import Pack
from deckhands.games import GAMES, PACK_TOOLS, PRESENTERS
from deckhands.games.presenter import Offer
from deckhands.packs.exporting import exported
from deckhands.packs.loading import faces, is_house
from deckhands.packs.notes import without_notes
from deckhands.packs.rules_text import notices, rules_text
from deckhands.protocol.commands import Hello
from deckhands.protocol.messages import (
    AnyUpdate,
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
    TimeLeft,
    Update,
    WindowMode,
)
from deckhands.table import pacing
from deckhands.table.lobby import Lobby, seat_counts
from deckhands.table.presence import Presence
from deckhands.table.referee import Countdown, Referee
from deckhands.text.grammar import Voice, as_label
from deckhands.text.languages import language_folders
from deckhands.text.message import Text, message, worded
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
        self._keys: dict[int | None, UpdateKey] = {}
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
        self._keys.clear()

    def repeat_state(self) -> None:
        self._state = None

    def lobby_news(self, state: TableState, pack: Pack) -> Iterator[TableState | Cards]:
        if state.phase in ("lobby", "over") and pack is not self._pack and not self.is_elsewhere:
            self._pack = pack
            yield cards_of(pack)
        if state is not self._state and state != self._state:
            yield state
        self._state = state

    def match_began(self, referee: Referee, own: Sequence[int]) -> Iterator[MatchBegan]:
        """A shared device gets the public view too, to show while it is passed round."""
        seats: tuple[int | None, ...] = (None,) if self.is_public else tuple(own)
        if len(seats) != 1:
            seats = (None, *seats)
        number, match = referee.match_data.number, referee.match
        if self._following != (number, seats):
            self._following = number, seats
            since = self._resume_from.pop(number, 0)
            self._events_sent = since if since <= match.event_count() else 0
            self.repeat()
            pack = pack_file_of(match.pack) if self._is_bot else None
            yield MatchBegan(number, seats, self._events_sent, cards_of(match.pack), pack)

    def updates(self, referee: Referee, names: Sequence[Text], now: float) -> Iterator[AnyUpdate]:
        assert self._following is not None
        first, self._events_sent = self._events_sent, referee.match.event_count()
        for seat in self._following[1]:
            key = _update_key(referee, seat, names)
            if key != self._keys.get(seat):
                is_history, self._keys[seat] = seat not in self._keys, key
                if seat is not None and key.may_move:
                    referee.note_shown(seat, now)
                update = _update_of(referee, seat, key, first, now)
                if is_history:
                    update = replace(update, durations=())
                if self._is_bot and update.offers:
                    update = replace(update, view=referee.match.view(seat))
                yield update


class Broadcaster:
    """A table's connections, and the announcements that are waiting for them."""

    def __init__(self, presence: Presence) -> None:
        self.subscribers: list[Subscriber] = []
        self.announcements: list[Announcement] = []
        self.names: tuple[Text, ...] = ()  # of the seats
        self._presence = presence
        self._states: dict[int, TableState] = {}  # by device, as is the next
        self._seats: dict[int, list[int]] = {}
        self._covered: set[int] = set()  # people
        self._host: int | None = None

    def devices(self) -> set[int]:
        return {subscriber.device for subscriber in self.subscribers}

    def refresh(self, lobby: Lobby) -> None:
        """After people or settings have changed. Between such changes, a move redoes none of it."""
        seated = lobby.data.people_by_seat()
        self._states, self._seats, self.names = {}, {}, lobby.seat_names()
        for seat, person in seated.items():
            self._seats.setdefault(person.device, []).append(seat)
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
        news = [
            (subscriber, self._news(subscriber, lobby, referee, now))
            for subscriber in self.subscribers
        ]
        self.announcements = []
        return news

    def _news(
        self, subscriber: Subscriber, lobby: Lobby, referee: Referee | None, now: float
    ) -> list[News]:
        device = subscriber.device
        if lobby.roster.device(device) is None:
            subscriber.revoked = True
            return []
        if device not in self._states:
            self._states[device] = state_of(lobby, self._presence, device, self.devices())
        news: list[News] = [*subscriber.lobby_news(self._states[device], lobby.pack)]
        if referee is not None and not subscriber.is_elsewhere:
            news += subscriber.match_began(referee, self._seats.get(device, ()))
        news += [
            announcement.message
            for announcement in self.announcements
            if announcement.device in (None, device)
        ]
        if referee is not None and not subscriber.is_elsewhere:
            news += subscriber.updates(referee, self.names, now)
        return news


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


def state_of(
    lobby: Lobby, presence: Presence, device: int, watching: Collection[int]
) -> TableState:
    data, roster, line_up = lobby.data, lobby.roster, lobby.line_up()
    labels, chooses = roster.labels(), data.settings.roles == "chosen"
    is_away = presence.is_away if lobby.in_play else presence.is_absent
    own, host = roster.people_on(device), roster.host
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
        you=tuple(person.id for person in own),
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
        movable=tuple(person.id for person in own if person.move_hash),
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


class UpdateKey(NamedTuple):
    """All that an update depends on. While it stays the same, a seat is sent nothing."""

    events: int
    prompt: int
    may_move: bool
    must_answer: bool
    status: Text
    clock: Countdown | None
    auto: Countdown | None
    names: Sequence[Text]


def _update_key(referee: Referee, seat: int | None, names: Sequence[Text]) -> UpdateKey:
    prompts = referee.match_data.prompts
    must_answer = seat in referee.awaited()
    return UpdateKey(
        events=referee.match.event_count(),
        prompt=0 if seat is None else prompts[seat],
        may_move=seat is not None and referee.may_move(seat),
        must_answer=must_answer,
        status=message("table-your-move")
        if must_answer
        else _status(referee, seat, Voice(names, seat)),
        clock=referee.clock(seat),
        auto=None if seat is None else referee.auto(seat),
        names=names,
    )


def _update_of(
    referee: Referee, seat: int | None, key: UpdateKey, first: int, now: float
) -> AnyUpdate:
    match, voice = referee.match, Voice(key.names, seat)
    game, state, events = match.game, match.state, match.events(seat, first)
    offers = (
        PRESENTERS[game.id].offers(state, seat, voice) if seat is not None and key.may_move else []
    )
    pays = seat is not None and any(offer.price for offer in offers)
    return Update(
        match=referee.match_data.number,
        seat=seat,
        prompt=key.prompt,
        first=first,
        events=tuple(events),
        lines=tuple(PRESENTERS[game.id].narrate(match, events, voice)),
        view=referee.view(seat),
        offers=tuple(offers),
        purse=tuple(PRESENTERS[game.id].purse(state, seat)) if pays and seat is not None else (),
        must_answer=key.must_answer,
        status=key.status,
        window=referee.window,
        clock=_clock(key.clock, now),
        auto=_clock(key.auto, now),
        story=_as_told(game.id, referee.match_data.story),
        answer=referee.answer_of(seat),
        durations=pacing.durations(game.id, events, referee.conditions.pace),
        outlook=referee.outlook(),
    )


def _as_told(game: str, story: str) -> Text:
    """One of our stock lines reaches each reader in their language, whoever chose it."""
    return stock_lines(game).get(story, story) if story else ""


@cache
def stock_lines(game: str) -> dict[str, Text]:
    """Our stories, by their words in every language."""
    presenter = PRESENTERS[game]
    lines = [*chain(*presenter.stories.values()), *presenter.other_stories]
    return {worded(one, language): one for language in language_folders() for one in lines}


def _clock(span: Countdown | None, now: float) -> TimeLeft | None:
    return None if span is None else TimeLeft(round(max(0.0, span.ends - now), 1), span.total)


def _status(referee: Referee, seat: int | None, voice: Voice) -> Text:
    """The status line. It ignores who has answered in private, so that it cannot leak that."""
    match = referee.match
    if match.over:
        return _who_wins(match.winners, voice)
    if referee.match_data.paused:
        return message("table-paused")
    if not referee.conditions.running:
        return message("table-waits-for-players")
    others = [other for other in match.waiting if other != seat]
    if seat in match.waiting and (interruption := referee.interruption):
        others = [interruption.seat]
    if not others:
        return message("table-bot-moves-for-you")
    return _waiting_for(others, voice)


def _who_wins(winners: Sequence[int], voice: Voice) -> Text:
    return message("table-wins", who=voice.names(winners))


def _waiting_for(seats: Sequence[int], voice: Voice) -> Text:
    if len(seats) > 2:
        return message("table-waiting-for-all")
    return message("table-waiting-for", who=voice.names(seats))


class OfflineUpdater:
    """Makes updates for a match that no table runs, such as a lesson or a replay."""

    def __init__(
        self, match: Match, names: Sequence[Text], seat: int | None, shows_all: bool = False
    ) -> None:
        self.voice = Voice(names, seat)
        self._match = match
        self._shows_all = shows_all
        self._told = 0

    def update(self, offers: Sequence[Offer] = (), story: Text = "") -> AnyUpdate:
        match, game, seat, first = self._match, self._match.game, self.voice.you, self._told
        events = match.all_events(first) if self._shows_all else match.events(seat, first)
        self._told += len(events)
        kind = match.state.window()
        window: WindowMode | None = "relaxed" if kind == "contest" else kind
        return Update(
            match=1,
            seat=seat,
            prompt=len(match.moves),
            first=first,
            events=tuple(events),
            lines=tuple(PRESENTERS[game.id].narrate(match, events, self.voice)),
            view=match.state.open_view() if self._shows_all else match.state.view(seat, True),
            offers=tuple(offers),
            purse=tuple(PRESENTERS[game.id].purse(match.state, seat))
            if offers and seat is not None
            else (),
            must_answer=bool(offers),
            status=message("table-your-move") if offers else self._status(),
            window=window,
            clock=None,
            auto=None,
            story=story,
            answer=None,
            durations=pacing.durations(game.id, events),
            outlook=PRESENTERS[game.id].outlook(match.state),
        )

    def _status(self) -> Text:
        if self._match.over:
            return _who_wins(self._match.winners, self.voice)
        return _waiting_for(self._match.waiting, self.voice)
