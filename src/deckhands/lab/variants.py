"""Makes a changed version of a pack for `--set`, and lists how two versions differ."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from deckhands.core.errors import SetupError
from deckhands.core.faces import Face, FaceLine
from deckhands.core.pack import Pack
from deckhands.core.problems import PackError
from deckhands.games import GAMES, PACK_TOOLS
from deckhands.games.typed_text import slug
from deckhands.packs.drafts import draft_of
from deckhands.packs.loading import read_draft
from deckhands.text.english import listed
from deckhands.text.grammar import as_sentence, sentences
from deckhands.text.message import Message, Text, message
from deckhands.text.user_text import clipped, did_you_mean, printable, quoted

_LONGEST_NAME = 60
_SUMMARY = "summary"


class _Part(NamedTuple):
    label: Text
    text: Text


def changed(pack: Pack, changes: Sequence[str]) -> Pack:
    """Each change is RULE=NUMBER or CARD.FIELD=VALUE, with the value as a spreadsheet has it."""
    form, draft = PACK_TOOLS[pack.game].form, draft_of(pack.data)
    cards = {card["id"]: card for card in draft.cards}
    for change in changes:
        name, equals, value = printable(change).partition("=")
        card, dot, field = name.strip().lower().rpartition(".")
        if not equals or not value.strip():
            raise SetupError(f"{quoted(change)} is not RULE=NUMBER or CARD.FIELD=VALUE")
        field = field.replace("-", "_")
        if dot:
            fields = [column.key for column in form.columns if column.key != "id"]
            field = next((one.key for one in form.columns if field in one.aliases), field)
            cards[_card_called(card, cards)][_known("field", field, fields)] = value
        else:
            draft.rules[_known("rule", field, [one.key for one in form.numbers])] = value
    name = clipped(printable(", ".join(changes)), _LONGEST_NAME)
    reading = read_draft(replace(draft, name=name))
    if reading.pack is None:
        raise PackError(reading.problems, "with the change: ")
    return reading.pack


def card_texts(pack: Pack) -> dict[str, Text]:
    """What each card says, by id."""
    return {card: sentences(*map(_labelled, face.lines)) for card, face in faces(pack).items()}


def _labelled(line: FaceLine) -> Text:
    return message("lab-card-line", label=line.label, text=line.text) if line.label else line.text


def changed_cards(one: Pack, other: Pack) -> list[str]:
    before, after = faces(one), faces(other)
    return [card for card in after if card in before and _says(before[card]) != _says(after[card])]


def new_cards(one: Pack, other: Pack) -> list[str]:
    before = faces(one)
    return [card for card in faces(other) if card not in before]


def is_lightly_changed(one: Pack, other: Pack) -> bool:
    """Whether a card has changed or is new, and at least half of each pack's cards are the same."""
    touched, cards = len(changed_cards(one, other)) + len(new_cards(one, other)), len(faces(other))
    return touched > 0 and 2 * (cards - touched) >= max(cards, len(faces(one)))


def changed_text(before: Face | None, after: Face) -> tuple[Text, Text]:
    """What a card said and what it says, without the parts that are the same."""
    old, new = _sentences(before) if before else [], _sentences(after)
    same = set(map(str, old)) & set(map(str, new))
    was, now = (sentences(*(one for one in own if str(one) not in same)) for own in (old, new))
    return was, now


def _sentences(face: Face) -> list[Text]:
    return [as_sentence(text) for text in (face.summary, *map(_labelled, face.lines))]


def differences(one: Pack, other: Pack, but: Collection[str] = ()) -> Iterator[Message]:
    ours, theirs = one.changed_numbers(), other.changed_numbers()
    for number in PACK_TOOLS[one.game].form.numbers:
        was, now = (own.get(number.key, (0, number.usual))[1] for own in (ours, theirs))
        if was != now:
            yield message("lab-change", what=number.label, before=str(was), after=str(now))
    before, after = faces(one), faces(other)
    for card in after:
        if card in before and card not in but:
            yield from _card_differences(before[card], after[card])
    yield from (
        message("lab-change-left-out", name=before[card].name)
        for card in before
        if card not in after
    )
    yield from (
        message("lab-change-new", name=after[card].name)
        for card in new_cards(one, other)
        if card not in but
    )


def _card_differences(before: Face, after: Face) -> Iterator[Message]:
    old, said = _parts(before), _says(before)
    for key, new in _parts(after).items():
        if said.get(key) != str(new.text):
            what = (after.name, new.label) if new.label else after.name
            was = old[key].text if key in old else ""
            yield message("lab-change", what=what, before=was, after=new.text)


def faces(pack: Pack) -> dict[str, Face]:
    return {face.id: face for face in GAMES[pack.game].faces(pack, False)}


def _parts(face: Face) -> dict[str, _Part]:
    return {_SUMMARY: _Part("", face.summary)} | {
        str(line.label): _Part(line.label, message("lab-change-text", text=line.text))
        for line in face.lines
    }


def _says(face: Face) -> dict[str, str]:
    """In English, since two different messages can say the same."""
    return {key: str(part.text) for key, part in _parts(face).items()}


def _card_called(typed: str, cards: dict[str, dict[str, str]]) -> str:
    """A card's id, given its id, its name, or some words that are in no other card's name."""
    if typed in cards:
        return typed
    names = {card: f"-{slug(cells.get('name', ''))}-" for card, cells in cards.items()}
    wanted = f"-{slug(typed)}-"
    fitting = [card for card, name in names.items() if name == wanted] or [
        card for card, name in names.items() if wanted in name
    ]
    if len(fitting) > 1:
        choices = clipped(listed(fitting, "or"), 300)
        raise SetupError(f"{quoted(typed)} could be several cards: give the id {choices}")
    return fitting[0] if fitting else _known("card", typed, list(cards))


def _known(what: str, name: str, known: list[str]) -> str:
    if name not in known:
        hint = did_you_mean(name, known) or f" (there are {clipped(listed(known), 300)})"
        raise SetupError(f"there is no {what} {quoted(name)} to set{hint}")
    return name
