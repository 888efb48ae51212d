### Why a move of The Sunken Crown is refused. $seat is a seat's letter, such as B, and $member is a
### member as the notation has it, such as B2.

## What the game waits for. Each of these can be the $awaited of the next group.

crown-illegal-awaits-act = the game waits for { $seats } to take an action, equip or end the turn
crown-illegal-awaits-explore = the game waits for { $seats } to flip again or stop
crown-illegal-awaits-offer = the game waits for { $seats } to hire or decline
crown-illegal-awaits-window = the game waits for { $seats } to play a boon or pass
crown-illegal-awaits-pay = the game waits for { $seats } to pay
crown-illegal-awaits-stow = the game waits for { $seats } to stow another card or stop
crown-illegal-awaits-tide = the game waits for { $seats } to explore, as the tide has turned
crown-illegal-awaits-decline = the game waits for { $seats } to decline
crown-illegal-awaits-more-flips = the game waits for { $seats } to add flips or stop
crown-illegal-awaits-choose = the game waits for { $seats } to choose
crown-illegal-awaits-by-hand = the game waits for { $seats } to move cards by hand, or be done
crown-illegal-die-next = a die is rolled next
crown-illegal-card-next = a card comes next, by chance

## The wrong moment

crown-illegal-cannot-move = { $seat } cannot move now: { $awaited }
crown-illegal-hiring-first = the hiring of { $card } comes first: { $awaited }
crown-illegal-no-flip = no explore has a flip left: { $awaited }
crown-illegal-nothing-to-stop = there is no explore or stow action to stop: { $awaited }
crown-illegal-no-recruit = no flipped crew card is on offer: { $awaited }
crown-illegal-no-payment = no payment is due: { $awaited }
crown-illegal-no-stow = no stow action has a card left: { $awaited }
crown-illegal-equip-between = equipping happens between actions: { $awaited }
crown-illegal-end-between = a turn ends between actions: { $awaited }
crown-illegal-no-action = no action can begin now: { $awaited }
crown-illegal-no-challenge = no challenge is open: { $awaited }
crown-illegal-no-die = no die is rolled now: { $awaited }
crown-illegal-no-card = no card comes by chance now: { $awaited }
crown-illegal-not-your-turn = it is { $turn }'s turn, not { $seat }'s
crown-illegal-tide = the tide has turned: { $seat } must flip a card first
crown-illegal-already-passed = { $seat } has already passed
crown-illegal-no-pass-needed = { $seat } holds no challenge boon, so nobody waits for its pass

## Dice and cards that come by chance, in a record

crown-illegal-die-range = the die shows 1 to { $sides }, never { $die }
crown-illegal-captain-in-island = a captain is never in an island
crown-illegal-fixed-elsewhere = every copy of { $card } that is left is fixed on top of another island
crown-illegal-none-left = no copy of { $card } is left in the islands

## Actions

crown-illegal-no-member = there is no member { $member }
crown-illegal-not-own-member = { $seat } can name only its own members here, not { $owner }'s
crown-illegal-spent = { $member } is spent for this turn
crown-illegal-not-held = { $card } is not in { $seat }'s hand
crown-illegal-island-range = the islands are numbered 1 to { $islands }
crown-illegal-empty-island = island { $island } is empty
crown-illegal-robs-itself = a seat cannot rob itself
crown-illegal-empty-hand = { $seat }'s hand is empty
crown-illegal-carries-nothing = { $member } holds no carry card

## Hiring and equipping

crown-illegal-other-recruit = the crew card on offer is { $card }
crown-illegal-newcomer = { $card } came to the centre this turn, and can be hired from the next
crown-illegal-not-in-centre = { $card } is not in the centre
crown-illegal-too-dear = { $card } costs { $cost }, and { $seat }'s hand is worth { $worth }
crown-illegal-platoon-has-room = { $seat }'s platoon has room, so nobody is replaced
crown-illegal-platoon-full = { $seat }'s platoon is full, so the move must name the member to replace
crown-illegal-not-carry = { $card } is not a carry card
crown-illegal-already-equipped = { $member } has already been equipped this turn
crown-illegal-already-holds = { $member } already holds a copy of { $card }

## Boons

crown-illegal-not-boon = { $card } is not a boon, so it cannot be played
crown-illegal-boon-in-payment = no boon can be played in the middle of a payment
crown-illegal-boon-in-stow = no boon can be played in the middle of a stow action
crown-illegal-challenge-only = { $card } can be played only in a challenge, after the dice are rolled
crown-illegal-own-turn-only = { $card } can be played only on one's own turn
crown-illegal-rival-only = { $card } is played on another seat
crown-illegal-none-to-stow = { $seat } has no { $card } in hand to stow
crown-illegal-no-second-to-stow = { $seat } has no second { $card } in hand to stow
crown-illegal-not-spent = { $member } is not spent

## The three house rules that can be switched on

crown-illegal-plunder-a-member = with plunder, a robbery names a member, such as { $member }
crown-illegal-nothing-to-plunder = { $member } carries nothing, and that seat's hand is empty

## Effects with several steps, and powers

crown-illegal-no-effect = no effect is being carried out: { $awaited }
crown-illegal-effect-first = the effect of { $card } comes first: { $awaited }
# $examples are moves, in the notation.
crown-illegal-not-allowed = { $card } does not allow that, but it allows { $examples }
# $effect is the card's sentence.
crown-illegal-not-now = { $card } cannot be played like that now ({ NO_STOP($effect) })
crown-illegal-explore-only = { $card } can be played only in one's own explore, while the island has cards
crown-illegal-no-power = { $card } has no power that is used once a turn
crown-illegal-not-in-platoon = { $card } is not in { $seat }'s platoon
crown-illegal-used-up = { $card } has been used, and comes back as { $seat }'s turn begins
crown-illegal-boat = nothing ever leaves a boat
crown-illegal-just-played = { $card } was played this turn, so it stays in the discards
