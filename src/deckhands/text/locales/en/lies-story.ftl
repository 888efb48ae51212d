### What a teller may say aloud. Write jokes of your own, of 140 letters at most, that suit any gender.

## Boasts, for a Great Feat

lies-story-feat-1 = I arm-wrestled a kraken. All eight arms.
lies-story-feat-2 = I rowed us out of a hurricane with a soup ladle.
lies-story-feat-3 = I caught a cannonball and sent it back with a note.
lies-story-feat-4 = I once swam to the horizon. Twice.
lies-story-feat-5 = I stared down a shark until it apologised.
lies-story-feat-6 = I took a galleon alone, before breakfast.
lies-story-feat-7 = I held the mast up for three days with one hand.
lies-story-feat-8 = I tied a whirlpool in a reef knot.

## Gossip, for a Foul Rumor

lies-story-rumor-1 = Someone here gets seasick in the bath.
lies-story-rumor-2 = I hear that eyepatch is only for show.
lies-story-rumor-3 = Someone has been watering the grog.
lies-story-rumor-4 = I know who sends birthday cards to the navy.
lies-story-rumor-5 = One of us buried the treasure and lost the map.
lies-story-rumor-6 = They say that beard is glued on.
lies-story-rumor-7 = Ask who was asleep when we hit the reef.
lies-story-rumor-8 = Someone here pays their harbour fees. On time.

## Chills, for a Creepy Secret

lies-story-secret-1 = The figurehead whispers to me at night.
lies-story-secret-2 = I know what knocks on the hull at midnight.
lies-story-secret-3 = My shadow jumped ship in Tortuga.
lies-story-secret-4 = The old captain still walks the lower deck.
lies-story-secret-5 = There is one more of us at supper than at roll call.
lies-story-secret-6 = The fog follows me. I feed it.
lies-story-secret-7 = I drowned once. It did not suit me.
lies-story-secret-8 = My compass points at whoever goes overboard next.

## For a card that is done by hand

lies-story-by-hand = I am a bot, so I do nothing by hand.
