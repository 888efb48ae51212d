### The Sunken Crown in the terminal. A seat's name comes with a capital, and has no forms but $who-person.

## The drawing. Keep the labels short.

terminal-crown-over = the sun has set
terminal-crown-day = { $last ->
    [yes] day { $day } of { $days }: the next sunset ends it
   *[no] day { $day } of { $days }
}
terminal-crown-islands = Islands
terminal-crown-cards-left = cards left
terminal-crown-on-top = On top
terminal-crown-for-hire = For hire
terminal-crown-in-hand = In hand
terminal-crown-holds = { $who } holds
# The heads of the columns. A star marks the seat that has the bonus.
terminal-crown-pts = Pts
terminal-crown-hand = Hand
terminal-crown-columns = { $bonus ->
    [0] Draw/Skill and platoon
   *[other] Draw/Skill and platoon  *has +{ $bonus } for most yikes
}
# How many cards a hand has, and what they are worth.
terminal-crown-worth = { $count } worth { $worth }
terminal-crown-captain = Captain
# $attack and $defence are sums, such as "4+2 = 6".
terminal-crown-challenge = Attack: { $attacker } { $attack }. Defence: { $defender } { $defence }

## Lists of cards

terminal-crown-nothing = nothing
terminal-crown-copies = { $name } x{ $copies }
terminal-crown-top = { $island } { $card }

## In sentences, which may be read aloud

terminal-crown-points = Points: { $points }. Sunsets: { $past } of { $all }.
terminal-crown-platoon = { $who-person ->
    [you] Your platoon: { $members }.
   *[other] { $who }'s platoon: { $members }.
}
terminal-crown-members = { $first }; { $then }
terminal-crown-member = { $spent ->
    [yes] { $name } (Draw { $draw }, Skill { $skill }, spent)
   *[no] { $name } (Draw { $draw }, Skill { $skill })
}
terminal-crown-carrying = { $member } with { $card }
terminal-crown-member-line = { $member }.
terminal-crown-centre-has = For hire: { $cards }.
terminal-crown-hand-has = { $who-person ->
    [you] Your hand, worth { $worth }: { $cards }.
   *[other] { $who }'s hand, worth { $worth }: { $cards }.
}
terminal-crown-tops = On top of the islands: { $cards }.
terminal-crown-sizes = Cards in the islands: { $sizes }.
terminal-crown-size = { $island } has { $count }
terminal-crown-score = { $who }: { $score ->
        [1] 1 point
       *[other] { $score } points
    } ({ $bonus ->
        [0] { $stowed } in the boat, { $carried } carried
       *[other] { $stowed } in the boat, { $carried } carried, { $bonus } for most yikes
    }).
# Above a list of $count cards. $label is "Hand" or "For hire".
terminal-crown-heading = { $count ->
    [0] { $label }: nothing.
   *[other] { $label }:
}
terminal-crown-boat = Boat: { $cards }.
terminal-crown-retired = Retired: { $cards }.
terminal-crown-centre = The centre:
terminal-crown-discards = Discards: { $cards }.

## Lairs. The first is a label, beside a list of the next.

terminal-crown-lairs = Lairs
terminal-crown-lair = { $island }: { $card } guarding { $worth }
terminal-crown-lairs-are = Lairs, by island: { $lairs }.
terminal-crown-hoard = The hoard on island { $island }

## Effects with several steps, and powers

terminal-crown-tired = { $member } (spent next turn)
