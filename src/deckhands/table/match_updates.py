"""Builds a seat's update: its view, events and offers, at a live table or in a replay."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from itertools import chain
from typing import Final

from msgspec import Struct

from deckhands.core.match import Match
from deckhands.core.view import View
from deckhands.games import PRESENTERS
from deckhands.games.presenter import Offer, Outlook, PurseCard
from deckhands.protocol.messages import AnyUpdate, Player, TimeLeft, Update, WindowMode
from deckhands.table import pacing
from deckhands.table.referee import Countdown, Referee
from deckhands.text.grammar import Voice, as_label
from deckhands.text.languages import language_folders
from deckhands.text.message import Text, message, worded

_YOUR_MOVE: Final = message("table-your-move")


class UpdateKey(Struct, frozen=True):
    """All that an update depends on. While it stays the same, a seat is sent nothing."""

    events: int
    prompt: int
    may_move: bool
    must_answer: bool
    status: Text
    clock: Countdown | None
    auto: Countdown | None
    names: Sequence[Text]


class Moment:
    """A live match at one broadcast. What its seats' updates share is worked out once."""

    def __init__(self, referee: Referee, names: Sequence[Text], now: float) -> None:
        self.referee, self.match = referee, referee.match
        self.events = self.match.event_count()
        self._names, self._now = names, now
        self._presenter = PRESENTERS[self.match.game.id]
        self._awaited, self._window = referee.awaited(), referee.window
        self._bystanders_clock = referee.bystanders_clock()
        self._bystanders_status = self._status(None)
        self._story = _as_told(self.match.game.id, referee.match_data.story)
        # These cost more, and wait until some seat needs an update.
        self._shown: tuple[Callable[[int | None], View], Outlook] | None = None

    def key(self, seat: int | None) -> UpdateKey:
        referee, events, names = self.referee, self.events, self._names
        status, clock = self._bystanders_status, self._bystanders_clock
        if seat is None:
            return UpdateKey(events, 0, False, False, status, clock, None, names)
        prompt = referee.match_data.prompts[seat]
        if seat in self._awaited:
            clock, auto = referee.clock(seat), referee.auto(seat)
            return UpdateKey(events, prompt, True, True, _YOUR_MOVE, clock, auto, names)
        if seat in self.match.waiting or seat in self.match.winners:
            status = self._status(seat)
        return UpdateKey(events, prompt, referee.may_move(seat), False, status, clock, None, names)

    def update(self, seat: int | None, key: UpdateKey, first: int, is_history: bool) -> AnyUpdate:
        """With the events from number `first` on. History is not acted out."""
        referee, match, presenter = self.referee, self.match, self._presenter
        state, events, voice = match.state, match.events(seat, first), Voice(self._names, seat)
        if self._shown is None:
            self._shown = state.brief_views(), presenter.outlook(state)
        view_of, outlook = self._shown
        offers: Sequence[Offer] = ()
        purse: Sequence[PurseCard] = ()
        if seat is not None and key.may_move:
            referee.note_shown(seat, self._now)
            if key.must_answer or state.legal_moves(seat):
                offers = presenter.offers(state, seat, voice)
                purse = presenter.purse(state, seat) if any(one.price for one in offers) else ()
        return Update(
            match=referee.match_data.number,
            seat=seat,
            prompt=key.prompt,
            first=first,
            events=tuple(events),
            lines=tuple(presenter.narrate(match, events, voice)) if events else (),
            view=view_of(seat),
            offers=tuple(offers),
            purse=tuple(purse),
            must_answer=key.must_answer,
            status=key.status,
            window=self._window,
            clock=self._time_left(key.clock) if key.clock else None,
            auto=self._time_left(key.auto) if key.auto else None,
            story=self._story,
            answer=referee.answer_of(seat),
            durations=() if is_history else referee.durations(first, referee.conditions.pace),
            outlook=outlook,
        )

    def _time_left(self, span: Countdown) -> TimeLeft:
        return TimeLeft(round(max(0.0, span.ends - self._now), 1), span.total)

    def _status(self, seat: int | None) -> Text:
        """The status line. It ignores who has answered in private, so that it cannot leak that."""
        referee, match, voice = self.referee, self.match, Voice(self._names, seat)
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


def _as_told(game: str, story: str) -> Text:
    """One of our stock lines reaches each reader in their language, whoever chose it."""
    return stock_lines(game).get(story, story) if story else ""


@cache
def stock_lines(game: str) -> dict[str, Text]:
    """Our stories, by their words in every language."""
    presenter = PRESENTERS[game]
    lines = [*chain(*presenter.stories.values()), *presenter.other_stories]
    return {worded(one, language): one for language in language_folders() for one in lines}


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
        self._match, self._names = match, names
        self._shows_all = shows_all
        self._told = 0

    def players(self, bots: Mapping[int, str]) -> tuple[Player, ...]:
        """`bots` has the level of each seat that one plays."""
        return tuple(
            Player(as_label(name), role, None, bots.get(seat))
            for seat, (name, role) in enumerate(zip(self._names, self._match.seats, strict=True))
        )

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
            status=_YOUR_MOVE if offers else self._status(),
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
