"""Draws and describes a position of Sea of Lies in the terminal."""

from typing import Final

from rich.console import Group, RenderableType
from rich.table import Column, Table
from rich.text import Text

from deckhands.games.sea_of_lies.kinds import TITLES
from deckhands.games.sea_of_lies.view import LiesView
from deckhands.terminal.boards.board import BRASS, Board, Clipped
from deckhands.text.english import counted, listed
from deckhands.text.user_text import short_name

_COLOURS: Final = {"feat": "#f0a868", "rumor": "#8fd694", "secret": "#c9a7f5", "hogwash": "#b8c4cf"}


class LiesBoard(Board[LiesView]):
    def draw(self, view: LiesView) -> RenderableType:
        top = Table.grid(Column(ratio=1), Column(width=27), expand=True)
        top.add_row(self._seats(view), _piles(view))
        return Group(top, self._hand(view), self._tales(view))

    def headline(self, view: LiesView) -> str:
        return f"first to {view.goal} crew"

    def summary(self, view: LiesView) -> list[str]:
        crews = ", ".join(f"{self.name(seat)} {crew}" for seat, crew in enumerate(view.crew))
        discards = ", ".join(f"{TITLES[kind]} {count}" for kind, count in view.discards.items())
        lines = [
            f"Crew, first to {view.goal}: {crews}. Main Deck: {view.main_deck}.",
            f"Discards, of {view.copies} each: {discards}.",
            *(
                f"{self.name(seat)} has a {TITLES[card]}."
                for seat, card in enumerate(view.known)
                if card
            ),
        ]
        if self.seat is not None:
            hand = listed([f"a {TITLES[card]}" for card in view.hand])
            lines.append(f"You play {self.faces[view.seats[self.seat]].name} and hold {hand}.")
        return lines

    def details(self, view: LiesView) -> list[str]:
        lines = [
            *self.summary(view),
            f"The draw pile has {counted(view.draw_pile, 'card')}; {view.excluded} excluded.",
        ]
        if view.reshuffled:
            pile = view.reshuffled.items()
            shuffled = ", ".join(f"{TITLES[kind]} {count}" for kind, count in pile)
            lines.append(f"The last reshuffle put into the draw pile: {shuffled}.")
        if view.extra_turns:
            owed = ", then ".join(self.name(seat) for seat in reversed(view.extra_turns))
            lines.append(f"Extra turns to come: {owed}.")
        for seat, role in enumerate(view.seats):
            face = self.faces[role]
            who = "you" if seat == self.seat else self.name(seat)
            holder = "" if self.players[seat].person is None else f" ({who})"
            lines += ["", f"{face.name}{holder}: {view.crew[seat]} crew."]
            lines += [f"  {line.label}: {line.text}" for line in face.lines]
        return lines

    def result(self, view: LiesView) -> list[str]:
        ranked = sorted(enumerate(view.crew), key=lambda seated: -seated[1])
        return [f"Crew: {', '.join(f'{self.name(seat)} {crew}' for seat, crew in ranked)}."]

    def _seats(self, view: LiesView) -> Table:
        seats = Table.grid(
            Column(no_wrap=True, width=18),
            Column(no_wrap=True),
            Column(no_wrap=True, justify="right", min_width=2),
            Column(no_wrap=True, max_width=12),
            padding=(0, 1),
        )
        for seat, crew in enumerate(view.crew):
            colour = BRASS if seat == self.seat else "#6fb3d9"
            label = self.seat_label(view, seat)
            if seat != self.seat and self.players[seat].person is not None:
                role = short_name(self.faces[view.seats[seat]].name).removeprefix("the ")
                label.append(f", {role}", "dim")
            bar = _bar(crew, view.goal, 15, colour)
            seats.add_row(label, bar, Text(str(crew)), _note(view, seat))
        return seats

    def _hand(self, view: LiesView) -> Text:
        if self.seat is None:
            return Text.assemble(("You are watching. ", "dim"), f"{self.name(view.turn)} can tell:")
        name = self.faces[view.seats[self.seat]].name
        hand = Text("Your hand: ", no_wrap=True, overflow="ellipsis")
        for card in view.hand:
            hand.append(f" {TITLES[card]} ", f"bold reverse {_COLOURS[card]}").append(" ")
        if view.face_down:
            hand.append(f"({TITLES[view.face_down]} face down) ", "dim")
        return hand.append(" You are ", "dim").append(name, "bold")

    def _tales(self, view: LiesView) -> Table:
        tales = Table.grid(Column(no_wrap=True), Column(ratio=1), padding=(0, 1), expand=True)
        face = self.faces[view.seats[view.turn if self.seat is None else self.seat]]
        shortest = min(face.lines, key=lambda line: len(line.text))
        for colour, line in zip(_COLOURS.values(), face.lines, strict=False):
            effect = Clipped(Text(line.text), 1 if line is shortest else 2)
            tales.add_row(Text(f"  {line.label}", colour), effect)
        return tales


def _note(view: LiesView, seat: int) -> Text:
    if seat == view.second:
        return Text("second")
    if card := view.known[seat]:
        return Text(f"has {card.title()}", _COLOURS[card])
    if seat in view.extra_turns:
        return Text("extra turn", "dim")
    return Text("target", "dim") if seat in view.targets and not view.over else Text()


def _piles(view: LiesView) -> Table:
    piles = Table.grid(
        Column(no_wrap=True, width=13),
        Column(no_wrap=True),
        Column(no_wrap=True, justify="right", min_width=2),
        padding=(0, 1),
    )
    main_deck = _bar(view.main_deck, view.main_deck_cap, 10, BRASS)
    piles.add_row(Text("Main Deck", "bold"), main_deck, Text(str(view.main_deck), "bold"))
    piles.add_row(Text(f"Draw pile {view.draw_pile}"), Text("Excluded"), str(view.excluded))
    piles.add_row(Text("Discards", "dim"), Text(f"of {view.copies} each", "dim"))
    for kind, count in view.discards.items():
        colour = _COLOURS[kind]
        piles.add_row(Text(TITLES[kind], colour), _bar(count, view.copies, 10, colour), str(count))
    return piles


def _bar(count: int, whole: int, widest: int, colour: str) -> Text:
    width = min(whole, widest)
    filled = min(width, count * width // max(1, whole))
    return Text.assemble(("■" * filled, colour), ("·" * (width - filled), "dim"))
