### What the owner of a pack of The Sunken Crown reads.

## The editor's fields. In English, these are also headings that a spreadsheet may have.

crown-pack-kind = Kind
crown-pack-copies = Copies
crown-pack-value = Value or cost
crown-pack-draw = Draw
crown-pack-skill = Skill
crown-pack-effect = Effect
crown-pack-change-hint = On a carry card, the change that it makes, such as -1.

## The numbers of the rules

crown-pack-islands = Islands
crown-pack-sunsets = Sunsets that end the game
crown-pack-platoon = Members in a platoon
crown-pack-die = Sides of the die
crown-pack-yikes-takes = Cards that a yikes takes
crown-pack-yikes-bonus = Bonus for the most yikes

## The menu of a boon's effects

crown-pack-menu-add = Add to a roll
crown-pack-menu-reroll = Reroll a die
crown-pack-menu-call-off = Call off a challenge
crown-pack-menu-ready = Ready members
crown-pack-menu-stow = Stow cards
crown-pack-menu-take = Take cards from a hand
crown-pack-menu-look = Look at islands
crown-pack-menu-subtract = Subtract from a roll
crown-pack-menu-flip = Flip more cards
crown-pack-menu-swap = Swap the tops of two islands
crown-pack-menu-tire = Make rivals' members spent next turn
crown-pack-menu-discard = Discard cards
crown-pack-menu-nothing = Nothing
crown-pack-menu-by-hand = Something else, by hand
# The menu beside that one: whose roll or hand, or which islands.
crown-pack-menu-roll = { $whom ->
    [all] Both
    [own] Yours
    [rival] A rival's
    [opposing] The one against you
    [attacker] The attacker's
    [defender] The defender's
   *[any] Either
}
crown-pack-menu-hand = { $whom ->
    [own] You
    [all] Each rival
    [leader] The leader
   *[rival] A rival
}
crown-pack-menu-islands = { $whom ->
    [all] All of them
   *[any] Some of them
}

## Problems. Each follows the name of the field that it is about.

crown-pack-few-sunsets = a game needs { $needed } sunset cards to end, not { $count }
crown-pack-few-captains = a game needs { $needed } different captains, not { $count }
crown-pack-too-many-cards = the islands hold at most { $most } cards, not { $count }
crown-pack-too-many-crew = a platoon of { $platoon } allows at most { $most } different crew cards, not { $count }

## Remarks, which follow a field's name too

crown-pack-empty-islands = is more than the { $cards } cards to deal, so some start empty
crown-pack-no-copies = is 0, so this card is never dealt
crown-pack-one-captain = { $copies } is played as 1, since every seat has a different captain
crown-pack-least-draw = { $draw } is played as 1, since Draw is never less than that
crown-pack-least-skill = { $skill } is played as 0, since Skill is never less than that
crown-pack-never-paid = can never be paid: all carry cards and boons together are worth { $worth }
crown-pack-adds-nothing = a step has the number 0, which changes nothing

## What else is needed to play on paper, in a list after "You also need"

crown-pack-kit-die = a die with { $sides } sides
crown-pack-kit-boats = a saucer for each player's boat

## The three house rules that can be switched on

crown-pack-stop-to-stow = Stop to stow
crown-pack-stop-to-stow-about = If you choose to stop exploring, each flip that you did not use lets you stow a hand card.
crown-pack-lairs = Lairs
crown-pack-lairs-about = A yikes that wins stays on its island with what it took. To explore there is to fight it.
crown-pack-plunder = Plunder
crown-pack-plunder-about = You rob one of a rival's members. Win, and that member's carry card and the rival's whole hand go to your boat.

## Mistakes in an effect. It is typed in English, so keep the words in quotes as they are.

# It follows effect-unknown-steps, when there is no correction to suggest.
crown-pack-steps-read-like = Use the editor's menus, or write steps like "stow two cards" or "add 2 to a roll". For any other, write "by hand:" and then your own words, but bots ignore such a step
crown-pack-unknown-trigger = { $phrase } is not a known trigger
crown-pack-known-triggers = { $kind ->
    [boon] A boon needs none, but it can begin with
   *[other] A power on this card begins with
} { $triggers }
crown-pack-two-triggers = a card has one trigger at most, which comes before all of its steps
crown-pack-not-any-time = these steps have a moment of their own, so leave out "at any time"
crown-pack-unclear-may = it is not clear how much "you may" covers: write the steps, and then "; or do nothing"
crown-pack-needs-trigger = a power must say when it happens: begin it with "once a turn:" or another of the When menu's triggers, in place of any "on your turn" or "in a challenge". A lasting change goes in the Draw or Skill field
crown-pack-boon-with-trigger = a boon is played from the hand, so it can only be limited to "on your turn", "in a challenge", "when you explore", "when you rob" or "when you defend"
crown-pack-never-hired = only crew are hired, so "when hired" would never happen
crown-pack-takes-no-effect = a { $kind } card has no effect of its own
crown-pack-wrong-moment = { $rolls ->
    [yes] there is no challenge at that moment: an effect that changes one
   *[no] no explore is under way at that moment: an effect that flips more cards
} begins with { $triggers }
crown-pack-flips-in-challenge = a challenge ends the explore, so the same steps cannot both change one and flip more cards
crown-pack-none-at-all = a number of cards, members or islands must be at least 1
# $why is one of the next four. A correction is offered after it.
crown-pack-near-miss = { $phrase } cannot be played as it stands: { $why }
crown-pack-near-leader = the nearest is "the leader", the rival with the most points
crown-pack-near-challenge = the nearest counts every challenge, against a rival or a yikes
crown-pack-near-defend = the nearest is "when you defend", which also counts against a yikes
crown-pack-near-discard = a player chooses their own discards, and only rivals discard at random
crown-pack-draw-field = { $phrase } is not a step: { $kind ->
    [boon] a boon has no Draw, but it can "flip 1 more card"
   *[other] put that number in this card's Draw field
}
crown-pack-draw-is-flip = { $phrase } could mean two things. It is played as more flips on your own explore, and puts no card straight into your hand. For more flips, write "flip"
crown-pack-bots-ignore-many = Bots treat the by-hand effects of { $count } cards as doing nothing.
