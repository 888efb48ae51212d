### Sea of Lies in the terminal. A seat's name comes with a capital, and has no forms but $who-person.

## The drawing. Every label takes room from the bars, so keep them short.

terminal-lies-headline = first to { $goal } crew
terminal-lies-main-deck = Main Deck
terminal-lies-draw-pile = Draw pile { $count }
terminal-lies-excluded = Excluded
terminal-lies-discards = Discards
# Beside "Discards": how many cards there are of each kind.
terminal-lies-of-each = of { $copies } each
# The next seven stand beside a seat. "second" is for a teller who has come second.
terminal-lies-note-second = second
terminal-lies-note-extra-turn = extra turn
terminal-lies-note-target = target
terminal-lies-note-feat = has Feat
terminal-lies-note-rumor = has Rumor
terminal-lies-note-secret = has Secret
terminal-lies-note-hogwash = has Hogwash
terminal-lies-hand = Your hand:
terminal-lies-face-down = ({ $card } face down)
terminal-lies-you-are = You are { $role }
terminal-lies-watching = You are watching.
terminal-lies-can-tell = { $who } can tell:

## In sentences, which may be read aloud. $crews and $kinds are lists of names with numbers.

terminal-lies-crews = Crew, first to { $goal }: { $crews }. Main Deck: { $deck }.
terminal-lies-discarded = Discards, of { $copies } each: { $kinds }.
terminal-lies-known = { $who-person ->
    [you] You have { $card-a }.
   *[other] { $who } has { $card-a }.
}
# $hand is a list of the next message.
terminal-lies-you-hold = You play { $role } and hold { $hand }.
terminal-lies-one = { $card-a }
terminal-lies-piles = { $draw ->
    [1] The draw pile has 1 card; { $excluded } excluded.
   *[other] The draw pile has { $draw } cards; { $excluded } excluded.
}
terminal-lies-reshuffled = The last reshuffle put into the draw pile: { $kinds }.
terminal-lies-extra-turns = Extra turns to come: { $seats }.
terminal-lies-then = { $first }, then { $then }
terminal-lies-seat = { $name }: { $crew } crew.
terminal-lies-result = Crew: { $crews }.
