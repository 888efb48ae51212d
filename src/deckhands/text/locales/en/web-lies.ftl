### The table of Sea of Lies in the browser. $kind is feat, rumor, secret or hogwash.

web-lies-title = Sea of Lies

## Cards

web-lies-kind =
    { $kind ->
        [feat] Great Feat
        [rumor] Foul Rumor
        [secret] Creepy Secret
       *[hogwash] Hogwash
    }
# For small cards, which have room for about 8 letters.
web-lies-kind-short =
    { $kind ->
        [feat] Feat
        [rumor] Rumor
        [secret] Secret
       *[hogwash] Hogwash
    }
# The $card of the next two messages.
web-lies-a-kind =
    { $kind ->
        [feat] a Great Feat
        [rumor] a Foul Rumor
        [secret] a Creepy Secret
       *[hogwash] a Hogwash
    }
web-lies-holds = Holds { $card }.
web-lies-known = Known to hold { $card }.
# Above a card's short name.
web-lies-you-hold = You hold

## Seats

# It follows the number.
web-lies-crew =
    { $crew ->
       *[other] crew
    }
web-lies-progress = { $crew } crew, of the { $goal } that win.
# Four small notes on a seat.
web-lies-target = Target
web-lies-extra-turn = Extra turn
web-lies-first = Takes the ship
web-lies-second = Comes second

## The middle of the table

web-lies-stage = The table
web-lies-main-deck = Main Deck
# Under the four piles of discards. Keep it short.
web-lies-counts = Cards discarded so far. Draw pile { $pile }, excluded { $excluded }.
# For screen readers, after "2/6".
web-lies-discarded = discarded
# $tale is the card's name, in large letters on a line of its own. Choose the article by $kind.
web-lies-claims = { $past ->
    [yes] { $you ->
    [yes] You claimed
   *[no] { $who } claimed
}
   *[no] { $you ->
    [yes] You claim
   *[no] { $who } claims
}
}{ "\u00a0" }{ $kind ->
   *[other] a
} { $tale }
web-lies-copied = Copied from { $who }: { $effect }
web-lies-chosen = Target: { $targets }.
web-lies-cry = Liar!
web-lies-undoubted = Nobody doubts it.
# Stamped across the card. About 7 letters fit.
web-lies-stamp-true = True
web-lies-stamp-lie = A lie
# The words of the card follow.
web-lies-by-hand = { $who }, by hand:

## Telling a tale, and answering one

web-lies-truth = Truth
web-lies-lie = Lie
# The whole move, such as "Play your Hogwash as a Great Feat", before it is confirmed.
web-lies-confirm = { $move }.
web-lies-story = Your story, if you like
web-lies-add-story = Add a story, if you like
web-lies-suggest = Suggest
web-lies-contested = You have called it a lie.
web-lies-believed = You believe it.

## Moving crew by hand. $place is the label of the button that was tapped.

web-lies-do-as-it-says = Do as the card says, in full view.
web-lies-from = From: { $place }.
web-lies-to = To: { $place }.

## The opening, a turn, and what comes of a tale

# The character's name follows, in large letters.
web-lies-you-are = You are
web-lies-pick-a-tale = Pick a tale to tell.
web-lies-only-a-lie = This card can only be a lie. Pick the tale to pass it off as.
web-lies-lay-a-card = { $tale }: lay a card face down.
web-lies-lay = Lay your { $card }
web-lies-trust = Believe all until my turn
web-lies-stop-trusting = Ask me every time
# A small flag on a seat.
web-lies-could-win = Could win
web-lies-record = { $tales ->
    [0] No tale yet.
   *[other] Lied { $lies } of { $tales }.
}
# The caption, beside the teller's face. "Parrot +2, You −2" follows, in 12 words together.
web-lies-verdict = { $true ->
    [yes] { $doubted ->
    [yes] Doubted, but true!
   *[no] True.
}
   *[no] { $doubted ->
    [yes] Caught lying!
   *[no] A lie got by!
}
}
# Small, under each gain or loss, as are the next four. About 22 letters fit.
web-lies-reason = { $cause ->
    [stake] { $true ->
    [yes] wrong call
   *[no] caught lying
}
    [main-deck] { $true ->
    [yes] prize for liars
   *[no] liar's prize
}
    [by-hand] by hand
   *[effect] { $tale }'s effect
}
web-lies-outcome-look = peeks at a card
web-lies-outcome-swap = swap cards
web-lies-outcome-hogwash = is handed Hogwash
web-lies-outcome-flip = is flipped
# One letter, in a seat's record of tales.
web-lies-initial = { $true ->
    [yes] T
   *[no] L
}
web-lies-extra-turn-for = Extra turn: { $who }.
web-lies-your-tales = Your card, and what your character's tales do:
web-lies-too-poor = You have too few crew to call Liar!
# On the Main Deck, in place of its crew.
web-lies-no-crew = No crew
