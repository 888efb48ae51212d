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
crown-pack-menu-ready = Ready a member
crown-pack-menu-stow = Stow a card
crown-pack-menu-take = Take a card from a hand
crown-pack-menu-look = Look at the islands

## Problems. Each follows the name of the field that it is about.

crown-pack-unknown-effect = { $phrase } is not a known effect
# It follows the message above, when there is no correction to suggest. $phrases are in English.
crown-pack-known-effects = The effects are { $phrases }
crown-pack-effect-not-on-boon = only a boon has an effect, and this is a { $kind } card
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
crown-pack-adds-nothing = adds 0, which changes nothing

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
