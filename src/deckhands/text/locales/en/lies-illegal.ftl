### Why a move of Sea of Lies is refused. $seat and $teller are seats' letters, and $crew is lies-crew.

## Not now. $awaited is one of the messages under the next heading.

lies-illegal-none-left = no { $card } is left in the draw pile
lies-illegal-no-card-now = no card is taken now: { $awaited }
lies-illegal-not-tell-now = { $seat } cannot tell a tale now: { $awaited }
lies-illegal-not-aim-now = { $seat } cannot aim now: { $awaited }
lies-illegal-not-by-hand-now = { $seat } cannot act by hand now: { $awaited }
lies-illegal-no-tale-open = no tale is open to contest: { $awaited }
lies-illegal-other-turn = it is { $teller }'s turn, not { $seat }'s

## What the game waits for. $who is one letter, or a list of them.

lies-illegal-awaits-card = a card comes from the draw pile next
lies-illegal-awaits-tale = the game waits for { $who } to tell a tale
lies-illegal-awaits-aim = the game waits for { $who } to aim the revealed effect
lies-illegal-awaits-by-hand = the game waits for { $who } to move crew by hand, or be done
lies-illegal-awaits-answer = the game waits for { $who } to contest or pass

## Contesting

lies-illegal-own-tale = { $seat } told this tale, and cannot contest it or pass
lies-illegal-no-say = { $seat } has no say: contesting takes { $crew }, and { $seat } has { $count }
lies-illegal-passed = { $seat } has already passed, and a pass is final

## Telling. $who is a character, and $cards is such as "a Hogwash" or "2 Great Feats".

lies-illegal-not-held = { $seat } holds no { $card }
lies-illegal-hogwash = Hogwash is a card and never a tale, so it cannot be declared
lies-illegal-never = { $who } cannot declare { $tale-a }
lies-illegal-until = { $who } cannot declare { $tale-a } until the discards hold { $cards }
lies-illegal-nothing-to-copy = { $who } cannot declare { $tale-a } while no rival's Creepy Secret can be copied

## Choices and targets. $what is one of the first two messages.

lies-illegal-tale-of = { $who-whose } { $tale }
lies-illegal-when-copied = { $what }, when copied,
lies-illegal-needs-choice = { $what } needs a choice from 1 to { $count }
lies-illegal-one-choice = { $what } offers one choice only
lies-illegal-no-choice = { $what } offers no choice
lies-illegal-copies-nobody = { $what } must name the seat whose Creepy Secret it copies
lies-illegal-never-copied = { $what } can never be copied
lies-illegal-not-copied-until = { $what } cannot be copied until the discards hold { $cards }
lies-illegal-target-count = { $wanted ->
    [0] { $what } takes no target, not { $given }
    [1] { $what } takes one target, not { $given }
   *[2] { $what } takes two targets, not { $given }
}
lies-illegal-self-target = a target is never the teller
lies-illegal-same-pair = a pair is two different seats
lies-illegal-pair-order = a pair is written in letter order: { $pair }

## Moving crew by hand

lies-illegal-too-many-moves = one effect allows { $most } moves by hand
lies-illegal-same-place = the crew would stay where they are
lies-illegal-amount = one move takes 1 to { $most } crew
# $holder is a seat's letter, or lies-main-deck.
lies-illegal-too-few = { $holder } has only { $crew }
lies-illegal-no-room = the Main Deck has room for only { $crew }
