### The table of The Sunken Crown in the browser. A $card is a card's name, of unknown gender.

web-crown-title = The Sunken Crown

## Cards

web-crown-kind =
    { $kind ->
        [captain] Captain
        [crew] Crew
        [carry] Carry
        [boon] Boon
        [yikes] Yikes
       *[sunset] Sunset
    }
web-crown-draw = Draw { $draw }
web-crown-skill = Skill { $skill }
web-crown-figures = Draw { $draw }, Skill { $skill }
web-crown-ends-day = Ends a day
# For screen readers, before a card's number.
web-crown-cost = cost
web-crown-worth = worth
web-crown-no-cards = Nothing.

## Seats

# It follows the number.
web-crown-points =
    { $score ->
        [one] point
       *[other] points
    }
web-crown-score = { $stowed } in the boat, { $carried } carried
web-crown-score-with-bonus = { $stowed } in the boat, { $carried } carried, { $bonus } for most yikes
# Where there is little room.
web-crown-short-draw = Draw
web-crown-short-skill = Skill
# For screen readers.
web-crown-hand-worth = Hand worth
web-crown-has-bonus = Has most yikes.
web-crown-in-hand = In the hand: worth { $worth }, at risk, and scoring nothing
web-crown-in-boat = In the boat: safe for good

## The player's own cards

# Small flags on a member and on the boat.
web-crown-spent = Spent
web-crown-bonus = Most yikes +{ $bonus }
# These four have room for about 8 letters each.
web-crown-hand = Hand
web-crown-hand-value = Worth { $worth }
web-crown-at-risk = At risk
web-crown-empty = Empty
web-crown-your-hand = Your hand
web-crown-in-your-hand = In your hand
# Before the boons that can be played.
web-crown-playable = Play:
# For screen readers: before a boon's name, and after a number.
web-crown-play = Play
web-crown-more-cards =
    { $cards ->
       *[other] more cards
    }

## The islands

web-crown-stage = The islands
web-crown-island =
    Island { $number }, { $cards ->
        [one] 1 card
       *[other] { $cards } cards
    }
web-crown-on-top = { $island }, { $card } on top
web-crown-for-hire = For hire
web-crown-none-for-hire = Nobody for hire yet
web-crown-crew-for-hire = Crew for hire
web-crown-newcomers = From the next turn
web-crown-discards = Discards
web-crown-day = Day { $day } of { $days }
web-crown-last-day = Last day
web-crown-nightfall = Nightfall

## A challenge

# Each is under a name, or under "You".
web-crown-attacks =
    { $you ->
        [yes] attack
       *[no] attacks
    }
web-crown-defends =
    { $you ->
        [yes] defend
       *[no] defends
    }
web-crown-boons = boons
web-crown-die = Die
web-crown-total = Total

## A turn

web-crown-ask-captain = What does your captain do?
web-crown-ask-member = Tap who acts, then an action.
web-crown-tide = The tide has turned: you must flip a card.
web-crown-nothing-left = Nothing is left to do.
web-crown-skip-title = Skip your turn?
web-crown-skip-text = You have not used any action yet.
web-crown-boon-or-end = Play a glowing boon, or end the turn.
web-crown-boon-any-time = You can play a glowing boon at any time.
web-crown-tap-island = Tap an island.
web-crown-explore = Explore this island
web-crown-play-card = Play { $card }
# $odds is a percentage, such as "58%".
web-crown-odds = { $odds } to win
# What a robbery would take.
web-crown-prize-card = { $who }'s { $card }
web-crown-prize-hand = { $who }'s hand, worth { $worth }

## Paying for crew

web-crown-how-to-pay = { $figures }. The cheapest way to pay { $price } is picked. Tap cards to pay otherwise.
# A small flag on a card that is picked.
web-crown-picked =
    { $copies ->
        [1] Pay
       *[other] Pay { $copies }
    }
web-crown-paid = { $total } of { $price }
web-crown-too-little = Pick cards worth { $due } more.
web-crown-hire = Pay and hire

## The three house rules that can be switched on

web-crown-with-lair = { $island }, the lair of { $card }, with a hoard worth { $worth }
web-crown-lair = The lair on island { $number }
web-crown-fight = Fight it
web-crown-prize-all = { $who }: { $points } for your boat

## Effects with several steps, and powers

# For screen readers before a card's name, and as a small flag on it.
web-crown-use = Use
web-crown-tired = Spent next turn
web-crown-with-power = { $figures }. { $power }

## Paying, islands and finds

web-crown-waste = { $waste } wasted: no change
# Under an island, with room for about 12 letters. In order: palms, a skull, a volcano, a wreck, a lighthouse and a temple.
web-crown-island-name = { $number ->
    [1] Palm Cay
    [2] Skull Rock
    [3] Ember Peak
    [4] Wreck Reef
    [5] Beacon Bay
    [6] Temple Isle
   *[other] Island { $number }
}
web-crown-cards = { $cards ->
    [one] 1 card
   *[other] { $cards } cards
}
# Each of these two is above a large card.
web-crown-finds = { $kind ->
    [yikes] Yikes! A monster
    [crew] Crew for hire
   *[other] { $you ->
    [yes] You find
   *[no] { $who } finds
}
}
web-crown-plays = { $you ->
    [yes] You play
   *[no] { $who } plays
}

## Captions, of at most 12 words with their names. $you is "who" or "victim" if the reader is that
## one, and otherwise "no". $loot is a card's name, or web-crown-cards.

web-crown-result-explores = { $you ->
    [who] You explore
   *[no] { $who } explores
} { $island }.
web-crown-result-stows = { $you ->
    [who] You stow
   *[no] { $who } stows
} loot, safe in the boat.
web-crown-result-equips = { $you ->
    [who] You equip
   *[no] { $who } equips
} { $card }: points, unless robbed.
web-crown-result-hires = { $you ->
    [who] You pay
   *[no] { $who } pays
} cards to hire { $card }.
web-crown-result-plays = { $you ->
    [who] You play
   *[no] { $who } plays
} { $card }.
web-crown-result-uses = { $you ->
    [who] You use
   *[no] { $who } uses
} the power of { $card }.
# $victim is the robber here.
web-crown-result-repels = Robbery foiled! { $you ->
    [who] You beat { $victim }
    [victim] { $who } beats you
   *[no] { $who } beats { $victim }
}.
web-crown-result-robs = { $you ->
    [who] You rob { $victim }
    [victim] { $who } robs you
   *[no] { $who } robs { $victim }
} of { $loot }!
web-crown-result-robs-nothing = { $you ->
    [who] You win, but { $victim } has
    [victim] { $who } wins, but you have
   *[no] { $who } wins, but { $victim } has
} nothing.
web-crown-result-mauled = { $you ->
    [who] You lose
   *[no] { $who } loses
} { $loot } to { $card }!
web-crown-result-beaten = Beaten by { $card }, { $you ->
    [who] you have
   *[no] { $who } has
} nothing to lose.
web-crown-result-slays = { $you ->
    [who] You beat
   *[no] { $who } beats
} { $card }: a trophy for the boat!
web-crown-result-slays-for-hoard = { $you ->
    [who] You beat { $card } and take
   *[no] { $who } beats { $card } and takes
} the hoard!
web-crown-result-bonus = { $you ->
    [who] You have
   *[no] { $who } has
} beaten the most yikes: bonus points!
web-crown-result-bonus-shared = A tie for most yikes beaten: each gets the bonus.
web-crown-result-sunset = A sunset! One day is over.
web-crown-result-nightfall = The last sunset! Night falls, and the game ends.
web-crown-result-tide = The tide turns, and washes every lair away.
web-crown-result-called-off = The challenge is called off.
web-crown-result-tired = { $you ->
    [who] Your { $card }
   *[no] { $who }'s { $card }
} must rest next turn.
web-crown-result-discards = { $you ->
    [who] You discard
   *[no] { $who } discards
} { $card }.
web-crown-result-raids = { $you ->
    [who] You try to rob { $victim }
    [victim] { $who } tries to rob you
   *[no] { $who } tries to rob { $victim }
}!
web-crown-result-enters-lair = { $you ->
    [who] You enter
   *[no] { $who } enters
} the lair of { $card }!
# It stows the most valuable cards first.
web-crown-stow-all = Stow all I can
web-crown-result-swaps = { $you ->
    [who] You equip
   *[no] { $who } equips
} { $card } in place of { $loot }.
# In a duel, after a name or "You".
web-crown-wins-tie = { $you ->
    [yes] win ties
   *[no] wins ties
}
