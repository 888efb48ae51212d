### The fields of a pack in the editor, and its printed cards.

## Fields that the cards of any game have

form-id = Id
form-id-hint = Used in records. If empty, it comes from the name.
form-name = Name
form-icon = Picture
form-face = Face
form-notes = Notes
form-notes-hint = For you alone: they change nothing.

## The fields of a Sea of Lies character

form-swords = Swords
form-swords-hint = How hard it is to play.
form-min-players = Fewest players
form-min-players-hint = With fewer at the table, it is not dealt at random.
# Which of its tales are as the rulebook prints them.
form-printed = Printed
form-partly = Partly printed

## The numbers of Sea of Lies

form-goal = Crew to win
form-first-crew = First player's crew
form-other-crew = Other players' crew
form-main-deck-start = Main Deck at the start
form-main-deck-cap = Main Deck at most
form-stake = Crew at stake in a contest
form-burn = Cards discarded after a shuffle
form-copies = Cards of each kind

## Its printed tale cards

form-kit-tale = Tell it truly, or lie.
form-kit-hogwash = It can only be a lie.
# At the foot of each: how many cards of this kind there are.
form-kit-copies = One of { $copies }

## What else is needed to play it on paper. These follow "You also need".

form-kit-crew = coins or beads as crew (about { $goal } for each player)
form-kit-main-deck = a saucer for the Main Deck

## The words that are printed on an owner's own card. A label is also a spreadsheet's heading.

form-wording = Wording on the card
form-tale-wording = Wording of { $tale }
form-wording-hint = Optional. Copy it from your card, in any language. It is shown beside ours, and is never played.
