### What a character's card says. An effect is put together from one clause for each of its steps.

lies-card-swords = { $swords ->
    [one] { $swords } sword
   *[other] { $swords } swords
}
lies-card-swords-and-players = { $swords ->
    [one] { $swords } sword
   *[other] { $swords } swords
}, best with { $players } or more players
lies-card-never = Cannot be declared.

## The teller's steps. Each is one clause, with no capital or full stop, in the $shape that is asked for:
##   command      on a card: "Steal 2 crew from a rival."
##   infinitive   on a button, or after "to": "Play Hogwash as a Foul Rumor, to steal 2 crew from Ann"
##   you, other   after a step in which a rival acts, where it must say who acts now: the reader, or $teller
## In English the first two are alike.
## $crew is lies-crew. $whom is the target. $each is yes if two rivals are involved, each for that much.

lies-card-step-gain = { $shape ->
    [you] you gain
    [other] { $teller } gains
   *[command] gain
} { $crew }
lies-card-step-lose = { $shape ->
    [you] you lose
    [other] { $teller } loses
   *[command] lose
} { $crew }
lies-card-step-steal = { $shape ->
    [you] you steal
    [other] { $teller } steals
   *[command] steal
} { $each ->
    [yes] { $crew } each
   *[no] { $crew }
} from { $whom }
lies-card-step-steal-main-deck = { $shape ->
    [you] you steal
    [other] { $teller } steals
   *[command] steal
} { $crew } from the Main Deck
lies-card-step-add-main-deck = { $shape ->
    [you] you add
    [other] { $teller } adds
   *[command] add
} { $crew } to the Main Deck
lies-card-step-extra-turn = { $shape ->
    [you] you take
    [other] { $teller } takes
   *[command] take
} an extra turn
lies-card-step-look = { $shape ->
    [you] you look
    [other] { $teller } looks
   *[command] look
} at { $whom-whose } card
lies-card-step-swap = { $shape ->
    [you] you swap
    [other] { $teller } swaps
   *[command] swap
} cards with { $whom }
lies-card-step-hand-hogwash = { $shape ->
    [you] you replace
    [other] { $teller } replaces
   *[command] replace
} { $whom-whose } card with a discarded Hogwash
lies-card-step-flip = { $shape ->
    [you] you flip
    [other] { $teller } flips
   *[command] flip
} a card
lies-card-step-exclude = { $shape ->
    [you] you exclude
    [other] { $teller } excludes
   *[command] exclude
} a card unseen
lies-card-step-reveal = { $shape ->
    [you] you reveal the top excluded card and use its tale
    [other] { $teller } reveals the top excluded card and uses its tale
   *[command] reveal the top excluded card and use its tale
}
lies-card-step-copy = { $shape ->
    [you] you copy
    [other] { $teller } copies
   *[command] copy
} { $whom-whose } Creepy Secret
lies-card-step-by-hand = { $shape ->
    [you] you do
    [other] { $teller } does
   *[command] do
} this by hand: { $text }
lies-card-step-nothing = { $shape ->
    [you] you do
    [other] { $teller } does
   *[command] do
} nothing

## Steps in which $who, who is not the teller, acts or gets something

lies-card-step-give = { $shape ->
    [you] you give
    [other] { $teller } gives
   *[command] give
} { $each ->
    [yes] { $crew } each
   *[no] { $crew }
} to { $who }
lies-card-step-other-gain = { $shape ->
    [you] you let
    [other] { $teller } lets
   *[command] let
} { $who } gain { $each ->
    [yes] { $crew } each
   *[no] { $crew }
}
lies-card-step-other-lose = { $shape ->
    [you] you make
    [other] { $teller } makes
   *[command] make
} { $who } lose { $each ->
    [yes] { $crew } each
   *[no] { $crew }
}
lies-card-step-other-steal = { $shape ->
    [you] you let
    [other] { $teller } lets
   *[command] let
} { $who } steal { $each ->
    [yes] { $crew } each
   *[no] { $crew }
} from { $whom }
lies-card-step-other-steal-main-deck = { $shape ->
    [you] you let
    [other] { $teller } lets
   *[command] let
} { $who } steal { $each ->
    [yes] { $crew } each
   *[no] { $crew }
} from the Main Deck
lies-card-step-other-extra-turn = { $shape ->
    [you] you give
    [other] { $teller } gives
   *[command] give
} { $who } an extra turn

## Who a step is about, until the teller has named them

lies-card-a-rival = a rival
lies-card-two-rivals = two rivals
    .person = many
    .whose = two rivals'
lies-card-every-rival = every rival
lies-card-everyone = everyone
lies-card-leader = the leading rival
lies-card-poorest = the poorest rival
# Whoever contests the tale.
lies-card-doubter = the doubter
# For a target of an earlier step: with nobody else mentioned since, and otherwise.
lies-card-that-rival = that rival
lies-card-chosen-rival = the chosen rival
lies-card-same-two = the same two
    .person = many
lies-card-chosen-two = the chosen two
    .person = many
# Where someone else acts, and might be thought to choose.
lies-card-rival-of-choice = a rival of your choice
lies-card-two-of-choice = two rivals of your choice
    .person = many

## Conditions

lies-card-if-lie = if it was a lie
lies-card-if-truth = if it was the truth
lies-card-if-contested = if contested
lies-card-unless-contested = unless contested
lies-card-if-flip = if the flip is { $card-a }
lies-card-unless-flip = unless the flip is { $card-a }

## Joining clauses

# $cards is a kind as it reads after $count.
lies-card-per = { $count ->
    [one] { $step } per discarded { $cards }
   *[other] { $step } per { $count } discarded { $cards }
}
lies-card-condition = { $step } { $condition }
# For a step that ends in an owner's own words.
lies-card-condition-first = { $condition }, { $step }
lies-card-then = { $first }, then { $then }
# Within one side of a choice, so that the later step is not taken to follow the whole choice.
lies-card-and-then = { $first } and then { $then }
lies-card-or = { $first }; or { $then }
lies-card-either = either { $sides }
# $cards is such as "a Hogwash" or "2 Great Feats".
lies-card-needs = with { $cards } in the discards: { $effect }
# $secret is what the copied Creepy Secret does.
lies-card-copying = { $effect } ({ $secret })
lies-card-sentence = { CAP($effect) }.
