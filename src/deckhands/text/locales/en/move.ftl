### Why a line of a record is not a move. The notation is English in every language.

move-unknown = this is not a move; moves read like { $examples }
move-too-long = a move is at most { $longest } characters long
move-after-the-end = the game is over
move-no-such-seat = there is no seat { $seat }: the seats are A to { $last }
move-no-such-card = the pack has no card { $word }
move-no-kind = { $word } is not a kind of card
move-no-kind-of-these = { $word } is not a kind of card (the kinds are { $kinds })
move-boon-needs =
    { $wanted ->
        [side] { $card } is played on "attacker" or "defender"
        [member] { $card } is played on a member, such as { $seat }1
        [card] { $card } is played on a card in the hand
        [seat] { $card } is played on another seat
        [island] { $card } is played on an island, such as "island 3"
       *[nothing] { $card } is played with no "on"
    }
