### What a balance report adds for The Sunken Crown.

## Findings. Each figure comes with its interval, as in lab-estimate.

lab-crown-finding-loot = In points more than an average flip, the best loot in these games was { $best }, { $best_points }, and the poorest { $worst }, { $worst_points }.
# $cards is one name, a list of names, or lab-crown-many-cards.
lab-crown-finding-dead = Dead, perhaps, being used less than 1 time in 20 and worth no more than most flips: { $cards }.
# There are at least ten.
lab-crown-many-cards = { $count } cards
# $choices is a list of the choices below, with "or".
lab-crown-finding-never = The bots almost never { $choices }.
lab-crown-finding-choices = In a game, a seat stops exploring early { $stops } times, robs a hand { $robs } times, and hires { $hires } times.

## Choices. They fit lab-crown-finding-never, and with a capital they label rows.

lab-crown-choice-explore = explore
lab-crown-choice-stop = stop exploring early
lab-crown-choice-rob-hand = rob a hand
lab-crown-choice-rob-carry = rob a carry card
lab-crown-choice-hire = hire
lab-crown-choice-equip = equip
lab-crown-choice-boon = play a boon

## The titles of tables, and the notes under them

lab-crown-cards = What each card is worth
lab-crown-cards-note = How many points further ahead of the table its finder finishes than after an average flip. Only blind flips count, so luck alone decides who finds it. For crew, this is the worth of the chance to hire.
lab-crown-hires = What hired crew are worth
lab-crown-hires-note = How many points further ahead of the table its hirer finishes than after an average hire. Dear crew are flattered, since whoever can pay for them was doing well already.
lab-crown-uses = How often each card is used
lab-crown-uses-note = The share of its flipped copies that are hired, equipped or played in that game. To stow a card is not to use it.
lab-crown-points = Where points come from
lab-crown-choices = Choices in a game
lab-crown-choices-note = For each seat.

## The headings of columns

lab-crown-heading-card = Card
lab-crown-heading-kind = Kind
lab-crown-heading-source = Source
lab-crown-heading-whose = Whose
lab-crown-heading-choice = Choice

## The labels of rows: kinds of card, where points come from, and whose they are

lab-crown-kind-crew = crew
lab-crown-kind-carry = carry
lab-crown-kind-boon = boon
lab-crown-kind-yikes = yikes
lab-crown-kind-sunset = sunset
lab-crown-points-carry = Stowed carry cards
lab-crown-points-boons = Stowed boons
lab-crown-points-yikes = Beaten yikes
lab-crown-points-carried = Carried cards
lab-crown-points-bonus = Most yikes
lab-crown-points-winners = Winners
lab-crown-points-others = Others

## The three house rules that can be switched on

lab-crown-choice-lair = fight a lair
lab-crown-choice-plunder = plunder a member
lab-crown-finding-plunder = In a game, a seat stops exploring early { $stops } times, plunders { $robs } times, and hires { $hires } times.
