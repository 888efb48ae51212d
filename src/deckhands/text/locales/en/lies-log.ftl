### The log of a match of Sea of Lies. $card and $tale are kinds of card, and $crew is lies-crew.

## The piles

# $cards is a list of the next message.
lies-log-burned = Discarded from the pile: { $cards }.
lies-log-pile = { $count } { $cards }
lies-log-excluded = A card is excluded unseen.
lies-log-excluded-shown = A card is excluded unseen ({ $card-a }).
lies-log-reshuffled = The discards are shuffled into a new draw pile of { $count ->
    [one] { $count } card
   *[other] { $count } cards
}.
lies-log-dealt = { $who-person ->
    [you] You get { $card-a }.
   *[other] { CAP($who) } gets { $card-a }.
}

## A turn. $effect is what the tale does, in the infinitive, from lies-card.ftl.

lies-log-turn = { CAP($who-whose) } turn.
lies-log-turn-and-draw = { $who-person ->
    [you] Your turn. You draw { $card-a }.
   *[other] { CAP($who-whose) } turn. { CAP($who) } draws { $card-a }.
}
lies-log-told = { $who-person ->
    [you] You claim { $tale-a }, to { $effect }.
   *[other] { CAP($who) } claims { $tale-a }, to { $effect }.
}
lies-log-told-shown = { $who-person ->
    [you] You lay down { $card-a } and claim { $tale-a }, to { $effect }.
   *[other] { CAP($who) } lays down { $card-a } and claims { $tale-a }, to { $effect }.
}
lies-log-believed = { $who-person ->
    [you] You believe it.
    [many] { CAP($who) } believe it.
   *[other] { CAP($who) } believes it.
}
# For three or more.
lies-log-many-believed = { $count } pirates believe it.
lies-log-contested = { $who-person ->
    [you] You contest: "Liar!"
   *[other] { CAP($who) } contests: "Liar!"
}
lies-log-truth = It is { $card-a }: the truth.
lies-log-lie = It is { $card-a }: a lie!

## Crew

lies-log-gains = { $who-person ->
    [you] You gain { $crew }.
   *[other] { CAP($who) } gains { $crew }.
}
lies-log-loses = { $who-person ->
    [you] You lose { $crew }.
   *[other] { CAP($who) } loses { $crew }.
}
lies-log-steals = { $who-person ->
    [you] You steal { $crew } from { $whom }.
   *[other] { CAP($who) } steals { $crew } from { $whom }.
}
# By a contest.
lies-log-wins-stake = { $who-person ->
    [you] You win { $crew } from { $whom }.
   *[other] { CAP($who) } wins { $crew } from { $whom }.
}
lies-log-takes-main-deck = { $who-person ->
    [you] You take { $crew } from the Main Deck.
   *[other] { CAP($who) } takes { $crew } from the Main Deck.
}
lies-log-main-deck-gains = The Main Deck gains { $crew }.

## Other effects

lies-log-extra-turn = { $who-person ->
    [you] You get an extra turn.
   *[other] { CAP($who) } gets an extra turn.
}
lies-log-looked = { $who-person ->
    [you] You look at { $whom-whose } card.
   *[other] { CAP($who) } looks at { $whom-whose } card.
}
lies-log-looked-shown = { $who-person ->
    [you] You look at { $whom-whose } card: { $card-a }.
   *[other] { CAP($who) } looks at { $whom-whose } card: { $card-a }.
}
lies-log-swapped = { $who-person ->
    [you] You swap cards with { $whom }.
   *[other] { CAP($who) } swaps cards with { $whom }.
}
lies-log-swapped-shown = { $who-person ->
    [you] You swap { $gave-a } for { $whom-whose } { $got }.
   *[other] { CAP($who) } swaps { $gave-a } for { $whom-whose } { $got }.
}
lies-log-hogwash-handed = { CAP($whom-whose) } { $card } is discarded, and a Hogwash takes its place.
lies-log-flipped = The flip is { $card-a }.
lies-log-revealed = The top excluded card is { $card-a }, which takes effect.
lies-log-revealed-idle = The top excluded card is { $card-a }, which does nothing.
# "It" is the card that was just revealed.
lies-log-aimed = { $who-person ->
    [you] You use it to { $effect }.
   *[other] { CAP($who) } uses it to { $effect }.
}
lies-log-copied = { $who-person ->
    [you] You copy { $whom-whose } Creepy Secret.
   *[other] { CAP($who) } copies { $whom-whose } Creepy Secret.
}
lies-log-fizzled-hand-hogwash = No Hogwash is in the discards, so no card changes hands.
lies-log-fizzled-exclude = Only one card is left to draw, so none is excluded.
lies-log-fizzled-reveal = The excluded pile is empty, so nothing is revealed.

## An effect that the teller carries out by hand. $text is in its owner's words.

lies-log-by-hand = { $who-person ->
    [you] You do this by hand: { $text }.
   *[other] { CAP($who) } does this by hand: { $text }.
}
# $source and $to are each a seat, lies-stock or lies-main-deck.
lies-log-by-hand-moved = { $count ->
    [one] By hand, { $count } crew goes from { $source } to { $to }.
   *[other] By hand, { $count } crew go from { $source } to { $to }.
}
lies-log-by-hand-done = { $who-person ->
    [you] You finish by hand.
   *[other] { CAP($who) } finishes by hand.
}
lies-log-by-hand-idle = { $who-person ->
    [you] You finish with no crew moved by hand.
   *[other] { CAP($who) } finishes with no crew moved by hand.
}

## The end

lies-log-won = { $who-person ->
    [you] You win the ship with { $crew }!
   *[other] { CAP($who) } wins the ship with { $crew }!
}
lies-log-second = { $who-person ->
    [you] You come second.
   *[other] { CAP($who) } comes second.
}
