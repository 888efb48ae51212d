"""Draws and describes a position of The Sunken Crown in the terminal."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Final

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from deckhands.games.sunken_crown.view import ChallengeView, CrownView, Member, Platoon, Side
from deckhands.terminal.boards.board import BRASS, WIDTH, Board, Clipped
from deckhands.text.english import counted

_RETIRED: Final = ("captain", "crew")
_ROWS: Final = 12  # and one more for a challenge, whose menu is short


class CrownBoard(Board[CrownView]):
    def draw(self, view: CrownView) -> RenderableType:
        hand = "In hand" if self.seat is not None else f"{self.name(view.turn)[:12]} holds "
        lists = {
            hand: self._cards(view.platoons[view.turn if self.seat is None else self.seat].hand),
            "On top": self._tops(view),
            "For hire": self._cards(view.centre + view.newcomers),
        }
        # Long lists get a second row while rows are spare, the hand first.
        spare = _ROWS - 2 - len(view.platoons) - sum(map(bool, lists.values()))
        rows = {}
        for label, cards in lists.items():
            text = _labelled(label, cards)
            extra = spare > 0 and text.cell_len > WIDTH
            spare -= extra
            rows[label] = Clipped(text, 1 + extra)
        parts: list[RenderableType] = [Clipped(_islands(view), 1)]
        if lists["On top"]:
            parts.append(rows["On top"])
        parts += [rows["For hire"], self._platoons(view), rows[hand]]
        if view.challenge is not None:
            parts.append(Clipped(Text(self._challenge(view, view.challenge), f"bold {BRASS}"), 1))
        return Group(*parts)

    def headline(self, view: CrownView) -> str:
        if view.over:
            return "the sun has set"
        day = f"day {view.sunsets + 1} of {view.last_sunset}"
        return f"{day}: the next sunset ends it" if view.sunsets + 1 == view.last_sunset else day

    def summary(self, view: CrownView) -> list[str]:
        points = ", ".join(
            f"{self.name(seat)} {platoon.score}" for seat, platoon in enumerate(view.platoons)
        )
        seat = view.turn if self.seat is None else self.seat
        own, whose = view.platoons[seat], "Your" if seat == self.seat else f"{self.name(seat)}'s"
        lines = [
            f"Points: {points}. Sunsets: {view.sunsets} of {view.last_sunset}.",
            f"{whose} platoon: {'; '.join(map(self._member_in_words, own.members))}.",
            f"For hire: {self._cards(view.centre + view.newcomers)}.",
            f"{whose} hand, worth {own.worth}: {self._cards(own.hand)}.",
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
            lines += ["", self._score_in_words(seat, platoon)]
            lines += [f"  {self._member_in_words(member)}." for member in platoon.members]
            lines += self._described("Hand", platoon.hand)
            loot = [card for card in platoon.boat if self.faces[card].kind not in _RETIRED]
            retired = [self.faces[card].name for card in platoon.boat if card not in loot]
            aboard = f" Retired: {', '.join(retired)}." if retired else ""
            lines.append(f"  Boat: {self._cards(loot)}.{aboard}")
        return [
            *lines,
            "",
            "The centre:",
            *self._described("For hire", view.centre + view.newcomers),
            f"  Discards: {self._cards(view.discards)}.",
        ]

    def result(self, view: CrownView) -> list[str]:
        ranked = sorted(enumerate(view.platoons), key=lambda seated: -seated[1].score)
        return [self._score_in_words(seat, platoon) for seat, platoon in ranked]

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
        table.add_column("Pts", no_wrap=True, min_width=4)
        table.add_column("Hand", no_wrap=True, min_width=10)
        bonus = max(platoon.bonus for platoon in view.platoons)
        key = f"  *has +{bonus} for most yikes" if bonus else ""
        table.add_column(f"Draw/Skill and platoon{key}", no_wrap=True, ratio=1)
        for seat, platoon in enumerate(view.platoons):
            style = f"bold {BRASS}" if seat == self.seat else "bold"
            score = Text.assemble((f"{platoon.score:>3}", style), "*" if platoon.bonus else "")
            hand = f"{len(platoon.hand)} worth {platoon.worth}" if platoon.hand else "-"
            members = Text(", ").join(map(self._member, platoon.members))
            table.add_row(self.seat_label(view, seat), score, Text(hand), members)
        return table

    def _member(self, member: Member) -> Text:
        face = self.faces[member.card]
        name = "Captain" if face.kind == "captain" else face.name
        text = Text.assemble((f"{member.draw}/{member.skill} {name}", "dim strike" * member.spent))
        if member.carry:
            text.append(f" +{self.faces[member.carry].name}", "#8fd694")
        return text

    def _score_in_words(self, seat: int, platoon: Platoon) -> str:
        bonus = f", {platoon.bonus} for most yikes" if platoon.bonus else ""
        parts = f"{platoon.stowed} in the boat, {platoon.carried} carried{bonus}"
        return f"{self.name(seat)}: {counted(platoon.score, 'point')} ({parts})."

    def _member_in_words(self, member: Member) -> str:
        carrying = f" with {self._cards([member.carry])}" if member.carry else ""
        numbers = f"Draw {member.draw}, Skill {member.skill}{', spent' if member.spent else ''}"
        return f"{self.faces[member.card].name} ({numbers}){carrying}"

    def _challenge(self, view: CrownView, challenge: ChallengeView) -> str:
        seat = challenge.attacking_seat
        attacker = self.faces[challenge.attacker.card].name if seat is None else self.name(seat)
        defender = self.name(challenge.defending_seat)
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
