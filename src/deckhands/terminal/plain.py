"""The game as lines of text and numbered menus, for screen readers and pipes."""

import asyncio
import sys
from functools import partial
from typing import Any, cast

from rich.console import Console

from deckhands.client.connection import AskHint, Connection, Request
from deckhands.core.errors import DeckhandsError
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
from deckhands.terminal.menus import Done, MenuEntry, Page, result
from deckhands.terminal.plain_menus import (
    Dialogue,
    Keys,
    Quit,
    how_to_answer,
    next_line,
    obey,
    read_line,
    say,
    tidy_line,
)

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
        self._told: list[str] = []
        self._asks_about_optional = True
        self._in_options = False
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
        message, line = asyncio.ensure_future(self._connection.receive()), None
        while True:
            # From a pipe, a line is read only as the answer to a question.
            if line is None and (self._dialogue is not None or (sys.stdin and sys.stdin.isatty())):
                line = next_line()
            awaited: list[asyncio.Future[Any]] = [message, line] if line else [message]
            await asyncio.wait(awaited, return_when=asyncio.FIRST_COMPLETED)
            if message.done():
                if isinstance(message.exception(), DeckhandsError):
                    raise Quit  # closing the connection says why
                await self._take_in(message.result())
                message = asyncio.ensure_future(self._connection.receive())
            elif line is not None:
                typed, line = tidy_line(line.result()), None
                await self._answer(typed)

    def _keys(self) -> Keys:
        here = self._here
        return {
            "table": lambda: say("\n".join(here.details())),
            "cards": self._say_cards,
            "rules": lambda: print(plain_rules(here.cards.rules) if here.cards else ""),
        }

    def _say_cards(self) -> None:
        console = Console(color_system=None, force_terminal=False)
        with console.capture() as cards:
            console.print(self._here.card_list())
        say(cards.get(), end="")

    async def _take_in(self, message: TableMessage) -> None:
        here, had_a_board = self._here, self._here.board is not None
        lines, topic = here.take_in(message), message.topic if isinstance(message, Notice) else ""
        if self._dialogue is not None and lines and not self._prompt_is_buried:
            print()
        self._prompt_is_buried |= bool(lines)
        if (
            isinstance(message, MatchBegan)
            and here.board
            and (not had_a_board or not message.first)
        ):
            seats = ", ".join(map(here.board.name, range(len(here.board.players))))
            say(f"{message.cards.title}. In play order: {seats}.")
            self._told = []
        for line in lines:
            is_note = isinstance(message, Notice | Refusal) and topic != "hint"
            start = "Note: " if is_note else "\n" * (line.tone == "turn")
            say(start + line.text)
        if isinstance(message, MatchBegan) and lines:
            print(self._help())
        if isinstance(message, TableState):
            await self._settle_in(message)
        is_reply = topic in ("pack", "hint", "move-link")
        if isinstance(message, Update | Refusal | TableState) or is_reply:
            self._awaits_answer = False
        if not self._awaits_answer and (here.welcome or is_reply or isinstance(message, Update)):
            self._renew_question()

    async def _settle_in(self, table: TableState) -> None:
        """Turns automatic moves off: three seconds are too few to hear a question read out."""
        if table.you and not self._has_settled_in:
            self._has_settled_in = True
            await self._connection.send(EditPerson(table.you[0], auto_pass=False, auto_end=False))

    def _help(self) -> str:
        more = " At any time, o opens the options." if self._here.welcome else ""
        hint = " Type h for a hint." if self._here.may_ask_hint else ""
        return how_to_answer(self._keys()) + hint + more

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
            say(f"{self._dialogue.page.question}\n> ", end="")
        self._prompt_is_buried = False

    def _page(self) -> Page | None:
        here, pages = self._here, self._here.pages()
        if self._in_options:
            return options_page(here)
        if pages and here.is_over:
            again = pages.start_entry("Play again")
            question = "Another game?" if again else f"{here.host_name()} can start another game."
            return Page(question, [result("Quit", Action.QUIT), *again])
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
            f"{update.status} {update.offers[0].parts[0].question}",
            [
                result("Play on until I am needed", None),
                result("Watch one move", _WATCH_ONE_MOVE),
                MenuEntry("Play now", "", partial(offers_page, update)),
            ],
        )

    def _summarise(self) -> None:
        """Only what has changed is said again; `table` says everything."""
        here = self._here
        summary = [] if here.in_play or here.board else here.lobby()
        if here.board and here.latest and here.latest.must_answer and self._dialogue:
            summary = here.board.summary(here.latest.view)
        elif here.latest and here.table and here.table.phase == "paused":
            summary = [here.latest.status]
        for sentence in summary:
            if sentence not in self._told:
                say(sentence)
        self._told = summary or self._told

    async def _answer(self, line: str) -> None:
        dialogue, word = self._dialogue, line.lower()
        is_typing = dialogue is not None and dialogue.page.typed is not None
        if self._here.welcome and word in ("o", "options") and not is_typing:
            self._in_options, self._dialogue = True, None
            self._renew_question()
        elif word in ("h", "hint") and self._here.may_ask_hint and not is_typing:
            self._dialogue, self._awaits_answer = None, True
            await self._connection.send(AskHint())
        elif dialogue is None:
            if not obey(word, self._keys()):
                say(f"{self._here.latest.status if self._here.latest else ''} {self._help()}")
        elif (done := dialogue.answer(line)) is not None:
            await self._carry_out(done)

    async def _carry_out(self, done: Done) -> None:
        chosen, was_in_options = done.result, self._in_options
        self._dialogue, self._in_options = None, False
        if chosen is Action.QUIT:
            raise Quit
        if isinstance(chosen, Action):
            self._keys()[chosen.name.lower()]()
        elif isinstance(chosen, Play):
            self._here.note_sent(chosen)
        if chosen is _WATCH_ONE_MOVE or (
            chosen is None and self._here.in_play and not was_in_options
        ):
            self._asks_about_optional = chosen is _WATCH_ONE_MOVE
            self._awaits_answer = True
        elif chosen is None or isinstance(chosen, Action):
            self._renew_question()
        else:
            self._awaits_answer = True
            await self._connection.send(cast(Request, chosen))
