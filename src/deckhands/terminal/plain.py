"""The game as lines of text and numbered menus, for screen readers and pipes."""

from functools import partial
from typing import Final, cast

from rich.console import Console, RenderableType

from deckhands.client.connection import Connection
from deckhands.protocol.messages import (
    AnyUpdate,
    MatchBegan,
    Notice,
    Play,
    Rematch,
    SetPace,
)
from deckhands.terminal.boards import board_for
from deckhands.terminal.menus import Entry, Page, offers_page, result
from deckhands.terminal.plain_menus import Keys, ask, how_to_answer
from deckhands.terminal.rules_page import plain_rules

_THE_END: Final = Page("Another game?", [result("Quit", False), result("Play again", True)])


async def play_plain(connection: Connection, pace: float) -> None:
    """Returns at the end of the last game, or raises `Quit`."""
    await connection.send(SetPace(pace))
    game = None
    while True:
        message = await connection.receive()
        if isinstance(message, MatchBegan):
            game = _PlainGame(message)
        elif isinstance(message, Notice):
            print(f"Note: {message.text}")
        elif game is not None:
            if move := game.take_in(message):
                await connection.send(move)
            elif message.view.over:
                if not ask(_THE_END, game.keys(message)):
                    return
                await connection.send(Rematch())


class _PlainGame:
    def __init__(self, match: MatchBegan) -> None:
        self._match = match
        self._board = board_for(match)
        self._told: list[str] = []
        self._asks_about_optional = True
        self._is_new = True

    def keys(self, update: AnyUpdate) -> Keys:
        return {
            "table": lambda: print(*self._board.details(update.view), sep="\n"),
            "cards": lambda: _print(self._board.cards(update.view)),
            "rules": lambda: print(plain_rules(self._match.rules)),
        }

    def take_in(self, update: AnyUpdate) -> Play | None:
        """Tell what happened, and return the player's move if they make one."""
        if self._is_new:
            self._is_new = False
            seats = ", ".join(map(self._board.name, range(len(self._match.players))))
            print(f"{self._match.title}. In play order: {seats}.")
            print(self._match.goal)
            print(how_to_answer(self.keys(update)))
        for line in update.lines:
            print(f"\n{line.text}" if line.tone == "turn" else line.text, flush=True)
        if update.view.over:
            print(*self._board.result(update.view), sep="\n")
        elif update.must_answer:
            self._asks_about_optional = True
            self._summarise(update)
            return cast(Play, ask(offers_page(update), self.keys(update)))
        elif update.offers and self._asks_about_optional:
            return self._optional_move(update)
        return None

    def _summarise(self, update: AnyUpdate) -> None:
        """Only what has changed is said again; `table` says everything."""
        summary = self._board.summary(update.view)
        for sentence in summary:
            if sentence not in self._told:
                print(sentence)
        self._told = summary

    def _optional_move(self, update: AnyUpdate) -> Play | None:
        """Lines of text cannot be interrupted, so the game stops to ask."""
        page = Page(
            f"{update.status} {update.offers[0].parts[0].question}",
            [
                result("Play on until I am needed", False),
                result("Watch one move", True),
                Entry("Play now", "", partial(offers_page, update)),
            ],
        )
        answer = ask(page, self.keys(update))
        if isinstance(answer, Play):
            return answer
        self._asks_about_optional = bool(answer)
        return None


def _print(renderable: RenderableType) -> None:
    Console(color_system=None, force_terminal=False).print(renderable)
