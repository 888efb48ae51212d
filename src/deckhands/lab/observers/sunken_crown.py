"""Cards, points and choices."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Final

from deckhands.core.events import Event
from deckhands.core.text import listed
from deckhands.games.sunken_crown import effects, events
from deckhands.games.sunken_crown.cards import BOON, CARRY, CREW, YIKES, CrownPack
from deckhands.games.sunken_crown.rules import CrownState
from deckhands.lab.report import Finding, Table
from deckhands.lab.simulate import WIN
from deckhands.lab.sums import Notes
from deckhands.lab.topics import ID, Observer, Topic

_HARDLY: Final = 0.05
_MOST_NAMED: Final = 3
_STOP, _ROB_HAND, _HIRE = "Stop exploring early", "Rob a hand", "Hire"
_CHOICES: Final = "Explore", _STOP, _ROB_HAND, "Rob a carry card", _HIRE, "Equip", "Play a boon"
_STOWED: Final = {CARRY: "Stowed carry cards", BOON: "Stowed boons", YIKES: "Beaten yikes"}
_TOPICS: Final = (
    Topic(
        "cards",
        "What each card is worth",
        "To whoever flips it: how many points further ahead of the table they finish than after "
        "an average flip. The card is a matter of chance, so the difference is its doing.",
        *(("Card",), "number", WIN, "average"),
        is_ranked=True,
    ),
    Topic(
        "uses",
        "How often each card is used",
        "The share of its flipped copies that are hired, equipped or played in that game.",
        ("Card",),
        is_ranked=True,
    ),
    Topic("points", "Where points come from", "", ("Source", "Whose"), "number"),
    Topic(
        "choices", "Choices in a game", "For each seat.", ("Choice",), "number", is_compared=True
    ),
)


def _observe(notes: Notes, state: CrownState, happened: Sequence[Event]) -> None:
    scores, rivals = state.scores(), state.players - 1
    leads = [WIN * score - WIN * (sum(scores) - score) // rivals for score in scores]
    flipped, used = Counter[str](), Counter[str]()
    for event in happened:
        match event:
            case events.Flipped(seat, card):
                notes.add(("cards", ID + card), leads[seat])
                flipped[card] += 1
            case events.Hired(_, card) | events.Equipped(_, _, card) | events.BoonPlayed(_, card):
                used[card] += 1
    for card, copies in flipped.items():
        if state.pack[card].kind in (CREW, CARRY, BOON):
            for copy in range(copies):
                notes.add(("uses", ID + card), copy < used[card])
    _note_points(notes, state)
    _note_choices(notes, state, happened)


def _note_points(notes: Notes, state: CrownState) -> None:
    for seat, bonus in enumerate(state.bonuses()):
        boat = [state.cards[card] for card in state.boats[seat]]
        sources = {
            source: sum(card.points for card in boat if card.kind == kind)
            for kind, source in _STOWED.items()
        }
        sources |= {"Carried cards": state.points(state.carried[seat]), "Most yikes": bonus}
        for source, points in sources.items():
            notes.add(("points", source, "Winners" if seat in state.winners else "Others"), points)


def _note_choices(notes: Notes, state: CrownState, happened: Sequence[Event]) -> None:
    made, is_stowing = Counter[tuple[int, str]](), False
    stow_boons = {card.id for card in state.cards if card.effect == effects.STOW}
    for before, event in pairwise(happened):
        match event:
            case events.Explored(seat):
                made[seat, "Explore"] += 1
            case events.Stopped(seat) if not is_stowing:
                made[seat, _STOP] += 1
            case events.RobberyBegan(seat, _, _, carry):
                made[seat, "Rob a carry card" if carry else _ROB_HAND] += 1
            case events.Hired(seat):
                made[seat, _HIRE] += 1
            case events.Equipped(seat):
                made[seat, "Equip"] += 1
            case events.BoonPlayed(seat):
                made[seat, "Play a boon"] += 1
        # A card that a boon stows comes straight after that boon, and begins no stow.
        if isinstance(event, events.Explored):
            is_stowing = False
        elif isinstance(event, events.Stowed):
            by_boon = isinstance(before, events.BoonPlayed) and before.card in stow_boons
            is_stowing |= not by_boon
    for seat in range(state.players):
        for choice in _CHOICES:
            notes.add(("choices", choice), made[seat, choice])


def _findings(tables: Mapping[str, Table]) -> list[Finding]:
    cards, uses, choices = tables["cards"], tables["uses"], tables["choices"]
    findings = []
    for verdict, word, rows in (("high", "best", cards.rows), ("low", "worst", cards.rows[::-1])):
        if clear := [row for row in rows if row.verdict == verdict][:_MOST_NAMED]:
            named = listed([f"{row.labels[0]} at {cards.in_words(row)}" for row in clear])
            findings.append(Finding(f"In points beside an average flip, the {word}: {named}."))
    if dead := [row.labels[0] for row in uses.rows if (row.high or 1) < _HARDLY]:
        named = listed(dead) if len(dead) <= 3 * _MOST_NAMED else f"{len(dead)} cards"
        findings.append(Finding(f"Used less than 1 time in 20: {named}.", "alert"))
    often = {row.labels[0]: choices.in_words(row) for row in choices.rows}
    text = f"In a game, a seat stops exploring early {often[_STOP]} times, "
    text += f"robs a hand {often[_ROB_HAND]} times, and hires {often[_HIRE]} times."
    return [*findings, Finding(text)]


def _names(pack: CrownPack) -> dict[str, str]:
    return {card.id: card.name for card in pack.cards}


OBSERVER: Final = Observer(_TOPICS, _observe, _findings, _names)
