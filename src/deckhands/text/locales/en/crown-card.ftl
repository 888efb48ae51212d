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
crown-card-value = worth { $value }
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

## The steps of any other effect, in mid-sentence. $whom is whose roll or hand it is: `own`, `rival`,
## `all`, `leader`, `opposing` (the side against one's own), `attacker`, `defender` or `any`.

crown-card-step-add = add { $amount } to { $whom ->
    [own] your
    [rival] a rival's
    [opposing] the opposing
    [attacker] the attacker's
    [defender] the defender's
   *[any] either
} roll
crown-card-step-subtract = subtract { $amount } from { $whom ->
    [own] your
    [rival] a rival's
    [opposing] the opposing
    [attacker] the attacker's
    [defender] the defender's
   *[any] either
} roll
crown-card-step-reroll = reroll { $whom ->
    [all] both dice
    [own] your die
    [rival] a rival's die
    [opposing] the opposing die
    [attacker] the attacker's die
    [defender] the defender's die
   *[any] either die
}
crown-card-step-call-off = call off the challenge
crown-card-step-ready = { $amount ->
    [1] ready a member
   *[other] ready { $amount } members
}
crown-card-step-tire = { $amount ->
    [1] a rival's member is spent next turn
   *[other] { $amount } of your rivals' members are spent next turn
}
crown-card-step-stow = { $amount ->
    [1] stow a card
   *[other] stow up to { $amount } cards
}
crown-card-step-take = take { $amount ->
    [1] a random card
   *[other] { $amount } random cards
} from { $whom ->
    [all] each rival
    [leader] the leader
   *[rival] a rival
}
crown-card-step-discard = { $whom ->
    [own] discard
    [all] each rival discards
    [leader] the leader discards
   *[rival] a rival discards
} { $amount ->
    [1] a card
   *[other] { $amount } cards
}{ $whom ->
    [own] { "" }
   *[other] { " " }at random
}
# $exploring is `yes` after "when you explore".
crown-card-step-flip = { $amount ->
    [1] flip one more card
   *[other] flip up to { $amount } more cards
}{ $exploring ->
    [yes] { "" }
   *[no] { " " }on this explore
}
crown-card-step-look = { $whom ->
    [all] look at the islands
   *[any] { $amount ->
        [1] look at one island
       *[other] look at { $amount } islands
    }
}
crown-card-step-swap = swap the top cards of two islands
crown-card-step-by-hand = by hand: { $text }
crown-card-step-nothing = do nothing

## Joining steps

crown-card-then = { $first }, then { $then }
crown-card-or = { $first }; or { $then }
crown-card-either = either { $sides }
crown-card-may = you may { $step }
crown-card-when = { $when }, { $effect }
crown-card-sentence = { CAP($effect) }.

## What sets off a power, in mid-sentence

crown-card-when-you-explore = when you explore
crown-card-when-you-rob = when you rob
crown-card-when-you-defend = when you defend
crown-card-when-you-win = when you win a challenge
crown-card-when-you-lose = when you lose a challenge
crown-card-when-hired = when hired
crown-card-when-your-turn-begins = when your turn begins
crown-card-once-a-turn = once a turn
crown-card-on-your-turn = on your turn
crown-card-in-a-challenge = in a challenge

## Where a card is moved from or to by hand, in mid-sentence. $number is a place or an island.

crown-card-pile-hand = { $who-whose } hand
crown-card-pile-boat = { $who-whose } boat
crown-card-pile-member = { $who-whose } member { $number }
crown-card-pile-lair = the hoard on island { $number }
crown-card-pile-centre = the centre
crown-card-pile-discards = the discards
