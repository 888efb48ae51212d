"""Draws and describes a position of The Sunken Crown in the terminal."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import reduce
from typing import Final

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text as Styled

from deckhands.client.language import shown
from deckhands.games.sunken_crown.view import ChallengeView, CrownView, Member, Platoon, Side
from deckhands.terminal.boards.board import BRASS, WIDTH, Board, Clipped, indented, widest
from deckhands.terminal.formatting import labelled, styled
from deckhands.text.grammar import as_sentence, comma_list, sentences
from deckhands.text.message import Text, message

_RETIRED: Final = ("captain", "crew")
_ROWS: Final = 12  # and one more for a challenge, whose menu is short
_LONGEST_NAME: Final = 16  # with its mark
_FOR_HIRE: Final = message("terminal-crown-for-hire")
_HAND: Final = message("terminal-crown-hand")
_ISLANDS: Final = message("terminal-crown-islands")
_LAIRS: Final = message("terminal-crown-lairs")
_ON_TOP: Final = message("terminal-crown-on-top")


class CrownBoard(Board[CrownView]):
    def draw(self, view: CrownView) -> RenderableType:
        hand = message("terminal-crown-in-hand")
        margin = widest(map(styled, (_ISLANDS, _LAIRS, _ON_TOP, _FOR_HIRE, hand)), 8)
        if self.seat is None:
            hand = message("terminal-crown-holds", who=shown(self.name(view.turn))[:12])
        lists = {
            hand: self._cards(view.platoons[view.turn if self.seat is None else self.seat].hand),
            _LAIRS: self._lairs(view),
            _ON_TOP: self._tops(view),
            _FOR_HIRE: self._cards(view.centre + view.newcomers),
        }
        # Long lists get a second row while rows are spare, the hand first.
        spare = _ROWS - 2 - len(view.platoons) - sum(map(bool, lists.values()))
        rows = {}
        for label, cards in lists.items():
            text = _after_label(label, margin).append(shown(cards))
            extra = spare > 0 and text.cell_len > WIDTH
            spare -= extra
            rows[label] = Clipped(text, 1 + extra)
        parts: list[RenderableType] = [Clipped(_islands(view, margin), 1)]
        parts += [rows[label] for label in (_LAIRS, _ON_TOP) if lists[label]]
        parts += [rows[_FOR_HIRE], self._platoons(view), rows[hand]]
        if view.challenge is not None:
            parts.append(Clipped(styled(self._challenge(view.challenge), f"bold {BRASS}"), 1))
        return Group(*parts)

    def headline(self, view: CrownView) -> Text:
        if view.over:
            return message("terminal-crown-over")
        day, days = view.sunsets + 1, view.last_sunset
        return message("terminal-crown-day", day=day, days=days, last=day == days)

    def summary(self, view: CrownView) -> list[Text]:
        points = self.counts(enumerate(platoon.score for platoon in view.platoons))
        seat = view.turn if self.seat is None else self.seat
        own, who = view.platoons[seat], self.name(seat)
        members = reduce(
            lambda first, then: message("terminal-crown-members", first=first, then=then),
            [*map(self._member_in_words, own.members)] or [""],
        )
        lines: list[Text] = [
            message(
                "terminal-crown-points", points=points, past=view.sunsets, all=view.last_sunset
            ),
            message("terminal-crown-platoon", who=who, members=members),
            message("terminal-crown-centre-has", cards=self._cards(view.centre + view.newcomers)),
            message(
                "terminal-crown-hand-has", who=who, worth=own.worth, cards=self._cards(own.hand)
            ),
        ]
        if lairs := self._lairs(view):
            lines.append(message("terminal-crown-lairs-are", lairs=lairs))
        if tops := self._tops(view):
            lines.append(message("terminal-crown-tops", cards=tops))
        if view.challenge is not None:
            lines.append(as_sentence(self._challenge(view.challenge)))
        return lines

    def details(self, view: CrownView) -> list[Text]:
        sizes = tuple(
            message("terminal-crown-size", island=at, count=island.cards)
            for at, island in enumerate(view.islands, 1)
        )
        lines = [*self.summary(view), message("terminal-crown-sizes", sizes=sizes)]
        for at, island in enumerate(view.islands, 1):
            if island.lair:
                lines += self._described(
                    message("terminal-crown-hoard", island=at), island.lair[1:]
                )
        for seat, platoon in enumerate(view.platoons):
            lines += ["", self._score_in_words(seat, platoon)]
            for place, member in enumerate(platoon.members):
                lines += self._member_lines(member, is_tired=(seat, place) in view.tired)
            lines += self._described(_HAND, platoon.hand)
            loot = [card for card in platoon.boat if self.faces[card].kind not in _RETIRED]
            retired = tuple(self.faces[card].name for card in platoon.boat if card not in loot)
            aboard = message("terminal-crown-retired", cards=retired) if retired else ""
            boat = message("terminal-crown-boat", cards=self._cards(loot))
            lines.append(indented(sentences(boat, aboard)))
        return [
            *lines,
            "",
            message("terminal-crown-centre"),
            *self._described(_FOR_HIRE, view.centre + view.newcomers),
            indented(message("terminal-crown-discards", cards=self._cards(view.discards))),
        ]

    def result(self, view: CrownView) -> list[Text]:
        ranked = sorted(enumerate(view.platoons), key=lambda seated: -seated[1].score)
        return [self._score_in_words(seat, platoon) for seat, platoon in ranked]

    def _member_lines(self, member: Member, is_tired: bool) -> Iterator[Text]:
        words = self._member_in_words(member)
        words = message("terminal-crown-tired", member=words) if is_tired else words
        yield indented(message("terminal-crown-member-line", member=words))
        for face in (self.faces[card] for card in (member.card, member.carry) if card):
            if face.effect:
                yield indented(indented(labelled(face.name, face.effect)))

    def _described(self, label: Text, cards: Sequence[str]) -> Iterator[Text]:
        yield indented(message("terminal-crown-heading", label=label, count=len(cards)))
        for card, copies in Counter(cards).items():
            face = self.faces[card]
            yield indented(indented(labelled(_several(face.name, copies), face.lines[0].text)))

    def _cards(self, cards: Sequence[str]) -> Text:
        names = []
        for card, copies in Counter(cards).items():
            name, value = self.faces[card].name, self.faces[card].value
            name = name if value is None else message("terminal-noted", name=name, note=value)
            names.append(_several(name, copies))
        return comma_list(names) if names else message("terminal-crown-nothing")

    def _lairs(self, view: CrownView) -> Text:
        lairs = [
            message(
                "terminal-crown-lair",
                island=at,
                card=self._cards(island.lair[:1]),
                worth=sum(self.faces[card].value or 0 for card in island.lair[1:]),
            )
            for at, island in enumerate(view.islands, 1)
            if island.lair
        ]
        return comma_list(lairs) if lairs else ""

    def _tops(self, view: CrownView) -> Text:
        tops = [
            message("terminal-crown-top", island=at, card=self.faces[island.top].name)
            for at, island in enumerate(view.islands, 1)
            if island.top
        ]
        return comma_list(tops) if tops else ""

    def _platoons(self, view: CrownView) -> Table:
        labels = [self.seat_label(view, seat) for seat in range(len(view.platoons))]
        table = Table(box=None, padding=(0, 1, 0, 0), expand=True, header_style="not bold dim")
        table.add_column(no_wrap=True, width=min(widest(labels, 12), _LONGEST_NAME))
        table.add_column(styled(message("terminal-crown-pts")), no_wrap=True, min_width=4)
        table.add_column(styled(_HAND), no_wrap=True, min_width=10)
        bonus = max(platoon.bonus for platoon in view.platoons)
        heading = message("terminal-crown-columns", bonus=bonus)
        table.add_column(styled(heading), no_wrap=True, ratio=1)
        for seat, platoon in enumerate(view.platoons):
            style = f"bold {BRASS}" if seat == self.seat else "bold"
            score = Styled.assemble((f"{platoon.score:>3}", style), "*" if platoon.bonus else "")
            hand = message("terminal-crown-worth", count=len(platoon.hand), worth=platoon.worth)
            members = Styled(", ").join(map(self._member, platoon.members))
            table.add_row(labels[seat], score, styled(hand if platoon.hand else "-"), members)
        return table

    def _member(self, member: Member) -> Styled:
        face = self.faces[member.card]
        name = shown(message("terminal-crown-captain") if face.kind == "captain" else face.name)
        text = Styled.assemble(
            (f"{member.draw}/{member.skill} {name}", "dim strike" * member.spent)
        )
        if member.carry:
            text.append(f" +{shown(self.faces[member.carry].name)}", "#8fd694")
        return text

    def _score_in_words(self, seat: int, platoon: Platoon) -> Text:
        return message(
            "terminal-crown-score",
            who=self.name(seat),
            score=platoon.score,
            stowed=platoon.stowed,
            carried=platoon.carried,
            bonus=platoon.bonus,
        )

    def _member_in_words(self, member: Member) -> Text:
        name, spent = self.faces[member.card].name, bool(member.spent)
        words = message(
            "terminal-crown-member", name=name, draw=member.draw, skill=member.skill, spent=spent
        )
        if not member.carry:
            return words
        return message("terminal-crown-carrying", member=words, card=self._cards([member.carry]))

    def _challenge(self, challenge: ChallengeView) -> Text:
        seat = challenge.attacking_seat
        return message(
            "terminal-crown-challenge",
            attacker=self.faces[challenge.attacker.card].name if seat is None else self.name(seat),
            attack=_sum(challenge.attacker),
            defender=self.name(challenge.defending_seat),
            defence=_sum(challenge.defender),
        )


def _several(name: Text, copies: int) -> Text:
    return message("terminal-crown-copies", name=name, copies=copies) if copies > 1 else name


def _sum(side: Side) -> str:
    return f"{side.die}+{side.skill}{f'{side.boons:+}' if side.boons else ''} = {side.total}"


def _after_label(label: Text, margin: int) -> Styled:
    return Styled.assemble((f"{shown(label):{margin}} ", "dim"))


def _islands(view: CrownView, margin: int) -> Styled:
    text = _after_label(_ISLANDS, margin)
    for at, island in enumerate(view.islands):
        text.append(f" {at + 1} ", f"bold reverse {BRASS if at == view.island else '#6fb3d9'}")
        text.append(f"{'▶' if at == view.island else ' '}{island.cards:<3} ")
    key = styled(message("terminal-crown-cards-left"), "dim")
    return text.append(key) if text.cell_len + key.cell_len <= WIDTH else text
