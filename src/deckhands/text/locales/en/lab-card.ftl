### What a balance report says of one card: one that has changed, is new or is off.
###
### $name is a card, and an owner's own card has no known gender.
### $wins, $worth and $used are figures with their intervals: see lab-estimate.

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
lab-card-by-worth = In points more than an average flip, it is worth { $worth }, where the range for its kind is { $low } to { $high }.
lab-card-by-use = Of its copies, { $used } are used.

## Nearby numbers. A suggestion is lab-card-try and lab-card-outcome, then a figure and lab-card-fresh.

# $text is a part of the card, in whole sentences.
lab-card-try = Try this: “{ $text }”
lab-card-outcome = { $outcome ->
    [fixes] That is clearly better, and within the fair range.
    [helps] That is clearly better, but may not be enough.
   *[unconfirmed] That looks fair, but these games are too few to confirm it.
}
lab-card-fresh = { $tried ->
    [one] It was the only nearby version to try.
   *[other] It was the best of { $tried } nearby versions.
} Its figure is from { $games } fresh deals, which played no part in choosing it.
lab-card-no-advice = { $outcome ->
    [stopped] The run ended before nearby numbers could be tried in full.
    [no-numbers] It has no number to try, so it needs another kind of change.
   *[none] No nearby number clearly helps, of { $tried } tried. It may need another kind of change, or more games.
}
