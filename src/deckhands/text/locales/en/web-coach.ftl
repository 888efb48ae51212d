### The coach's words on the reader's own moves. A $move is worded as in a menu.
### $cost, $gain and $before are percentage points of the chance of winning.

web-coach-name = Coach
web-coach-for-whom = Whose moves?
web-coach-best = Your best move: turn { $turn }
web-coach-costliest = Your costliest move: turn { $turn }
web-coach-cost = It took about { $cost }% off your chance of winning.
web-coach-slip = Turn { $turn }
web-coach-you-chose = You chose “{ $move }”.
web-coach-better = Better was “{ $move }”.
web-coach-gain = It left your chance of winning about { $gain }% higher than “{ $move }” would have.
web-coach-cost-there = Your move there took about { $cost }% off your chance of winning.
web-coach-no-slips = None of your moves cost you much. Well played!
web-coach-more = { $count ->
    [one] One more costly move
   *[other] { $count } more costly moves
}
web-coach-how-judged = Each move is judged from what you could know at the time, so bad luck is no mistake.
web-coach-whole-report = The whole report
web-coach-others = The other players
web-coach-show-others = Go through their moves too

## Trying a move again

web-coach-try-again = Try again from here
web-coach-retry-tip = Turn { $turn }, once more. What you could not know is drawn afresh.
web-coach-wait = Wait, and play nothing
web-coach-once-more = Try once more
web-coach-play-on = Play on
web-coach-leave = Done
web-coach-retry-over = This was practice, so it does not go in your logbook.
web-coach-verdict-title = { $verdict ->
    [same] The same move
    [sound] A sound move
    [better] Better than before
    [worse] Worse than before
   *[alike] Much the same
}
web-coach-verdict = { $verdict ->
    [same] { $cost ->
        [0] That is what you chose in the match, and it is sound.
       *[other] That is what you chose in the match. It takes about { $cost }% off your chance of winning.
    }
    [sound] { $before ->
        [0] Your new choice is sound, as your old one was.
       *[other] Well found! Your old choice took about { $before }% off your chance of winning. This one costs you nothing.
    }
   *[other] { $before ->
        [0] Your new choice takes about { $cost }% off your chance of winning, and your old one was sound.
       *[other] Your new choice takes about { $cost }% off your chance of winning, and your old one took about { $before }%.
    }
}
web-coach-this-time = This time: “{ $move }”.
web-coach-last-time = In the match: “{ $move }”.
web-coach-would = The coach would choose “{ $move }”.
web-coach-not-luck = The coach judges the choice, and not how the cards fell.
