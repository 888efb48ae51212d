### The menus of Sea of Lies. $card and $tale are kinds of card, and $crew is lies-crew.

## Choosing a card, and what to claim

lies-offer-which-card = Which card do you lay face down?
# $effect is a whole sentence.
lies-offer-told-truly = Told truly: { $effect }
lies-offer-only-a-lie = You can play this card only as a lie.
lies-offer-which-tale = What do you claim your { $card } is?
lies-offer-truth = { $tale } (the truth)
lies-offer-lie = { $tale } (a lie)
# $effect is in the infinitive, from lies-card.ftl.
lies-offer-tell = Play { $card } as { $tale-a }, to { $effect }

## Choices and targets

lies-offer-which-option = What does your { $tale } do?
lies-offer-whose-secret = Whose Creepy Secret do you copy?
lies-offer-which-copied-option = What does the copied Creepy Secret do?
lies-offer-which-target = Aim your { $tale } at whom?
lies-offer-which-two = Aim your { $tale } at which two?
# A rival, and how much crew they have.
lies-offer-target = { CAP($who) } ({ $count })
lies-offer-pair = { $first } + { $second }

## What is at stake. One of these sentences may follow another.

lies-offer-contest-wins = A contest wins you { $crew }.
lies-offer-no-contest = Nobody can contest.
lies-offer-prize = A lie that gets by takes the Main Deck's { $crew }.
lies-offer-no-prize = The Main Deck has no crew for a liar.
lies-offer-if-caught = If caught, you lose { $crew } and the effect.
lies-offer-if-caught-penniless = If caught, you lose the effect.

## Answering a rival's tale

lies-offer-is-it-true = { CAP($who) } claims { $tale-a }. Is it true?
# $cards is the kind as it reads after $copies.
lies-offer-in-sight = Discards and your hand show { $count } of the { $copies } { $cards }.
lies-offer-believe = Believe
lies-offer-contest = Liar!
lies-offer-contest-stakes = If right, you win { $crew }; if wrong, pay { $stake }.

## Moving crew by hand. $text is in the card's owner's words.

lies-offer-by-hand = By hand: { $text }.
lies-offer-done = Done
lies-offer-move-crew = Move crew
lies-offer-from-where = From where?
lies-offer-to-where = To where?
lies-offer-how-many = How many?
# $source and $to are each a seat, lies-stock or lies-main-deck.
lies-offer-move = Move { $crew } from { $source } to { $to }
