### What a balance report says of one card: one that has changed, is new or is off.
###
### $name is a card, and an owner's own card has no known gender.
### $wins, $worth, $used and $change are figures with their intervals: see lab-estimate.

## Headings and labels

lab-card-baseline = { $baseline ->
    [checked] Compared with the version that you last checked.
    [start] Compared with the cards that this draft started from.
   *[house] Compared with the house pack.
}
# Beside a card's name.
lab-card-status = { $status ->
    [changed] changed
    [new] new
   *[same] stands out
}
lab-card-before = Before
lab-card-after = After
lab-card-other-changes = Other changes
lab-card-wins = Wins
lab-card-worth = Worth to its finder
lab-card-used = How often it is used
# One line of a card, such as a tale and its effect.
lab-card-line = { $label }: { $text }

## Verdicts. The first two are followed by a figure, below.

lab-card-off = { $name } is { $sure ->
    [yes] clearly
   *[no] probably
} worth { $side ->
    [high] too much
   *[low] too little
} for a card of its kind.
lab-card-not-off = { $verdict ->
    [fair] { $name } is fair.
    [high] { $name } could be too good a card, but it would take more games to tell.
    [low] { $name } could be too poor a card, but it would take more games to tell.
    [noise] These games are too few to judge { $name }.
   *[unclear] { $name } looks fair, as far as these games show.
}
lab-card-dead = { $name } may be dead: only { $used } of its copies are used, and it is worth no more than most flips.
lab-card-old-fault = That was so before the change too.
lab-card-unrated = { $name } cannot be judged: it came up too seldom, or there are too few other cards of its kind.
lab-card-unplayed = { $name } did not come up in any finished game.

## Figures. $par, $low and $high have no intervals.

lab-card-by-wins = It wins { $wins } of its games, where a fair share is { $par }.
lab-card-by-worth = Finding it, instead of an average card, adds { $worth } points to a player's final lead. For its kind, { $low } to { $high } is fair.
lab-card-by-use = Of its copies, { $used } are used.

## Nearby numbers. A suggestion is lab-card-try, lab-card-outcome and lab-card-fresh.

# $text is a part of the card, in whole sentences.
lab-card-try = Try this: “{ $text }”
lab-card-outcome = { $outcome ->
    [fixes] That is clearly nearer to fair, and looks to be enough.
   *[helps] That is clearly nearer to fair, but may not be enough.
}
lab-card-fresh = In { $games } fresh deals, each played both ways, it changed { $table ->
    [roles] its wins by { $change } percentage points
    [uses] its use by { $change } percentage points
   *[cards] its worth by { $change } points
}.
lab-card-no-advice = { $outcome ->
    [stopped] The run ended before nearby numbers could be tried in full.
    [no-numbers] It has no number to try, so it needs another kind of change.
   *[none] No nearby number was shown to help, of { $tried } tried. It may need another kind of change, or more games.
}
