"""Each device at a table reads in its own language."""

import random
import re

import msgspec
import pytest
from support.languages import PSEUDO, REAL_LANGUAGES, plain_words, texts_in
from support.scenes import lies
from support.tables import NAMES, Party, at, play_to_the_end

from deckhands.games import GAMES
from deckhands.protocol import commands
from deckhands.protocol.messages import Cards, MatchBegan, Update

WORDS = {
    *("text", "label", "question", "detail", "stakes", "barred", "status", "story", "stories"),
    *("title", "blurb", "goal", "score_unit", "role_word", "levels", "pack", "notices", "trouble"),
    *("name", "summary", "effect"),
}


def evening(game, languages, seed):
    party = Party(*NAMES[: len(languages)], seed=seed, game=game, seats=5, bots=("easy",))
    for device, language in zip(party, languages, strict=True):
        device.language, device.frames = language, []
        device.drop()
        device.connect()
    party.devices[0].start()
    party.wait(61)  # so that someone's time runs out
    for device in party:
        device.do(commands.React, device.person, "ouch")
    play_to_the_end(party, random.Random(seed))
    return party


def without_words(value):
    if isinstance(value, dict):
        hidden = {*WORDS, "rules", "options"}
        return {key: without_words(one) for key, one in value.items() if key not in hidden}
    return list(map(without_words, value)) if isinstance(value, list | tuple) else value


@pytest.mark.parametrize("game", GAMES)
def test_no_word_of_a_whole_match_misses_the_catalogues(game):
    for device in evening(game, [PSEUDO] * 3, 1):
        assert {Cards, Update} <= set(map(type, device.frames))
        shown = "\n".join(texts_in(device.frames, WORDS))
        assert plain_words(shown, NAMES) == []


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("language", [one for one in REAL_LANGUAGES if one != "en"])
def test_a_language_changes_the_words_and_nothing_else(game, language):
    english, other = (evening(game, [one, "en"], 2).devices[0].frames for one in ("en", language))
    assert without_words(msgspec.to_builtins(english)) == without_words(msgspec.to_builtins(other))
    assert not re.search(r"\b(you|your|with|from)\b", " ".join(texts_in(other, WORDS)), re.I)


def test_a_stock_line_is_told_in_each_language_and_a_players_own_as_it_is():
    party = at(lies().play("card rumor"), "0 1 2")
    ann, bob, cy = party
    ann.language = cy.language = "pt-BR"
    tab = ann.tab()
    tab.language, tab.frames = "pt-BR", []
    tab.drop()
    lines = [one.latest(MatchBegan).cards.stories["rumor"][2] for one in (tab.connect(), bob)]
    ann.play(next(one.move for one in ann.update.offers if one.move), story=lines[0])
    assert (cy.update.story, bob.update.story) == tuple(lines)
    assert lines[0] != lines[1]
    party.restart()
    assert (cy.update.story, bob.update.story) == tuple(lines)

    ann, bob, _ = at(lies().play("card rumor"), "0 1 2")
    ann.play(next(one.move for one in ann.update.offers if one.move), story="Juro que vi.")
    assert bob.update.story == "Juro que vi."


def test_nobody_can_pass_for_you_or_for_a_bot_in_any_language():
    party = at(lies("parrot pillager gambler"), "easy 0 1")
    ann, bob = party
    bob.language = "pt-BR"
    ann.do(commands.EditPerson, ann.person, name="o papagaio")
    bob.do(commands.EditPerson, bob.person, name="Você")
    assert [one.name for one in bob.table.players] == ["O Papagaio 2", "o papagaio", "Você 2"]
