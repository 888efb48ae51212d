"""The encoding of Sea of Lies: its moves, views and effects as numbers that hold for any pack."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import combinations, product
from typing import Any, Final, cast

import numpy as np

from deckhands.core.match import Match
from deckhands.core.moves import Move
from deckhands.core.rng import Rng
from deckhands.core.seats import CHANCE
from deckhands.core.view import View
from deckhands.encodings.encoding import Action, Encoding, Features, each, one_hots
from deckhands.games.effect_grammar import MOST_OPTIONS
from deckhands.games.sea_of_lies import effects, phases, trail
from deckhands.games.sea_of_lies import moves as verbs
from deckhands.games.sea_of_lies.cards import TALE_NAMES, Character, LiesPack
from deckhands.games.sea_of_lies.effects import Condition, Option
from deckhands.games.sea_of_lies.kinds import KINDS, NO_CARD, SECRET
from deckhands.games.sea_of_lies.moves import Choices, LiesMove
from deckhands.games.sea_of_lies.rules import LiesState
from deckhands.games.sea_of_lies.sampling import sample
from deckhands.games.sea_of_lies.view import LiesView

_PHASES: Final = ("tell", "contest", "aim")
_OPTIONS: Final = range(1, MOST_OPTIONS + 1)
_IS_PHASE: Final = one_hots(_PHASES)
_IS_KIND: Final = one_hots(KINDS)
_IS_TALE: Final = one_hots(TALE_NAMES)
_IS_OPTION: Final = one_hots(_OPTIONS)
_NO_CARDS: Final = dict.fromkeys(KINDS, 0)
USUAL_GOAL: Final = 15.0
USUAL_MAIN_DECK: Final = 5.0
_MOST_REMEMBERED: Final = 4096

_USUAL_AMOUNT: Final = 3
_DEEDS: Final = {
    effects.GAIN: "gain",
    effects.STEAL: "steal",
    effects.LOSE: "lose",
    effects.STEAL_FROM_MAIN_DECK: "steal from the main deck",
    effects.EXTRA_TURN: "take an extra turn",
    effects.ADD_TO_MAIN_DECK: "add to the main deck",
    effects.LOOK: "look",
    effects.SWAP: "swap",
    effects.HAND_HOGWASH: "hand hogwash",
    effects.FLIP: "flip",
    effects.EXCLUDE: "exclude",
    effects.REVEAL: "reveal",
    effects.COPY: "copy",
}
_PARTIES: Final = {
    effects.ANOTHER: "another",
    effects.TWO: "two",
    effects.EACH_OTHER: "each other",
    effects.EVERYONE: "everyone",
    effects.LEADER: "the leader",
    effects.POOREST: "the poorest",
    effects.CONTESTANT: "the contestant",
}
_VERDICTS: Final = {effects.LIED: "lied", effects.CONTESTED: "contested"}
_TESTS: Final = (*KINDS, *_VERDICTS.values())
_OF_OTHERS: Final = 5  # the first deeds, which a rival can do too

OPTION_FEATURES: Final = (
    "exists",
    *_DEEDS.values(),
    *each("others", list(_DEEDS.values())[:_OF_OTHERS]),
    *each("names", _PARTIES.values()),
    *each("if", _TESTS),
    *each("unless", _TESTS),
    *each("per", KINDS),
)


class LiesEncoding(Encoding):
    pack: LiesPack

    def __init__(self, pack: LiesPack, players: int) -> None:
        super().__init__(pack, players)
        self._effects = [one for card in pack.characters.values() for one in card.effects]
        self._options = max(len(effect.options) for effect in self._effects)
        self._cast_features = lru_cache(_MOST_REMEMBERED)(self._features_of_cast)
        self._remembered: dict[object, Mapping[int, Move]] = {}

    def numbered(self, view: View, moves: Sequence[Move]) -> Mapping[int, Move]:
        if len(self._remembered) > _MOST_REMEMBERED:
            self._remembered.clear()
        self._check(view)
        assert isinstance(view, LiesView)
        key = view.seats[view.turn], view.tale, tuple(moves)
        if (found := self._remembered.get(key)) is None:
            found = self._remembered[key] = super().numbered(view, moves)
        return dict(found)

    def most_outcomes(self) -> int:
        return len(KINDS)

    def redraw(self, match: Match, seat: int, rng: Rng) -> dict[int, Move]:
        world = sample(self.pack, cast(LiesView, match.view(seat)), rng)
        cards = (note[3] for note in world.trail if note[0] in (trail.DRAWN, trail.EXCLUDED))
        past, others, told = LiesState(self.pack, match.seats), dict[int, Move](), 0
        for place, move in enumerate(cast(list[LiesMove], match.moves)):
            if move.seat == CHANCE and not past.burns and past.phase != phases.FLIP:
                others[place] = verbs.CARDS[next(cards)]
            told = place if move.verb == verbs.PLAYS else told
            past.advance(move)
        if world.phase == phases.CONTEST:
            aim = world.choices, world.targets
            others[told] = verbs.tell(world.turn, world.played, world.tale, aim)
        return others

    # Actions

    def _actions(self) -> Iterator[Action]:
        yield from (("pass",), ("contest",))
        rivals = range(1, self.players)
        groups = [group for size in range(3) for group in combinations(rivals, size)]
        for choices, copied, targets in product(self._choices(), range(self.players), groups):
            aim = _aim(choices, copied, targets)
            yield from (("play", card, "as", tale, *aim) for card in KINDS for tale in TALE_NAMES)
            yield "aim", *aim

    def _choices(self) -> list[Choices]:
        """Every combination of options, ordered so that a pack with more only adds to the end."""
        secrets = [card.effects[SECRET] for card in self.pack.characters.values()]
        if any(one.copies and one.has_choice for one in self._effects) and any(
            one.has_choice for one in secrets
        ):
            return [(), *product(_OPTIONS), *product(_OPTIONS, repeat=2)]
        return [(), *product(_OPTIONS[: self._options])] if self._options > 1 else [()]

    def _named(self, view: LiesView, moves: Sequence[LiesMove]) -> Iterator[Action]:
        effects = self.pack.characters[view.seats[view.turn]].effects
        for move in moves:
            if move.verb in (verbs.PASSES, verbs.CONTESTS):
                yield ("pass",) if move.is_pass else ("contest",)
                continue
            is_told = move.verb == verbs.PLAYS
            effect = effects[move.tale if is_told else KINDS.index(view.tale)]
            targets = [(target - move.seat) % self.players for target in move.targets]
            copied = targets.pop(0) if effect.chosen(move.choices).copies else 0
            what = ("play", KINDS[move.card], "as", KINDS[move.tale]) if is_told else ("aim",)
            yield *what, *_aim(move.choices, copied, sorted(targets))

    # Observations

    def _features(self) -> Iterator[str]:
        yield from each("phase", _PHASES) + each("tale", TALE_NAMES)
        yield from each("choice", _OPTIONS) + each("second choice", _OPTIONS)
        for pile in ("hand", "face down", "discarded", "reshuffled"):
            yield from each(pile, KINDS)
        yield from ("main deck", "main deck cap", "goal", "stake", "draw pile", "excluded")
        seats = each("seat", range(self.players))
        for seat in seats:
            yield from each(seat, ["crew", "teller", "waited on", "target", "copied"])
            yield from each(seat, ["extra turns", *each("holds", KINDS)])
        tales = [tale for seat in seats for tale in each(seat, TALE_NAMES)]
        for tale in tales:
            yield from each(tale, each("needs", KINDS))
        for option, tale in product(_OPTIONS[: self._options], tales):
            yield from each(f"{tale} option {option}", OPTION_FEATURES)

    def _observe(self, view: LiesView) -> Features:
        assert view.seat is not None
        first, second, *_ = *view.choices, None, None
        copies, hand = view.copies, view.hand
        values: list[Any] = [*_IS_PHASE.get(view.phase, _IS_PHASE[None]), *_IS_TALE[view.tale]]
        values += _IS_OPTION[first] + _IS_OPTION[second]
        values += map(hand.count, KINDS)
        values += _IS_KIND[view.face_down]
        counts = *view.discards.values(), *(view.reshuffled or _NO_CARDS).values()
        values += [count / copies for count in counts]
        values += view.main_deck / USUAL_MAIN_DECK, view.main_deck_cap / USUAL_MAIN_DECK
        values += view.goal / USUAL_GOAL, self.pack.numbers.stake / USUAL_MAIN_DECK
        values += view.draw_pile / (len(KINDS) * copies), view.excluded / copies
        targets = view.targets if view.copied is None else view.targets[1:]
        seats = *range(view.seat, self.players), *range(view.seat)
        for seat in seats:
            values += view.crew[seat] / view.goal, seat == view.turn, seat in view.waiting
            values += seat in targets, seat == view.copied, view.extra_turns.count(seat)
            values += _IS_KIND[view.known[seat]]
        position = np.fromiter(values, np.float32, len(values))
        characters = view.seats[view.seat :] + view.seats[: view.seat]
        return np.concatenate([position, self._cast_features(characters)])

    def _features_of_cast(self, characters: tuple[str, ...]) -> Features:
        cast = [cast_features(self.pack.characters[card], self._options) for card in characters]
        return np.concatenate([run for runs in zip(*cast, strict=True) for run in runs])


def cast_features(character: Character, options: int) -> list[Features]:
    """What its tales need, and then what each option of its tales does."""
    tales = character.effects
    needs = [one.needed * (one.needs == kind) for one in tales for kind in range(len(KINDS))]
    by_option = (
        [option_features(one.options[at] if at < len(one.options) else None) for one in tales]
        for at in range(options)
    )
    return [np.array(needs, np.float32), *map(np.concatenate, by_option)]


def _aim(choices: Choices, copied: int, targets: Sequence[int]) -> Action:
    choosing: Action = ("choosing", *choices) if choices else ()
    copying: Action = ("copying", copied) if copied else ()
    at: Action = ("at", *targets) if targets else ()
    return choosing + copying + at


@lru_cache(maxsize=1024)
def option_features(option: Option | None) -> Features:
    """Each step adds its size to what it does, and to any condition or count that it has.

    For those two, the size is negative if the step is against the teller.
    """
    sizes = dict.fromkeys(OPTION_FEATURES, 0.0) | {"exists": option is not None}
    for step in option.steps if option else ():
        if step.action not in _DEEDS:
            continue
        size = step.amount / step.per / _USUAL_AMOUNT if step.moves_crew else 1.0
        sizes["others " * (step.who != effects.TELLER) + _DEEDS[step.action]] += size
        if (step.action == effects.LOSE) == (step.who == effects.TELLER):
            size = -size
        for party in step.rivals():
            sizes[f"names {_PARTIES[party]}"] = 1.0
        if step.condition is not None:
            sizes[_condition_feature(step.condition)] += size
        if step.counted != NO_CARD:
            sizes[f"per {KINDS[step.counted]}"] += size
    return np.array(list(sizes.values()), np.float32)


def _condition_feature(condition: Condition) -> str:
    tested = _VERDICTS.get(condition.test) or KINDS[condition.kind]
    return f"{'if' if condition.wanted else 'unless'} {tested}"
