"""In a wordier language than English, a printed card still shows all of its words."""

import random

import pytest
from support.languages import PSEUDO, REAL_LANGUAGES

from deckhands.games import GAMES
from deckhands.packs.loading import house_pack, pack_from
from deckhands.packs.printing import print_and_play, too_wordy

pytestmark = pytest.mark.slow

CUT_OFF = """parts => parts
  .filter((one) => one.scrollHeight > one.clientHeight + 1 || one.scrollWidth > one.clientWidth)
  .map((one) => one.textContent)"""


def wordy_pack():
    data, rng = house_pack(GAMES["sea-of-lies"]).data, random.Random(1)
    steps = ["the leader steals 2 per 2 discarded rumors", "gain 1", "swap hands if contested"]
    cards = [
        {**data["cards"][0], "id": f"c{at}", "name": "Bartholomew Blackwater", "min_players": 4}
        | {tale: " then ".join(rng.choices(steps, k=count)) for tale in ("feat", "rumor", "secret")}
        for at, count in enumerate([*range(1, 10)] * 8)
    ]
    return pack_from({**data, "cards": cards})


@pytest.mark.parametrize("language", [*REAL_LANGUAGES, PSEUDO])
def test_no_printed_word_is_cut_off(page, language):
    for pack in (*map(house_pack, GAMES.values()), wordy_pack()):
        assert not too_wordy(pack, language)
        page.set_content(print_and_play(pack, "letter", language).decode())
        page.evaluate("document.fonts.ready")
        assert page.locator(".page, article > div, footer span").evaluate_all(CUT_OFF) == []
