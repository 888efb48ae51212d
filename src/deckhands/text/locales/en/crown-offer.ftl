### The menus of The Sunken Crown. $card is a card's name, and $member that of a platoon's member.
### A choice of a card or a member must hold its name exactly as it is on the card.

## The question above the first menu

crown-offer-ask-action = What do you do?
crown-offer-ask-bystander = Attack { $attack }, defence { $defence }. Play a boon?
crown-offer-ask-winning = You are winning, { $own } to { $other }. Play a boon?
crown-offer-ask-losing = You are losing, { $own } to { $other }. Play a boon?
crown-offer-ask-any-time = You may play a boon at any time.
crown-offer-ask-flip = { $flips ->
    [one] Island { $island }: { $flips } flip left. Go on?
   *[other] Island { $island }: { $flips } flips left. Go on?
}
crown-offer-ask-hire = Hire { $card } for { $cost }?
crown-offer-ask-pay = Pay { $due } more for { $card }.
crown-offer-ask-stow = You may stow { $cards } more.

## Kinds of move: the button, what it means, why it may be barred, and who is to do it

crown-offer-kind-explore = Explore
crown-offer-kind-explore-detail = Flip cards from one island, up to the member's Draw.
crown-offer-kind-explore-member = Explore with whom?
crown-offer-kind-stow = Stow
crown-offer-kind-stow-detail = Move hand cards to your boat, where they score and are safe.
crown-offer-kind-stow-barred = Your hand is empty.
crown-offer-kind-stow-member = Stow with whom?
crown-offer-kind-rob = Rob
crown-offer-kind-rob-detail = Roll against a rival for one card. Losing costs nothing more.
crown-offer-kind-rob-barred = No rival has a card to take.
crown-offer-kind-rob-member = Rob with whom?
crown-offer-kind-hire = Hire
crown-offer-kind-hire-detail = Pay with hand cards for crew from the centre.
crown-offer-kind-hire-barred = No crew that your hand can pay for lay in the centre when this turn began.
crown-offer-kind-hire-member = Hire with whom?
crown-offer-kind-equip = Equip
crown-offer-kind-equip-detail = Free: a carried card scores, and changes Draw and Skill.
crown-offer-kind-equip-barred = That takes a new carry card in your hand, and a member not yet equipped this turn.
crown-offer-kind-boon = Play a boon
crown-offer-kind-boon-detail = Free: the boon is discarded.
crown-offer-kind-boon-barred = You have no boon to play now.
crown-offer-tide = The tide has turned: flip a card first.
crown-offer-all-spent = No member has an action left this turn.

## Buttons that stand alone, each with what is at stake

crown-offer-stop = Stop
crown-offer-stop-stakes = This action ends.
crown-offer-stop-stowing = Stow no more
crown-offer-decline = Decline
crown-offer-decline-stakes = The card waits in the centre, for anyone.
crown-offer-end = End the turn
crown-offer-end-stakes = Cards in your hand score nothing.
crown-offer-pass = Pass
crown-offer-pass-yikes-loses = As it stands, the yikes goes to { $who-whose } boat.
crown-offer-pass-raid-fails = As it stands, the raid fails.
crown-offer-pass-nothing-lost = As it stands, nothing is lost.
crown-offer-pass-carry-lost = As it stands, { $card } is taken.
crown-offer-pass-hand-loses = { $cards ->
    [one] As it stands, { $who-whose } hand loses { $cards } card.
   *[other] As it stands, { $who-whose } hand loses { $cards } cards.
}

## Choosing a card, a member or a hand

crown-offer-card = { $card } ({ $value })
crown-offer-member = { $member } ({ $draw }/{ $skill })
crown-offer-member-detail = Draw { $draw }, Skill { $skill }.
crown-offer-member-carrying = Draw { $draw }, Skill { $skill }, carrying { $card }.
crown-offer-hand = { CAP($who-whose) } hand
# $cards is at least 2.
crown-offer-hand-detail = One of { $cards } cards, at random. They are worth { $worth } in all.

## Exploring

crown-offer-which-island = Which island?
crown-offer-island = { $cards ->
    [one] Island { $island } ({ $cards } card)
   *[other] Island { $island } ({ $cards } cards)
}
crown-offer-explore = Explore island { $island } with { $member }
crown-offer-flip = Flip another
# $description has its own full stop: "Sabre: value 3, Skill +2."
crown-offer-on-top = On top is { $description }
crown-offer-next-card = The next card: { $yikes }% a yikes, { $sunset }% a sunset.

## Hiring

crown-offer-hire-whom = Hire whom?
crown-offer-hire = Hire { $card }
crown-offer-hire-stakes = Your hand is worth { $worth }; no change is given.
crown-offer-who-retires = Who retires to the boat?
crown-offer-replace = Hire { $card } in place of { $member }
crown-offer-replace-stakes = A member retires to your boat, with any card that they carry.
crown-offer-pay = Pay with { $card } ({ $value })
crown-offer-pay-leaves = That leaves { $due } to pay.
crown-offer-pay-settles = That settles it.

## Stowing and equipping

crown-offer-stow-which = Stow which card first?
crown-offer-stow-card = Stow { $card } ({ $value })
crown-offer-stow = Stow { $card }
crown-offer-stow-stakes = { $cards ->
    [one] This action stows up to { $cards } card.
   *[other] This action stows up to { $cards } cards.
}
crown-offer-equip-which = Which card is to be carried?
crown-offer-equip-whom = Who carries { $card }?
crown-offer-equip = Give { $card } to { $member }
crown-offer-equip-stakes = { $card } ({ $numbers }) returns to your hand.

## Robbing. $who is the rival, and $odds the chance of winning.

crown-offer-rob-what = Rob what?
crown-offer-rival-hand = { CAP($who-whose) } hand ({ $odds }%)
crown-offer-rival-carry = { CAP($who-whose) } { $card } ({ $odds }%)
crown-offer-rob-hand = Rob { $who-whose } hand with { $member }
crown-offer-rob-carry = Rob { $who-whose } { $card } with { $member }
crown-offer-rob-stakes = Skill { $attack } against { $defence }: you win { $odds }% before boons.

## Boons. $fighter is a seat, or the name of a yikes.

crown-offer-which-boon = Which boon?
crown-offer-play = Play { $card }
crown-offer-play-to-ready = Play { $card } to ready { $member }
crown-offer-play-to-stow = Play { $card } to stow { $stowed }
crown-offer-play-to-take = Play { $card } to take from { $who-whose } hand
crown-offer-play-to-add = Play { $card } to add { $amount } for { $fighter }
crown-offer-play-to-reroll = Play { $card } to reroll for { $fighter }
crown-offer-attacker = Attacker: { $fighter }
crown-offer-defender = Defender: { $fighter }
crown-offer-die-shows = The die shows { $die }, for a total of { $total }.
crown-offer-total-becomes = That becomes { $total }.

## The three house rules that can be switched on

crown-offer-stop-and-stow = Stop and stow
crown-offer-stop-and-stow-stakes = { $cards ->
    [one] You may then stow { $cards } card.
   *[other] You may then stow up to { $cards } cards.
}
crown-offer-lair = Island { $island }: { $card } ({ $odds }%)
crown-offer-enter-lair = Fight { $card } on island { $island } with { $member }
crown-offer-lair-stakes = Your chance against { $card } is { $odds }%, before boons. It scores { $points }, and its hoard is worth { $worth }.
crown-offer-plunder-detail = Roll against a rival's member for their carry card and the whole hand, straight into your boat.
# $same is `yes` if the seat is called after that member, its captain. So it is in those below.
crown-offer-rival-member = { $same ->
    [yes] { CAP($card) }
   *[no] { CAP($who-whose) } { $card }
} ({ $odds }%)
crown-offer-plunder = { $same ->
    [yes] Rob { $card } with { $member }
   *[no] Rob { $who-whose } { $card } with { $member }
}
crown-offer-loot = { $cards ->
    [one] { $cards } card would go to your boat (+{ $points }).
   *[other] { $cards } cards would go to your boat (+{ $points }).
}
crown-offer-pass-plundered = As it stands, the robber takes cards worth { $points }.

## Effects with several steps, and powers

crown-offer-kind-power = Use a power
crown-offer-kind-power-detail = Free, once a turn.
crown-offer-which-power = Which power?
crown-offer-use = Use { $card }
# $play is crown-offer-play or crown-offer-use, and $aim the label of what it is played on.
crown-offer-aimed = { $play }: { $aim }
crown-offer-whose-member = { $same ->
    [yes] { CAP($card) }
   *[no] { CAP($who-whose) } { $card }
}
crown-offer-ask-option = { CAP($card) }: which do you choose?
# $step is one of crown-card-step-*, which is aimed $count times.
crown-offer-ask-aim = { CAP($card) }: { $step }{ $count ->
    [1] { "." }
   *[other] { " " }({ $number } of { $count }).
}
crown-offer-ask-by-hand = { CAP($card) }, by hand: { $text }.
crown-offer-move-which = Move which card?
crown-offer-ask-where = Where does { $card } go?
crown-offer-put-back = Leave it where it is
crown-offer-turn-up = The top of an island
crown-offer-turn-up-detail = It goes to the discards, and can be moved on from there.
crown-offer-done = Done
