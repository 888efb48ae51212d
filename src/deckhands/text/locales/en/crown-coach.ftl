### Why the coach of The Sunken Crown advises a move. Each is a sentence without its capital and its
### full stop. $chance and $risk are percentages, such as "25%".

## Boons

crown-coach-keep = your boons will count for more at another moment
crown-coach-boon-add = it tips the roll, and the challenge is worth more than the boon
crown-coach-boon-reroll = a new roll may turn the challenge, which is worth more than the boon
crown-coach-boon-call-off = the challenge is going the wrong way, and this ends it
crown-coach-boon-ready = one more action now is worth more than the boon
crown-coach-boon-stow = it makes those points safe without spending an action
crown-coach-boon-take = it takes a card with no roll and no action
crown-coach-boon-look = you can then pick the best island, and see any yikes or sunset coming
crown-coach-set-back = it is not your fight, but to set back { $who } now is worth the boon
crown-coach-not-your-fight = it is not your fight, so keep your boons for one that is
crown-coach-winning = you are winning the roll

## Flipping, and stopping

crown-coach-seen = you have seen that { $card } is on top
crown-coach-seen-and-ahead = you have seen that { $card } is on top, and you lead by { $lead }
crown-coach-ahead = you lead by { $lead }, and the chance that the next flip ends the game is { $chance }
crown-coach-behind = you trail by { $gap }, and the chance that the next flip ends the game is { $chance }
# $first is whether an island is still to be chosen.
crown-coach-worth-the-risk = { $first ->
    [yes] another card is worth the risk: the chance of a yikes is { $chance }, and of losing to one { $risk }; unseen islands are all alike
   *[no] another card is worth the risk: the chance of a yikes is { $chance }, and of losing to one { $risk }
}
crown-coach-empty-hand = { $first ->
    [yes] your hand is empty: the chance of a yikes is { $chance }, and of losing to one { $risk }; unseen islands are all alike
   *[no] your hand is empty: the chance of a yikes is { $chance }, and of losing to one { $risk }
}
crown-coach-all-acted = every member has acted
crown-coach-cards-can-wait = every member has acted, and your cards can wait for a better use
crown-coach-keep-the-rest = the rest is of more use in your hand than in the boat
crown-coach-no-gain = no action would gain more than it risks
crown-coach-too-risky = { $points ->
    [one] you hold { $points } point, and there is a { $risk } chance of flipping a yikes that beats you
   *[other] you hold { $points } points, and there is a { $risk } chance of flipping a yikes that beats you
}

## Stowing and robbing

# $flips is at least 6.
crown-coach-dusk = a hand scores nothing, and the chance that the game ends within { $flips } flips is { $chance }
crown-coach-safe = { $points ->
    [one] in the boat, no robber or yikes can take its { $points } point
   *[other] in the boat, no robber or yikes can take its { $points } points
}
crown-coach-rob-hand = you win the roll { $chance } of the time, which takes a card worth { NUMBER($worth, minimumFractionDigits: 1) } on average
crown-coach-rob-carry = { $points ->
    [one] you win the roll { $chance } of the time, which takes { $points } point off { $who-whose } score
   *[other] you win the roll { $chance } of the time, which takes { $points } points off { $who-whose } score
}

## Hiring and equipping

crown-coach-decline = the cards that you would pay are worth more than this crew
crown-coach-pay = it leaves you the most useful hand
crown-coach-retire-with = { $card } goes safely to the boat with the old member
crown-coach-replace = the new member will bring in more than the hire costs
crown-coach-hire = { $turns ->
    [one] another member is another action each turn, and you can expect about { $turns } more turn
   *[other] another member is another action each turn, and you can expect about { $turns } more turns
}
crown-coach-equip = it takes no action, and once carried it scores { $value }
crown-coach-equip-draw = it takes no action, and once carried it scores { $value } and raises Draw
crown-coach-equip-skill = it takes no action, and once carried it scores { $value } and raises Skill
crown-coach-equip-both = it takes no action, and once carried it scores { $value } and raises Draw and Skill

## The three house rules that can be switched on

crown-coach-stop-to-stow = { $cards ->
    [one] stopping lets you stow { $cards } card, where nothing can take it
   *[other] stopping lets you stow { $cards } cards, where nothing can take them
}
crown-coach-lair = you win that fight { $chance } of the time, and the yikes and its hoard are worth { $points }
crown-coach-plunder = you win the roll { $chance } of the time, which puts cards worth { $points } in your boat

## Effects with several steps, and powers

crown-coach-boon = what it does now is worth more than keeping it
crown-coach-power = it helps now, and it comes back next turn
crown-coach-choice = of all that the effect allows, this gains you the most
