"""The lab's metrics and findings for The Sunken Crown: cards, points and choices."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import Final

from deckhands.core.events import Event
from deckhands.games.sunken_crown import effects, events
from deckhands.games.sunken_crown.cards import BOON, CARRY, CREW, KINDS, YIKES, CrownPack
from deckhands.games.sunken_crown.rules import CrownState
from deckhands.lab.metrics import ID, Metric, Observer, Tables
from deckhands.lab.report import Finding, ReportRow
from deckhands.lab.simulate import WIN
from deckhands.lab.statistics import GameCounts
from deckhands.text.english import listed

_HARDLY: Final = 0.05
_NEVER: Final = 0.01  # times a game, for each seat
_MOST_NAMED: Final = 9
_LOOT: Final = KINDS[CARRY], KINDS[BOON]
_STOP, _ROB_HAND, _HIRE = "Stop exploring early", "Rob a hand", "Hire"
_CHOICES: Final = "Explore", _STOP, _ROB_HAND, "Rob a carry card", _HIRE, "Equip", "Play a boon"
_STOWED: Final = {CARRY: "Stowed carry cards", BOON: "Stowed boons", YIKES: "Beaten yikes"}
_METRICS: Final = (
    Metric(
        "cards",
        "What each card is worth",
        "How many points further ahead of the table its finder finishes than after an average "
        "flip. Only blind flips count, so luck alone decides who finds it. For crew, this is the "
        "worth of the chance to hire.",
        *(("Card", "Kind"), "number", WIN, "average"),
        is_ranked=True,
        is_compared=True,
    ),
    Metric(
        "hires",
        "What hired crew are worth",
        "How many points further ahead of the table its hirer finishes than after an average "
        "hire. Dear crew are flattered, since whoever can pay for them was doing well already.",
        *(("Card",), "number", WIN, "average"),
        is_ranked=True,
    ),
    Metric(
        "uses",
        "How often each card is used",
        "The share of its flipped copies that are hired, equipped or played in that game. To stow "
        "a card is not to use it.",
        ("Card",),
        is_ranked=True,
        is_compared=True,
    ),
    Metric("points", "Where points come from", "", ("Source", "Whose"), "number", is_compared=True),
    Metric(
        "choices", "Choices in a game", "For each seat.", ("Choice",), "number", is_compared=True
    ),
)


def _observe(counts: GameCounts, state: CrownState, happened: Sequence[Event]) -> None:
    scores, rivals = state.scores(), state.players - 1
    leads = [WIN * score - WIN * (sum(scores) - score) // rivals for score in scores]
    flipped, used = Counter[str](), Counter[str]()
    island, lookers = 0, defaultdict[int, set[int]](set)
    for event in happened:
        match event:
            case events.Explored(_, _, island):
                pass
            case events.Looked(seat, tops):
                for looked_at in range(len(tops or ())):
                    lookers[looked_at].add(seat)
            case events.Flipped(seat, card):
                if seat not in lookers.pop(island, ()):
                    counts.add(("cards", ID + card, KINDS[state.pack[card].kind]), leads[seat])
                flipped[card] += 1
            case events.Hired(seat, card):
                counts.add(("hires", ID + card), leads[seat])
                used[card] += 1
            case events.Equipped(_, _, card) | events.BoonPlayed(_, card):
                used[card] += 1
    for card, copies in flipped.items():
        if state.pack[card].kind in (CREW, CARRY, BOON):
            for copy in range(copies):
                counts.add(("uses", ID + card), copy < used[card])
    _note_points(counts, state)
    _note_choices(counts, state, happened)


def _note_points(counts: GameCounts, state: CrownState) -> None:
    for seat, bonus in enumerate(state.bonuses()):
        boat = [state.cards[card] for card in state.boats[seat]]
        sources = {
            source: sum(card.points for card in boat if card.kind == kind)
            for kind, source in _STOWED.items()
        }
        sources |= {"Carried cards": state.points(state.carried[seat]), "Most yikes": bonus}
        for source, points in sources.items():
            counts.add(("points", source, "Winners" if seat in state.winners else "Others"), points)


def _note_choices(counts: GameCounts, state: CrownState, happened: Sequence[Event]) -> None:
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
            counts.add(("choices", choice), made[seat, choice])


def _findings(tables: Tables) -> list[Finding]:
    cards, uses, choices = tables["cards"], tables["uses"], tables["choices"]
    findings = []
    if len(loot := [row for row in cards.rows if row.labels[1] in _LOOT]) > 1:
        best, worst = (f"{row.labels[0]}, {cards.in_words(row)}" for row in (loot[0], loot[-1]))
        text = "In points more than an average flip, the best loot in these games was"
        findings.append(Finding(f"{text} {best}, and the poorest {worst}."))
    # A treasure that is stowed and not used is still worth finding.
    prized = {row.labels[0] for row in cards.rows if (row.low or 0) > 0}
    dead = [row.labels[0] for row in uses.rows if (row.high or 1) < _HARDLY]
    if dead := [name for name in dead if name not in prized]:
        named = listed(dead) if len(dead) <= _MOST_NAMED else f"{len(dead)} cards"
        text = "Dead, perhaps, being used less than 1 time in 20 and worth no more than most flips"
        findings.append(Finding(f"{text}: {named}.", "alert", tuple(f"{one} dead" for one in dead)))
    if never := [row.labels[0].lower() for row in choices.rows if _is_dead(row)]:
        findings.append(
            Finding(f"The bots almost never {listed(never, 'or')}.", "alert", tuple(never))
        )
    often = {row.labels[0]: choices.in_words(row) for row in choices.rows}
    text = f"In a game, a seat stops exploring early {often[_STOP]} times, "
    text += f"robs a hand {often[_ROB_HAND]} times, and hires {often[_HIRE]} times."
    return [*findings, Finding(text)]


def _is_dead(choice: ReportRow) -> bool:
    return choice.cases * _NEVER > 3 and (choice.high or 0) < _NEVER


def _names(pack: CrownPack) -> dict[str, str]:
    return {card.id: card.name for card in pack.cards}


OBSERVER: Final = Observer(_METRICS, _observe, _findings, _names)
