"""The lab's metrics and findings for The Sunken Crown: cards, points and choices."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Final, cast

from deckhands.core.events import Event
from deckhands.core.match import Match
from deckhands.games.sunken_crown import events, moves, phases
from deckhands.games.sunken_crown.cards import BOON, CARRY, CREW, KINDS, YIKES, CrownPack
from deckhands.games.sunken_crown.moves import CrownMove
from deckhands.games.sunken_crown.rules import CrownState
from deckhands.lab.metrics import ID, Metric, Observer
from deckhands.lab.ratings import dead_cards
from deckhands.lab.report import Finding, ReportRow, Tables
from deckhands.lab.simulate import WIN
from deckhands.lab.statistics import GameCounts
from deckhands.text.grammar import and_list, as_label, or_list
from deckhands.text.message import Text, message

_NEVER: Final = 0.01  # times a game, for each seat
_MOST_NAMED: Final = 9
_EARLY_ROUNDS: Final = 2
_KINDS: Final = {kind: message(f"lab-crown-kind-{kind}") for kind in KINDS[CREW:]}
_LOOT: Final = _KINDS[KINDS[CARRY]], _KINDS[KINDS[BOON]]
_CHOICES: Final = {
    choice: message(f"lab-crown-choice-{choice}")
    for choice in (
        *("explore", "stop", "lair", "rob-hand", "rob-carry", "plunder", "hire", "equip", "boon"),
    )
}
_CHOICE_LABELS: Final = {choice: as_label(words) for choice, words in _CHOICES.items()}
_CHOICE_OF: Final[dict[type[Event], str]] = {
    events.Explored: "explore",
    events.LairEntered: "lair",
    events.Hired: "hire",
    events.Equipped: "equip",
    events.BoonPlayed: "boon",
}
_STOWED: Final = {CARRY: "carry", BOON: "boons", YIKES: "yikes"}
_CARD: Final = message("lab-crown-heading-card")
_METRICS: Final = (
    Metric(
        "cards",
        message("lab-crown-cards"),
        message("lab-crown-cards-note"),
        *((_CARD, message("lab-crown-heading-kind")), "number", WIN, "average"),
        is_ranked=True,
        is_compared=True,
        labels=_KINDS,
    ),
    Metric(
        "hires",
        message("lab-crown-hires"),
        message("lab-crown-hires-note"),
        *((_CARD,), "number", WIN, "average"),
        is_ranked=True,
    ),
    Metric(
        "uses",
        message("lab-crown-uses"),
        message("lab-crown-uses-note"),
        (_CARD,),
        is_ranked=True,
        is_compared=True,
    ),
    Metric(
        "points",
        message("lab-crown-points"),
        "",
        (message("lab-crown-heading-source"), message("lab-crown-heading-whose")),
        "number",
        is_compared=True,
        labels={
            part: message(f"lab-crown-points-{part}")
            for part in (*_STOWED.values(), "carried", "bonus", "winners", "others")
        },
    ),
    Metric(
        "choices",
        message("lab-crown-choices"),
        message("lab-crown-choices-note"),
        (message("lab-crown-heading-choice"),),
        "number",
        is_compared=True,
        labels=_CHOICE_LABELS,
    ),
)


def _observe(counts: GameCounts, match: Match, happened: Sequence[Event]) -> None:
    state = cast(CrownState, match.state)
    scores, rivals = state.scores(), state.players - 1
    leads = [WIN * score - WIN * (sum(scores) - score) // rivals for score in scores]
    flipped, used = Counter[str](), Counter[str]()
    for event in happened:
        match event:
            case events.Flipped(_, card):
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
    _note_choices(counts, state, happened, _stops(state, cast(list[CrownMove], match.moves)))


def _note_worth(
    counts: GameCounts, pack: CrownPack, happened: Sequence[Event], scores: Sequence[Sequence[int]]
) -> None:
    """The lead that a finder already had owes nothing to the card, and is half of the noise."""
    last, rivals = len(scores) - 1, len(scores[0]) - 1
    leads = [[WIN * own - WIN * (sum(now) - own) // rivals for own in now] for now in scores]
    for turn, seat, card in _blind_flips(happened):
        key, soon = (ID + card, KINDS[pack[card].kind]), turn + _EARLY_ROUNDS * (rivals + 1)
        counts.add(("cards", *key), leads[last][seat] - leads[turn][seat])
        counts.add(("early", *key), leads[min(soon, last)][seat] - leads[turn][seat])


def _blind_flips(happened: Sequence[Event]) -> Iterator[tuple[int, int, str]]:
    """Each turn, seat and card, where the seat had not seen the card before it flipped it."""
    turn, island, lookers = -1, 0, defaultdict[int, set[int]](set)
    for event in happened:
        match event:
            case events.TurnBegan():
                turn += 1
            case events.Explored(_, _, island):
                pass
            case events.Looked(seat, tops):
                for looked_at in range(len(tops or ())):
                    lookers[looked_at].add(seat)
            case events.LookedAtSome(seat, islands):
                for looked_at in islands:
                    lookers[looked_at].add(seat)
            case events.TopsSwapped(_, (one, other)):
                lookers[one], lookers[other] = lookers[other], lookers[one]
            case events.Flipped(seat, card) if seat not in lookers.pop(island, ()):
                yield turn, seat, card


def _note_points(counts: GameCounts, state: CrownState) -> None:
    for seat, bonus in enumerate(state.bonuses()):
        boat = [state.cards[card] for card in state.boats[seat]]
        sources = {
            source: sum(card.points for card in boat if card.kind == kind)
            for kind, source in _STOWED.items()
        }
        sources |= {"carried": state.points(state.carried[seat]), "bonus": bonus}
        for source, points in sources.items():
            counts.add(("points", source, "winners" if seat in state.winners else "others"), points)


def _stops(last: CrownState, played: Sequence[CrownMove]) -> Iterator[int]:
    """The seat of each stop of an explore. Only the phase tells it from a stop of stowing."""
    state = CrownState(last.pack, last.seats)
    for move in played:
        if move.verb == moves.STOPS and state.phase == phases.EXPLORE:
            yield move.seat
        state.advance(move)


def _note_choices(
    counts: GameCounts, state: CrownState, happened: Sequence[Event], stops: Iterable[int]
) -> None:
    made = Counter((seat, "stop") for seat in stops)
    for event in happened:
        match event:
            case events.RobberyBegan(seat, _, _, carry):
                robbery = "rob-carry" if carry else "rob-hand"
                made[seat, "plunder" if state.numbers.plunder else robbery] += 1
            case (
                events.Explored(seat)
                | events.LairEntered(seat)
                | events.Hired(seat)
                | events.Equipped(seat)
                | events.BoonPlayed(seat)
            ):
                made[seat, _CHOICE_OF[type(event)]] += 1
    absent = {"rob-hand", "rob-carry"} if state.numbers.plunder else {"plunder"}
    absent |= set() if state.numbers.lairs else {"lair"}
    for seat in range(state.players):
        for choice in (one for one in _CHOICES if one not in absent):
            counts.add(("choices", choice), made[seat, choice])


def _findings(tables: Tables) -> list[Finding]:
    cards, choices = tables["cards"], tables["choices"]
    findings = []
    if len(loot := [row for row in cards.rows if row.labels[1] in _LOOT]) > 1:
        text = message(
            "lab-crown-finding-loot",
            best=loot[0].labels[0],
            best_points=cards.in_words(loot[0]),
            worst=loot[-1].labels[0],
            worst_points=cards.in_words(loot[-1]),
        )
        findings.append(Finding(text, cards=loot[0].cards + loot[-1].cards))
    if dead := {row.cards[0]: row.labels[0] for row in dead_cards(tables)}:
        many = message("lab-crown-many-cards", count=len(dead))
        named = and_list(list(dead.values())) if len(dead) <= _MOST_NAMED else many
        text = message("lab-crown-finding-dead", cards=named)
        faults = tuple(f"{name} dead" for name in dead.values())
        findings.append(Finding(text, "alert", faults, tuple(dead)))
    ids: dict[Text, str] = {label: choice for choice, label in _CHOICE_LABELS.items()}
    made = {ids[row.labels[0]]: row for row in choices.rows}
    if never := [_CHOICES[choice] for choice, row in made.items() if _is_dead(row)]:
        text = message("lab-crown-finding-never", choices=or_list(never))
        findings.append(Finding(text, "alert", tuple(map(str, never))))
    robbery = "plunder" if "plunder" in made else "rob-hand"
    stops, robs, hires = (choices.in_words(made[one]) for one in ("stop", robbery, "hire"))
    sentence = "lab-crown-finding-plunder" if "plunder" in made else "lab-crown-finding-choices"
    text = message(sentence, stops=stops, robs=robs, hires=hires)
    return [*findings, Finding(text)]


def _is_dead(choice: ReportRow) -> bool:
    return choice.cases * _NEVER > 3 and (choice.high or 0) < _NEVER


def _names(pack: CrownPack) -> dict[str, str]:
    return {card.id: card.name for card in pack.cards}


OBSERVER: Final = Observer(
    _METRICS,
    _observe,
    _findings,
    _names,
    strengths=("value", "draw", "skill"),
    value=_note_worth,
    early=_METRICS[0]._replace(id="early"),
)
