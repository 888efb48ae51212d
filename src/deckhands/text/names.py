"""The names of our own cards in each language. Any other name stays as its owner wrote it."""

from collections.abc import Collection
from functools import lru_cache

from deckhands.text.languages import language_folders
from deckhands.text.message import Message, Text, message
from deckhands.text.user_text import as_read, short_name


def game_title(game: str) -> Message:
    return message(f"{game}-title")


def pack_name(game: str, name: str) -> Text:
    unnamed = message("pack-unnamed")
    return unnamed if name == str(unnamed) else _ours_or_theirs(f"{game}-house-pack", name)


def card_name(game: str, card_id: str, name: str) -> Text:
    return _ours_or_theirs(f"{game}-card-{card_id}", name)


def role_name(game: str, card_id: str, name: str) -> Text:
    """A character's or captain's short name, as it reads in mid-sentence."""
    return _ours_or_theirs(f"{game}-role-{card_id}", short_name(name))


def seat_name(role: Text, english: str, others: Collection[str]) -> Text:
    """A seat that English calls after its role is called after it in every language."""
    if isinstance(role, str):
        return english
    stem, _, number = english.rpartition(" ")
    if stem == str(role) and number.isdecimal():
        return message("grammar-numbered", name=role, number=number)
    if english != str(role):
        return english
    taken = set(map(as_read, others))
    if any(as_read(role.worded(language)) in taken for language in language_folders()):
        return message("grammar-numbered", name=role, number="2")
    return role


def words_for_you() -> list[str]:
    """Nobody can go by one of these."""
    return [message("grammar-you").worded(language) for language in language_folders()]


@lru_cache(maxsize=4096)
def _ours_or_theirs(message_id: str, name: str) -> Text:
    """An owner who starts from our pack keeps the translation of each name that they leave."""
    from deckhands.text.catalogues import has_message

    is_ours = has_message(message_id) and str(message(message_id)) == name
    return message(message_id) if is_ours else name
