### The editor's menus for building a Sea of Lies effect. A step is a row of menus:
### what happens | to whom | how many | counted how | on what condition

## Steps with a second menu, for the party. Put a preposition in whichever of the two reads better.
## No two steps may have the same words, since the editor groups them by their words.

effect-menu-step-gain = Gain crew
effect-menu-party-gain = { CAP($party) }
effect-menu-step-lose = Lose crew
effect-menu-party-lose = { CAP($party) }
effect-menu-step-steal = Steal crew from
effect-menu-party-steal = { CAP($party) }
effect-menu-step-give = Give crew to
effect-menu-party-give = { CAP($party) }
effect-menu-step-turn = An extra turn for
effect-menu-party-turn = { CAP($party) }
effect-menu-step-look = Look at the card of
effect-menu-party-look = { CAP($party) }
# The rival's card is replaced by a Hogwash from the discards.
effect-menu-step-hand = Hand a Hogwash to
effect-menu-party-hand = { CAP($party) }
effect-menu-step-swap = Swap cards with
effect-menu-party-swap = { CAP($party) }

## Each $party

effect-menu-you = you
effect-menu-rival = a rival
effect-menu-two-rivals = two rivals
effect-menu-every-rival = every rival
effect-menu-leader = the leading rival
effect-menu-poorest = the poorest rival
effect-menu-contestant = whoever contested
effect-menu-everyone = everyone
effect-menu-main-deck = the Main Deck

## Steps with no party

# The next menu is how many crew.
effect-menu-add = Add to the Main Deck
effect-menu-flip = Flip a card
effect-menu-exclude = Exclude a card
effect-menu-reveal = Reveal an excluded card
effect-menu-copy = Copy a Creepy Secret
effect-menu-nothing = Do nothing
effect-menu-by-hand = Something else, by hand

## When the tale can be told

effect-menu-never = Never
effect-menu-needs = With { $card-a } in the discards

## How the amount is counted. $cards is a kind of card, as it reads after $count.

effect-menu-per = { $count ->
    [one] Per discarded { $cards }
   *[other] Per { $count } discarded { $cards }
}

## Conditions

effect-menu-if-lie = If it was a lie
effect-menu-if-truth = If it was the truth
effect-menu-if-contested = If contested
effect-menu-unless-contested = Unless contested
effect-menu-flip-if = If the flip is { $card-a }
effect-menu-flip-unless = Unless the flip is { $card-a }
