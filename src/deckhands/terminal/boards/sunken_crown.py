"""The table of The Sunken Crown."""

from collections import Counter
from collections.abc import Iterator, Sequence

from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.table import Column, Table
from rich.text import Text

from deckhands.core.text import counted
from deckhands.games.sunken_crown.view import ChallengeView, CrownView, Member, Platoon, Side
from deckhands.terminal.boards.board import BRASS, Board


class _Rows:
    """Text cut to a few rows, so that a hand of fifty cards leaves the table in place."""

    def __init__(self, text: Text, most: int) -> None:
        self._text = text
        self._most = most

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        rows = self._text.wrap(console, options.max_width)
        if len(rows) > self._most:
            more = "… t shows all"
            rows[self._most - 1].truncate(options.max_width - len(more))
            rows[self._most - 1].append(more, "dim")
        yield from rows[: self._most]


class CrownBoard(Board[CrownView]):
    def draw(self, view: CrownView) -> RenderableType:
        own = view.platoons[self.match.seat]
        rows: list[RenderableType] = [_Rows(_islands(view), 1)]
        if tops := self._tops(view):
            rows.append(_Rows(_labelled("On top", tops), 1))
        rows.append(_Rows(_labelled("For hire", self._cards(view.centre + view.newcomers)), 1))
        rows.append(self._platoons(view))
        rows.append(_Rows(_labelled("In hand", self._cards(own.hand)), 2))
        if view.challenge is not None:
            rows.append(_Rows(Text(self._challenge(view, view.challenge), f"bold {BRASS}"), 1))
        return Group(*rows)

    def headline(self, view: CrownView) -> str:
        if view.over:
            return "the sun has set"
        day = f"day {view.sunsets + 1} of {view.last_sunset}"
        return f"{day}: the next sunset ends it" if view.sunsets + 1 == view.last_sunset else day

    def summary(self, view: CrownView) -> list[str]:
        points = ", ".join(
            f"{self.name(seat)} {platoon.score}" for seat, platoon in enumerate(view.platoons)
        )
        own = view.platoons[self.match.seat]
        lines = [
            f"Points: {points}. Sunsets: {view.sunsets} of {view.last_sunset}.",
            f"Your platoon: {'; '.join(map(self._member_in_words, own.members))}.",
            f"Your hand, worth {own.worth}: {self._cards(own.hand)}.",
        ]
        if tops := self._tops(view):
            lines.append(f"On top of the islands: {tops}.")
        if view.challenge is not None:
            lines.append(f"{self._challenge(view, view.challenge)}.")
        return lines

    def details(self, view: CrownView) -> list[str]:
        sizes = ", ".join(f"{at} has {island.cards}" for at, island in enumerate(view.islands, 1))
        lines = [*self.summary(view), f"Cards in the islands: {sizes}."]
        for seat, platoon in enumerate(view.platoons):
            bonus = f", with {platoon.bonus} for most yikes" if platoon.bonus else ""
            lines += ["", f"{self.name(seat)}: {counted(platoon.score, 'point')}{bonus}."]
            lines += [f"  {self._member_in_words(member)}." for member in platoon.members]
            lines += self._described("Hand", platoon.hand)
            lines.append(f"  Boat: {self._cards(platoon.boat)}.")
        return [
            *lines,
            "",
            "The centre:",
            *self._described("For hire", view.centre + view.newcomers),
            f"  Discards: {self._cards(view.discards)}.",
        ]

    def _described(self, label: str, cards: Sequence[str]) -> Iterator[str]:
        yield f"  {label}:{'' if cards else ' nothing.'}"
        for card, copies in Counter(cards).items():
            face, several = self.faces[card], f" x{copies}" if copies > 1 else ""
            yield f"    {face.name}{several}: {face.lines[0].text}"

    def _cards(self, cards: Sequence[str]) -> str:
        names = []
        for card, copies in Counter(cards).items():
            face = self.faces[card]
            value = "" if face.value is None else f" ({face.value})"
            names.append(f"{face.name}{value}{f' x{copies}' if copies > 1 else ''}")
        return ", ".join(names) or "nothing"

    def _tops(self, view: CrownView) -> str:
        tops = enumerate((island.top for island in view.islands), 1)
        return ", ".join(f"{number} {self.faces[top].name}" for number, top in tops if top)

    def _platoons(self, view: CrownView) -> Table:
        table = Table(box=None, padding=(0, 1, 0, 0), expand=True, header_style="not bold dim")
        table.add_column(no_wrap=True, width=12)
        table.add_column("Pts", no_wrap=True, justify="right")
        table.add_column("Hand", no_wrap=True, justify="right", min_width=7)
        table.add_column(" Platoon, as Draw/Skill", no_wrap=True, ratio=1)
        for seat, platoon in enumerate(view.platoons):
            score = Text(str(platoon.score), f"bold {BRASS}" if seat == self.match.seat else "bold")
            hand = Text(f"{len(platoon.hand)} ({platoon.worth})" if platoon.hand else "-")
            table.add_row(self.seat_label(view, seat), score, hand, self._members(platoon))
        return table

    def _members(self, platoon: Platoon) -> Table:
        cells = []
        for member in platoon.members:
            face = self.faces[member.card]
            cell = Text(f" {member.draw}/{member.skill} ", "dim" if member.spent else "")
            cell.append("Captain" if face.kind == "captain" else face.name)
            if member.spent:
                cell.append(" (spent)")
            if member.carry:
                cell.append(f" +{self.faces[member.carry].name}", "#8fd694")
            cells.append(cell)
        row = Table.grid(*(Column(no_wrap=True, ratio=1) for _ in cells), expand=True)
        row.add_row(*cells)
        return row

    def _member_in_words(self, member: Member) -> str:
        carrying = f" with {self.faces[member.carry].name}" if member.carry else ""
        numbers = f"Draw {member.draw}, Skill {member.skill}{', spent' if member.spent else ''}"
        return f"{self.faces[member.card].name}{carrying} ({numbers})"

    def _challenge(self, view: CrownView, challenge: ChallengeView) -> str:
        by_yikes = challenge.seat == view.turn
        attacker = self.faces[challenge.attacker.card].name if by_yikes else self.name(view.turn)
        defender = self.name(challenge.seat)
        return (
            f"Attack: {attacker} {_sum(challenge.attacker)}. "
            f"Defence: {defender} {_sum(challenge.defender)}"
        )


def _sum(side: Side) -> str:
    return f"{side.die}+{side.skill}{f'+{side.boons}' if side.boons else ''} = {side.total}"


def _labelled(label: str, text: str) -> Text:
    return Text.assemble((f"{label:9}", "dim"), text)


def _islands(view: CrownView) -> Text:
    text = _labelled("Islands", "")
    for at, island in enumerate(view.islands):
        text.append(f" {at + 1} ", f"bold reverse {BRASS if at == view.island else '#6fb3d9'}")
        text.append(f"{'▶' if at == view.island else ' '}{island.cards:<3} ")
    return text.append("cards left", "dim") if len(view.islands) < 8 else text
