"""Builds the `GAME`, `PRESENTER` and `PACK_TOOLS` of The Sunken Crown, and sets up a match."""

from collections.abc import Mapping
from typing import Final

from deckhands.core.errors import SetupError
from deckhands.core.game import Game
from deckhands.games.pack_form import PackTools
from deckhands.games.presenter import Presenter
from deckhands.games.sunken_crown import card_text, narration, offers, pack_form, sampling
from deckhands.games.sunken_crown.cards import GAME_ID, PLAYER_COUNTS, CrownPack
from deckhands.games.sunken_crown.events import CrownEvent
from deckhands.games.sunken_crown.habits import habits
from deckhands.games.sunken_crown.near_misses import doubt_about
from deckhands.games.sunken_crown.rules import CrownState
from deckhands.games.sunken_crown.seeded_deal import seeded_chance
from deckhands.games.sunken_crown.view import CrownView
from deckhands.text.message import message


def set_up(
    pack: CrownPack, seats: tuple[str, ...], start: Mapping[str, object] | None
) -> CrownState:
    if start is not None:
        raise SetupError(message("crown-takes-no-start"))
    return CrownState(pack, seats)


GAME: Final[Game] = Game(
    id=GAME_ID,
    title="The Sunken Crown",
    role="captain",
    player_counts=PLAYER_COUNTS,
    usual_players=3,
    package="deckhands.games.sunken_crown",
    view_type=CrownView,
    event_base=CrownEvent,
    read_pack=CrownPack,
    faces=card_text.faces,
    set_up=set_up,
    sample=sampling.sample,
    glance=sampling.glance,
    seeded_chance=seeded_chance,
)
PRESENTER: Final = Presenter(
    blurb=message("crown-blurb"),
    score_unit=message("crown-score-unit"),
    role_word=message("crown-role-word"),
    options=("auto_pass", "auto_end"),
    goal=card_text.goal,
    offers=offers.offers,
    narrate=narration.narrate,
    duration=narration.duration,
    standings=narration.standings,
    honours=narration.honours,
    habits=habits,
    purse=offers.purse,
)
PACK_TOOLS: Final = PackTools(
    pack_form.FORM, pack_form.sketch, pack_form.recipe, pack_form.print_kit, doubt_about
)
