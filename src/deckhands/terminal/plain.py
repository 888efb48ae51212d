"""The game as lines of text and numbered menus, for screen readers and pipes."""

import asyncio
import sys
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, cast

from rich.console import Console

from deckhands.client.connection import AskHint, Connection, Request, UseLanguage
from deckhands.client.language import choose_language, current_language, shown
from deckhands.core.errors import DeckhandsError
from deckhands.games.presenter import StoryLine
from deckhands.protocol.commands import Configure, EditPerson, Play
from deckhands.protocol.messages import (
    AnyUpdate,
    MatchBegan,
    Notice,
    TableMessage,
    TableState,
    Update,
)
from deckhands.protocol.refusals import Refusal
from deckhands.protocol.settings import Changes, Speed
from deckhands.terminal.client_state import ClientState
from deckhands.terminal.formatting import plain_rules
from deckhands.terminal.game_menus import Action, current_page, offers_page, options_page
from deckhands.terminal.menus import Done, MenuEntry, Page, languages_page, result
from deckhands.terminal.plain_menus import (
    Dialogue,
    Keys,
    Quit,
    command_in,
    how_to_answer,
    letter_for,
    next_line,
    obey,
    read_line,
    say,
    tidy_line,
)
from deckhands.text.grammar import sentences
from deckhands.text.message import Text, message

_WATCH_ONE_MOVE = object()


async def play_plain(connection: Connection, speed: Speed | None) -> None:
    """Ends by raising `Quit`."""
    if speed is not None:
        await connection.send(Configure(Changes(speed=speed)))
    await _PlainGame(connection).run()


class _PlainGame:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._here = ClientState()
        self._dialogue: Dialogue | None = None
        self._told: list[Text] = []
        self._asks_about_optional = True
        self._aside: Callable[[], Page] | None = None  # a menu that covers the game's own
        self._prompt_is_buried = False  # under lines that came since
        self._has_settled_in = False
        self._awaits_answer = False  # to a command that changes the menu

    async def run(self) -> None:
        """A local game waits during a question. An online one goes on, so messages are read too."""
        here = self._here
        while here.welcome is None:
            if self._dialogue is None:
                await self._take_in(await self._connection.receive())
            else:
                await self._answer(read_line())
        news, line = asyncio.ensure_future(self._connection.receive()), None
        while True:
            # From a pipe, a line is read only as the answer to a question.
            if line is None and (self._dialogue is not None or (sys.stdin and sys.stdin.isatty())):
                line = next_line()
            awaited: list[asyncio.Future[Any]] = [news, line] if line else [news]
            await asyncio.wait(awaited, return_when=asyncio.FIRST_COMPLETED)
            if news.done():
                if isinstance(news.exception(), DeckhandsError):
                    raise Quit  # closing the connection says why
                await self._take_in(news.result())
                news = asyncio.ensure_future(self._connection.receive())
            elif line is not None:
                typed, line = tidy_line(line.result()), None
                await self._answer(typed)

    def _keys(self) -> Keys:
        here = self._here
        return {
            "table": lambda: say("\n".join(map(shown, here.details()))),
            "cards": self._say_cards,
            "rules": lambda: print(plain_rules(here.cards.rules) if here.cards else ""),
        }

    def _say_cards(self) -> None:
        console = Console(color_system=None, force_terminal=False)
        with console.capture() as cards:
            console.print(self._here.card_list())
        say(cards.get(), end="")

    async def _take_in(self, news: TableMessage) -> None:
        here, had_a_board = self._here, self._here.board is not None
        lines, topic = here.take_in(news), news.topic if isinstance(news, Notice) else ""
        if self._dialogue is not None and lines and not self._prompt_is_buried:
            print()
        self._prompt_is_buried |= bool(lines)
        if isinstance(news, MatchBegan) and (not had_a_board or not news.first):
            self._say_seats()
        _tell(lines, as_notes=isinstance(news, Notice | Refusal) and topic != "hint")
        if isinstance(news, MatchBegan) and lines:
            say(self._help())
        if isinstance(news, TableState):
            await self._settle_in(news)
        is_reply = topic in ("pack", "hint", "move-link")
        if isinstance(news, Update | Refusal | TableState) or is_reply:
            self._awaits_answer = False
        if not self._awaits_answer and (here.welcome or is_reply or isinstance(news, Update)):
            self._renew_question()

    def _say_seats(self) -> None:
        if board := self._here.board:
            seats = tuple(map(board.name, range(len(board.players))))
            say(message("terminal-plain-seats", game=board.title, seats=seats))
            self._told = []

    async def _settle_in(self, table: TableState) -> None:
        """Turns automatic moves off: three seconds are too few to hear a question read out."""
        if table.you and not self._has_settled_in:
            self._has_settled_in = True
            await self._connection.send(EditPerson(table.you[0], auto_pass=False, auto_end=False))

    def _help(self) -> Text:
        here = self._here
        return sentences(
            how_to_answer(self._keys()),
            message("terminal-plain-hint", letter=letter_for("hint")) if here.may_ask_hint else "",
            message("terminal-plain-options", letter=letter_for("options")) if here.welcome else "",
        )

    def _renew_question(self) -> None:
        page, old = self._page(), self._dialogue
        self._dialogue = (
            Dialogue(page, self._keys(), old.walk.keys if old else ()) if page else None
        )
        is_news = self._dialogue and (old is None or self._dialogue.text() != old.text())
        if self._dialogue is None or self._here.board is None or is_news:
            self._summarise()
        if self._dialogue and is_news:
            self._dialogue.show()
        elif self._dialogue and self._prompt_is_buried:
            say(f"{shown(self._dialogue.page.question)}\n> ", end="")
        self._prompt_is_buried = False

    def _page(self) -> Page | None:
        here, pages = self._here, self._here.pages()
        if self._aside is not None:
            return self._aside()
        if pages and here.is_over:
            again = pages.start_entry(message("terminal-menu-play-again"))
            question = (
                message("terminal-menu-another")
                if again
                else message("terminal-menu-host-starts-another", host=here.host_name())
            )
            return Page(question, [result(message("terminal-menu-quit"), Action.QUIT), *again])
        update = here.prompt
        if update is None or here.covered_person is not None:
            return current_page(here)
        if update.must_answer:
            self._asks_about_optional = True
            return offers_page(update)
        return self._optional_page(update) if self._asks_about_optional else None

    def _optional_page(self, update: AnyUpdate) -> Page | None:
        """Lines of text cannot be interrupted, so the game asks; but not just after a pass."""
        if update.window is not None or update.seat in update.view.waiting:
            return None
        return Page(
            sentences(update.status, update.offers[0].parts[0].question),
            [
                result(message("terminal-menu-play-on"), None),
                result(message("terminal-menu-watch-one"), _WATCH_ONE_MOVE),
                MenuEntry(message("terminal-menu-play-now"), "", partial(offers_page, update)),
            ],
        )

    def _summarise(self) -> None:
        """Only what has changed is said again; `table` says everything."""
        here = self._here
        summary: list[Text] = [] if here.in_play or here.board else here.lobby()
        if here.board and here.latest and here.latest.must_answer and self._dialogue:
            summary = here.board.summary(here.latest.view)
        elif here.latest and here.table and here.table.phase == "paused":
            summary = [here.latest.status]
        for sentence in summary:
            if sentence not in self._told:
                say(sentence)
        self._told = summary or self._told

    async def _answer(self, line: str) -> None:
        here, dialogue = self._here, self._dialogue
        command = None if dialogue and dialogue.page.typed else command_in(line)
        if command == "language" or (command == "options" and here.welcome):
            self._aside = languages_page if command == "language" else partial(options_page, here)
            self._dialogue = None
            self._renew_question()
        elif command == "back" and self._aside is languages_page:
            await self._carry_out(Done(None))
        elif command == "hint" and here.may_ask_hint:
            self._dialogue, self._awaits_answer = None, True
            await self._connection.send(AskHint())
        elif dialogue is None:
            if not obey(line, self._keys()):
                say(sentences(here.latest.status if here.latest else "", self._help()))
        elif (done := dialogue.answer(line)) is not None:
            await self._carry_out(done)

    async def _carry_out(self, done: Done) -> None:
        chosen, was_aside = done.result, self._aside is not None
        self._dialogue = self._aside = None
        if isinstance(chosen, UseLanguage):
            await self._switch_language(chosen)
            return
        if chosen is Action.QUIT:
            raise Quit
        if isinstance(chosen, Action):
            self._keys()[chosen.name.lower()]()
        elif isinstance(chosen, Play):
            self._here.note_sent(chosen)
        if chosen is _WATCH_ONE_MOVE or (chosen is None and self._here.in_play and not was_aside):
            self._asks_about_optional = chosen is _WATCH_ONE_MOVE
            self._awaits_answer = True
        elif chosen is None or isinstance(chosen, Action):
            self._renew_question()
        else:
            self._awaits_answer = True
            await self._connection.send(cast(Request, chosen))

    async def _switch_language(self, chosen: UseLanguage) -> None:
        """The match so far is told again: by the server if there is one, and otherwise here."""
        here, is_new = self._here, chosen.language != current_language()
        choose_language(chosen.language)
        if is_new and here.welcome:
            self._told, self._awaits_answer = [], True
            here.note_new_language()
            await self._connection.send(chosen)
            return
        if is_new:
            self._say_seats()
            _tell(here.lines)
            say(self._help())
        self._renew_question()


def _tell(lines: Sequence[StoryLine], as_notes: bool = False) -> None:
    for line in lines:
        if line.tone == "turn":
            print()
        for row in shown(line.text).splitlines():
            say(message("terminal-plain-note", text=row) if as_notes else row)
