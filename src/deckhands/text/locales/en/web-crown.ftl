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
# On the three small cards of the game's box, which have room for about 8 letters.
web-crown-sample =
    { $kind ->
        [yikes] Yikes
        [boon] Boon
       *[carry] Loot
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
# Where there is little room: the first member's figures, the next one's, and one word for each.
web-crown-short-figures = Draw { $draw }, Skill { $skill }
web-crown-next-figures = and { $draw }, { $skill }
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
web-crown-bonus = Most yikes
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
web-crown-ask-member = Tap a member, then an action.
web-crown-tide = The tide has turned: you must flip a card.
web-crown-nothing-left = Nothing is left to do.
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

web-crown-how-to-pay = { $figures }. Pick cards from your hand to pay { $price }; no change is given.
# A small flag on a card that is picked.
web-crown-picked =
    { $copies ->
        [1] Pay
       *[other] Pay { $copies }
    }
web-crown-paid = { $total } of { $price }
web-crown-enough = That is enough already. Put a card back first.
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
