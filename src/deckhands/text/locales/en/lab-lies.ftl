### What a balance report adds for Sea of Lies.

## Findings. Each figure comes with its interval, as in lab-estimate, but for those of the cause.

lab-lies-finding-shares = Lies are { $lies } of the tales, and { $contested } are contested.
# $most and $least are sizes of the Main Deck.
lab-lies-finding-earnings = The bots' lies earned most with { $most } in the Main Deck, { $most_lie } crew where the truth earned { $most_truth }; and least with { $least } in the Main Deck, { $least_lie } crew where the truth earned { $least_truth }.
# This follows the finding that a character is too strong or too weak.
lab-lies-finding-cause = Look at its { $tale }, which earns { $earns } crew where { $usual } is usual.

## The titles of tables, and the notes under them

lab-lies-told = How often each tale is told
lab-lies-told-note = As a share of the teller's turns.
lab-lies-lied = How often each tale is a lie
lab-lies-contested = How often each tale is contested
lab-lies-takings = What each tale earns
lab-lies-takings-note = The crew that the teller gains in the turn, true or not, with stakes and Main Deck.
lab-lies-shares = Share of all tales
lab-lies-earnings = What lying earns
lab-lies-earnings-note = The crew that the teller gains in the turn, stakes and effect included, by the size of the Main Deck. Sizes above { $largest } count as { $largest }. The bots choose when to lie, so this is what the lies that they told earned.

## The headings of columns

lab-lies-heading-tale = Tale
lab-lies-heading-tales = Tales
lab-lies-heading-main-deck = Main Deck
# Over lab-lies-a-lie and lab-lies-the-truth.
lab-lies-heading-told = Told

## The labels of rows

lab-lies-share-lies = Lies
lab-lies-share-contested = Contested
lab-lies-share-caught = Caught lies
lab-lies-a-lie = A lie
lab-lies-the-truth = The truth
