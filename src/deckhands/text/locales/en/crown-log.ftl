### The log of The Sunken Crown. $who is a seat, and $card is a card's name.

## A member of a platoon, in mid-sentence

crown-log-captain = { $who-whose } captain
crown-log-member = { $who-whose } { $card }

## Turns

# $rolls and $scores are lists of crown-log-seat-number.
crown-log-roll-off = Rolls for the first turn: { $rolls }.
crown-log-roll-off-again = Those tied roll again: { $rolls }.
crown-log-standings = Points: { $scores }.
crown-log-seat-number = { $who } { $number }
crown-log-turn = { CAP($who-whose) } turn.
crown-log-tide = The tide has turned: a card must be flipped.

## Exploring

# Where a member acts, $who is the seat itself for its captain, and otherwise crown-log-member.
crown-log-explores = { $who-person ->
    [you] You explore island { $island }.
   *[other] { CAP($who) } explores island { $island }.
}
# $numbers are the figures on the card: "Skill 4".
crown-log-yikes = Yikes! { $card } ({ $numbers }).
crown-log-finds = { $who-person ->
    [you] You find
   *[other] { CAP($who) } finds
} { $card }, { $kind ->
    [crew] for hire at { $value }.
   *[other] worth { $value }.
}
crown-log-stops = { $who-person ->
    [you] You stop.
   *[other] { CAP($who) } stops.
}
crown-log-sunset = Sunset { $sunsets } of { $last }!

## Hiring, stowing and equipping

crown-log-not-hired = { CAP($card) } is not hired, and waits in the centre.
crown-log-costs-too-much = { CAP($card) } costs too much, and waits in the centre.
crown-log-hires = { $who-person ->
    [you] You hire { $card }.
   *[other] { CAP($who) } hires { $card }.
}
crown-log-pays = { $who-person ->
    [you] You pay with { $card } ({ $value }).
   *[other] { CAP($who) } pays with { $card } ({ $value }).
}
crown-log-joins = { CAP($card) } joins { $who-whose } platoon.
crown-log-retires = { CAP($card) } retires to the boat.
crown-log-retires-with = { CAP($card) } retires to the boat with { $carry }.
crown-log-stows = { $who-person ->
    [you] You stow { $card } (+{ $points }).
   *[other] { CAP($who) } stows { $card } (+{ $points }).
}
# $member is crown-log-captain or crown-log-member.
crown-log-carries = { CAP($member) } now carries { $card }.
crown-log-carries-instead = { CAP($member) } now carries { $card } instead of { $returned }.

## Challenges

crown-log-raids-hand = { $who-person ->
    [you] You raid { $victim } for a card!
   *[other] { CAP($who) } raids { $victim } for a card!
}
crown-log-raids-carry = { $who-person ->
    [you] You raid { $victim } for { $card }!
   *[other] { CAP($who) } raids { $victim } for { $card }!
}
# $sum is one of the two sums below.
crown-log-rolls = { $who-person ->
    [you] You roll { $sum }.
   *[other] { CAP($who) } rolls { $sum }.
}
crown-log-yikes-rolls = The yikes rolls { $sum }.
crown-log-sum = { $die } + { $skill } Skill = { $total }
# $boons is how much they add, not how many they are.
crown-log-sum-with-boons = { $die } + { $skill } Skill + { $boons } boons = { $total }
crown-log-passes = { $who-person ->
    [you] You pass.
    [many] { CAP($who) } pass.
   *[other] { CAP($who) } passes.
}
crown-log-robber-wins = { $who-person ->
    [you] You win, { $attack } to { $defence }.
   *[other] { CAP($who) } wins, { $attack } to { $defence }.
}
crown-log-yikes-wins = The yikes wins, { $attack } to { $defence }.
crown-log-raid-fails = { $who-person ->
    [you] You fight off the raid, { $defence } to { $attack }.
   *[other] { CAP($who) } fights off the raid, { $defence } to { $attack }.
}
crown-log-raid-ties = { $who-person ->
    [you] You fight off the raid, on a tie.
   *[other] { CAP($who) } fights off the raid, on a tie.
}
crown-log-yikes-beaten = { CAP($card) } is beaten, { $defence } to { $attack }, and goes to { $who-whose } boat (+{ $points }).
crown-log-yikes-ties = { CAP($card) } is beaten, on a tie, and goes to { $who-whose } boat (+{ $points }).
crown-log-bonus = { $who-person ->
    [you] You hold the most yikes: +{ $bonus } while it lasts.
    [many] { CAP($who) } hold the most yikes: +{ $bonus } while it lasts.
   *[other] { CAP($who) } holds the most yikes: +{ $bonus } while it lasts.
}
crown-log-takes = { $who-person ->
    [you] You take { $card } from { $victim }.
   *[other] { CAP($who) } takes { $card } from { $victim }.
}
crown-log-yikes-takes = The yikes takes { $card } from { $victim }.
crown-log-nothing-to-take = But there is nothing to take.

## Boons

crown-log-plays = { $who-person ->
    [you] You play { $card }.
   *[other] { CAP($who) } plays { $card }.
}
crown-log-adds-to-attacker = { $who-person ->
    [you] You play { $card }: +{ $amount } to the attacker.
   *[other] { CAP($who) } plays { $card }: +{ $amount } to the attacker.
}
crown-log-adds-to-defender = { $who-person ->
    [you] You play { $card }: +{ $amount } to the defender.
   *[other] { CAP($who) } plays { $card }: +{ $amount } to the defender.
}
crown-log-rerolls-attacker = { $who-person ->
    [you] You play { $card }: the attacker rolls again.
   *[other] { CAP($who) } plays { $card }: the attacker rolls again.
}
crown-log-rerolls-defender = { $who-person ->
    [you] You play { $card }: the defender rolls again.
   *[other] { CAP($who) } plays { $card }: the defender rolls again.
}
crown-log-calls-off = { $who-person ->
    [you] You play { $card }: the challenge is off.
   *[other] { CAP($who) } plays { $card }: the challenge is off.
}
crown-log-readies = { $who-person ->
    [you] You play { $card }: { $member } is ready again.
   *[other] { CAP($who) } plays { $card }: { $member } is ready again.
}
crown-log-looks = { $who-person ->
    [you] You look at the islands.
   *[other] { CAP($who) } looks at the islands.
}
# $tops is a list of the next message.
crown-log-sees = { $who-person ->
    [you] You look at the islands: { $tops }.
   *[other] { CAP($who) } looks at the islands: { $tops }.
}
crown-log-top = { $card } on { $island }

## The end

crown-log-wins = { $who-person ->
    [you] { $points ->
        [one] You win with { $points } point!
       *[other] You win with { $points } points!
    }
    [many] { $points ->
        [one] { CAP($who) } win with { $points } point each!
       *[other] { CAP($who) } win with { $points } points each!
    }
   *[other] { $points ->
        [one] { CAP($who) } wins with { $points } point!
       *[other] { CAP($who) } wins with { $points } points!
    }
}

## Honours, each with how often its deed was done

crown-log-honour-explorer = Keenest explorer
crown-log-honour-explorer-deeds = { $times ->
    [one] { $times } card flipped
   *[other] { $times } cards flipped
}
crown-log-honour-slayer = Monster slayer
crown-log-honour-slayer-deeds = { $times } yikes beaten
crown-log-honour-thief = Lightest fingers
crown-log-honour-thief-deeds = { $times ->
    [one] { $times } card stolen
   *[other] { $times } cards stolen
}
crown-log-honour-victim = Worst luck
crown-log-honour-victim-deeds = { $times ->
    [one] { $times } card lost
   *[other] { $times } cards lost
}

## The three house rules that can be switched on. $cards is a list of names, or else a count.

crown-log-may-stow = { $who-person ->
    [you] You may stow up to { $cards }.
   *[other] { CAP($who) } may stow up to { $cards }.
}
crown-log-lair = Island { $island } is now the lair of { $card }.
crown-log-enters-lair = { $who-person ->
    [you] You take on the lair of { $card } on island { $island }!
   *[other] { CAP($who) } takes on the lair of { $card } on island { $island }!
}
crown-log-hoard = { $who-person ->
    [you] You take the hoard: { $cards }.
   *[other] { CAP($who) } takes the hoard: { $cards }.
}
crown-log-island-opens = Island { $island } is open again.
crown-log-lairs-washed-away = The tide washes every lair and hoard away.
crown-log-raids-all = { $who-person ->
    [you] You raid { $victim } for all the loot!
   *[other] { CAP($who) } raids { $victim } for all the loot!
}
crown-log-plunders = { $who-person ->
    [you] You sail off with { $cards } (+{ $points }).
   *[other] { CAP($who) } sails off with { $cards } (+{ $points }).
}

## Effects with several steps, and powers

crown-log-power = { $who-person ->
    [you] You use the power of { $card }.
   *[other] { CAP($who) } uses the power of { $card }.
}
# $change has its sign: "+2".
crown-log-change-for-attacker = The attacker gets { $change }.
crown-log-change-for-defender = The defender gets { $change }.
crown-log-sum-less-boons = { $die } + { $skill } Skill − { $boons } boons = { $total }
crown-log-called-off = The challenge is off.
crown-log-ready = { CAP($member) } is ready again.
crown-log-tired = { CAP($member) } will be spent next turn.
crown-log-discards = { $who-person ->
    [you] You discard { $card }.
   *[other] { CAP($who) } discards { $card }.
}
crown-log-more-flips = { CAP($who) } may flip { $flips } more.
# $islands is a list of $count numbers.
crown-log-looks-at-some = { $who-person ->
    [you] You look
   *[other] { CAP($who) } looks
} at { $count ->
    [1] island { $islands }
   *[other] islands { $islands }
}.
crown-log-swaps = { $who-person ->
    [you] You swap
   *[other] { CAP($who) } swaps
} the top cards of islands { $one } and { $other }.
crown-log-by-hand = { $who-person ->
    [you] You do
   *[other] { CAP($who) } does
} this by hand: { $text }.
# $source and $to are crown-card-pile-*.
crown-log-moved = { CAP($card) } goes from { $source } to { $to }.
crown-log-turned-up = { CAP($card) } goes from island { $island } to the discards.
crown-log-sunset-stays = { CAP($card) } is on top of island { $island }, and stays there.
crown-log-by-hand-done = { $who-person ->
    [you] You are done.
   *[other] { CAP($who) } is done.
}
