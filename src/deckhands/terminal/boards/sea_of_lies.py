"""Draws and describes a position of Sea of Lies in the terminal."""

from collections.abc import Mapping
from functools import reduce
from typing import Final

from rich.console import Group, RenderableType
from rich.table import Column, Table
from rich.text import Text as Styled

from deckhands.client.language import shown
from deckhands.games.sea_of_lies.kinds import title
from deckhands.games.sea_of_lies.view import LiesView
from deckhands.terminal.boards.board import BRASS, WIDTH, Board, Clipped, counted, indented, widest
from deckhands.terminal.formatting import card_line, styled
from deckhands.text.grammar import YOU, and_list
from deckhands.text.message import Text, message

_COLOURS: Final = {"feat": "#f0a868", "rumor": "#8fd694", "secret": "#c9a7f5", "hogwash": "#b8c4cf"}
_LONGEST_NAME: Final = 22  # with its mark


class LiesBoard(Board[LiesView]):
    def draw(self, view: LiesView) -> RenderableType:
        piles, width = _piles(view)
        top = Table.grid(Column(ratio=1), Column(width=width), expand=True)
        top.add_row(self._seats(view, WIDTH - width - 1), piles)
        return Group(top, self._hand(view), self._tales(view))

    def headline(self, view: LiesView) -> Text:
        return message("terminal-lies-headline", goal=view.goal)

    def summary(self, view: LiesView) -> list[Text]:
        crews = self.counts(enumerate(view.crew))
        lines: list[Text] = [
            message("terminal-lies-crews", goal=view.goal, crews=crews, deck=view.main_deck),
            message("terminal-lies-discarded", copies=view.copies, kinds=_kinds(view.discards)),
            *(
                message("terminal-lies-known", who=self.name(seat), card=title(card))
                for seat, card in enumerate(view.known)
                if card
            ),
        ]
        if self.seat is not None:
            role = self.faces[view.seats[self.seat]].name
            hand = and_list([message("terminal-lies-one", card=title(card)) for card in view.hand])
            lines.append(message("terminal-lies-you-hold", role=role, hand=hand))
        return lines

    def details(self, view: LiesView) -> list[Text]:
        piles = message("terminal-lies-piles", draw=view.draw_pile, excluded=view.excluded)
        lines = [*self.summary(view), piles]
        if view.reshuffled:
            lines.append(message("terminal-lies-reshuffled", kinds=_kinds(view.reshuffled)))
        if view.extra_turns:
            owed = reduce(
                lambda first, then: message("terminal-lies-then", first=first, then=then),
                map(self.name, reversed(view.extra_turns)),
            )
            lines.append(message("terminal-lies-extra-turns", seats=owed))
        for seat, role in enumerate(view.seats):
            face = self.faces[role]
            name = face.name
            if self.players[seat].person is not None:
                who = YOU if seat == self.seat else self.name(seat)
                name = message("terminal-noted", name=name, note=who)
            lines += ["", message("terminal-lies-seat", name=name, crew=view.crew[seat])]
            lines += [indented(card_line(line)) for line in face.lines]
        return lines

    def result(self, view: LiesView) -> list[Text]:
        ranked = sorted(enumerate(view.crew), key=lambda seated: -seated[1])
        return [message("terminal-lies-result", crews=self.counts(ranked))]

    def _seats(self, view: LiesView, room: int) -> Table:
        """The bars get the room that the words leave."""
        labels = [self.seat_label(view, seat) for seat in range(len(view.crew))]
        names = min(widest(labels, 18), _LONGEST_NAME)
        notes = widest(map(styled, _every_note()), 12)
        seats = Table.grid(
            Column(no_wrap=True, width=names),
            Column(no_wrap=True),
            Column(no_wrap=True, justify="right", min_width=2),
            Column(no_wrap=True, max_width=notes),
            padding=(0, 1),
        )
        longest_bar = max(0, min(15, room - names - notes - 5))
        for seat, (label, crew) in enumerate(zip(labels, view.crew, strict=True)):
            colour = BRASS if seat == self.seat else "#6fb3d9"
            if seat != self.seat and self.players[seat].person is not None:
                label.append(f", {shown(self.faces[view.seats[seat]].name)}", "dim")
            bar = _bar(crew, view.goal, longest_bar, colour)
            seats.add_row(label, bar, Styled(str(crew)), _note(view, seat))
        return seats

    def _hand(self, view: LiesView) -> Styled:
        if self.seat is None:
            teller = message("terminal-lies-can-tell", who=self.name(view.turn))
            return styled(message("terminal-lies-watching"), "dim").append(
                f" {shown(teller)}", "not dim"
            )
        hand = Styled(no_wrap=True, overflow="ellipsis")
        hand.append(f"{shown(message('terminal-lies-hand'))} ")
        for card in view.hand:
            hand.append(f" {shown(title(card))} ", f"bold reverse {_COLOURS[card]}").append(" ")
        if view.face_down:
            face_down = message("terminal-lies-face-down", card=title(view.face_down))
            hand.append(f"{shown(face_down)} ", "dim")
        name = self.faces[view.seats[self.seat]].name
        role = styled(message("terminal-lies-you-are", role=name), "dim")
        role.highlight_words([shown(name)], "not dim bold")
        # The cards matter more, and the lines below are the role's own.
        return hand.append(" ").append(role) if hand.cell_len + role.cell_len < WIDTH else hand

    def _tales(self, view: LiesView) -> Table:
        tales = Table.grid(Column(no_wrap=True), Column(ratio=1), padding=(0, 1), expand=True)
        face = self.faces[view.seats[view.turn if self.seat is None else self.seat]]
        shortest = min(face.lines, key=lambda line: len(shown(line.text)))
        for colour, line in zip(_COLOURS.values(), face.lines, strict=False):
            effect = Clipped(styled(line.text), 1 if line is shortest else 2)
            tales.add_row(styled(indented(line.label), colour), effect)
        return tales


def _kinds(counts: Mapping[str, int]) -> tuple[Text, ...]:
    return tuple(counted(title(kind), count) for kind, count in counts.items())


def _every_note() -> list[Text]:
    notes = "second", "extra-turn", "target", *_COLOURS
    return [message(f"terminal-lies-note-{note}") for note in notes]


def _note(view: LiesView, seat: int) -> Styled:
    if seat == view.second:
        return styled(message("terminal-lies-note-second"))
    if card := view.known[seat]:
        return styled(message(f"terminal-lies-note-{card}"), _COLOURS[card])
    if seat in view.extra_turns:
        return styled(message("terminal-lies-note-extra-turn"), "dim")
    is_target = seat in view.targets and not view.over
    return styled(message("terminal-lies-note-target") if is_target else "", "dim")


def _piles(view: LiesView) -> tuple[Table, int]:
    """With the width that they need."""
    rows = [
        (
            styled(message("terminal-lies-main-deck"), "bold"),
            _bar(view.main_deck, view.main_deck_cap, 10, BRASS),
            Styled(str(view.main_deck), "bold"),
        ),
        (
            styled(message("terminal-lies-draw-pile", count=view.draw_pile)),
            styled(message("terminal-lies-excluded")),
            Styled(str(view.excluded)),
        ),
        (
            styled(message("terminal-lies-discards"), "dim"),
            styled(message("terminal-lies-of-each", copies=view.copies), "dim"),
            Styled(),
        ),
    ]
    for kind, count in view.discards.items():
        bar = _bar(count, view.copies, 10, _COLOURS[kind])
        rows.append((styled(title(kind), _COLOURS[kind]), bar, Styled(str(count))))
    labels, bars, counts = zip(*rows, strict=True)
    piles = Table.grid(
        Column(no_wrap=True, width=widest(labels, 13)),
        Column(no_wrap=True),
        Column(no_wrap=True, justify="right", min_width=2),
        padding=(0, 1),
    )
    for row in rows:
        piles.add_row(*row)
    return piles, widest(labels, 13) + widest(bars, 10) + widest(counts, 2) + 2


def _bar(count: int, whole: int, longest: int, colour: str) -> Styled:
    width = min(whole, longest)
    filled = min(width, count * width // max(1, whole))
    return Styled.assemble(("■" * filled, colour), ("·" * (width - filled), "dim"))
