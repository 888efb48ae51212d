"""Tells a match that no table runs, in the updates that a table would send."""

from collections.abc import Sequence

from deckhands.core.match import Match
from deckhands.games import PRESENTERS
from deckhands.games.presenter import Offer
from deckhands.protocol.messages import AnyUpdate, Update, WindowMode
from deckhands.table.portraits import waiting_for, who_wins
from deckhands.text.english import Voice


class Teller:
    def __init__(
        self, match: Match, names: Sequence[str], seat: int | None, shows_all: bool = False
    ) -> None:
        self.voice = Voice(names, seat)
        self._match = match
        self._shows_all = shows_all
        self._told = 0

    def update(self, offers: Sequence[Offer] = (), story: str = "") -> AnyUpdate:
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
            status="Your move." if offers else self._status(),
            window=window,
            clock=None,
            auto=None,
            story=story,
            answer=None,
        )

    def _status(self) -> str:
        if self._match.over:
            return who_wins(self._match.winners, self.voice)
        return waiting_for(self._match.waiting, self.voice)
