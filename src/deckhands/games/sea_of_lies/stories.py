"""Lines that a teller may add to a tale. They are ours, and change nothing."""

from typing import Final

STORIES: Final = {
    "feat": (
        "I arm-wrestled a kraken. All eight arms.",
        "I rowed us out of a hurricane with a soup ladle.",
        "I caught a cannonball and sent it back with a note.",
        "I once swam to the horizon. Twice.",
        "I stared down a shark until it apologised.",
        "I took a galleon alone, before breakfast.",
        "I held the mast up for three days with one hand.",
        "I tied a whirlpool in a reef knot.",
    ),
    "rumor": (
        "Someone here gets seasick in the bath.",
        "I hear that eyepatch is only for show.",
        "Someone has been watering the grog.",
        "I know who sends birthday cards to the navy.",
        "One of us buried the treasure and lost the map.",
        "They say that beard is glued on.",
        "Ask who was asleep when we hit the reef.",
        "Someone here pays their harbour fees. On time.",
    ),
    "secret": (
        "The figurehead whispers to me at night.",
        "I know what knocks on the hull at midnight.",
        "My shadow jumped ship in Tortuga.",
        "The old captain still walks the lower deck.",
        "There is one more of us at supper than at roll call.",
        "The fog follows me. I feed it.",
        "I drowned once. It did not suit me.",
        "My compass points at whoever goes overboard next.",
    ),
}
