### What the cards of The Sunken Crown say.

## Kinds of card, in mid-sentence

crown-card-kind-captain = captain
crown-card-kind-crew = crew
crown-card-kind-carry = carry
crown-card-kind-boon = boon
crown-card-kind-yikes = yikes
crown-card-kind-sunset = sunset
# $copies is never 1.
crown-card-copies = { $kind }, { $copies } copies

## A card's figures, in mid-sentence

crown-card-captain = Draw { $draw }, Skill { $skill }
crown-card-crew = cost { $cost }, Draw { $draw }, Skill { $skill }
crown-card-sunset = ends a day
# These three are listed with commas. On a carry card, $draw and $skill have a sign: "+2".
crown-card-value = value { $value }
crown-card-draw = Draw { $draw }
crown-card-skill = Skill { $skill }
crown-card-description = { $card }: { $numbers }.
# $effect is one of the sentences below.
crown-card-boon = { $numbers }. { $effect }

## What a boon does

crown-card-add = In a challenge, add { $amount } to either side.
crown-card-reroll = In a challenge, roll either die again.
crown-card-call-off = Call off a challenge: nobody wins it.
crown-card-ready = On your turn, give a spent member another action.
crown-card-stow = Put another card from your hand into your boat.
crown-card-take = Take a random card from a rival's hand.
crown-card-look = See the top card of every island.
