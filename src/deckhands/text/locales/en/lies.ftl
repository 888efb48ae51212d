### Sea of Lies: what several screens share, the bots, and their tales.

lies-blurb = Tell tall tales, call out liars, and win over the crew.
lies-goal = The first to { $crew } wins. Lies pay, unless they are caught.
# What the scores count.
lies-score-unit = crew
# What a seat plays.
lies-role-word = character

## Crew, and where it is kept

# Other messages get this as $crew.
lies-crew = { NUMBER($count, useGrouping: 0) } crew
lies-stock = the stock
lies-main-deck = the Main Deck
lies-standings = Crew: { $scores }.
lies-standing = { $who } { $count }

## Honours at the end of a match. Each has a title, and says what was done.

lies-honour-liar = Boldest liar
lies-honour-liar-times = { $count ->
    [one] { $count } lie got by
   *[other] { $count } lies got by
}
lies-honour-catcher = Sharpest eye
lies-honour-catcher-times = { $count ->
    [one] { $count } lie caught
   *[other] { $count } lies caught
}
lies-honour-honest = Most honest
lies-honour-honest-times = { $count ->
    [one] { $count } true tale
   *[other] { $count } true tales
}
lies-honour-doubter = Most suspicious
lies-honour-doubter-times = { $count ->
    [one] { $count } truth doubted
   *[other] { $count } truths doubted
}

## How each level of bot plays

lies-bot-easy = Counts cards a little, and bluffs sometimes.
lies-bot-normal = Bluffs well, and goes for the leader.
lies-bot-hard = Works out the odds, and learns your habits.

## A match that cannot be set up. The last three are about the [start] table of a record.

lies-pack-too-small = the pack is too small: { $shortage }
lies-start-seats = needs one entry for each of { $seats } seats
lies-start-too-many = it places { $count } { $kind } cards, of only { $copies }
lies-start-no-card = it leaves no card to draw, in the draw pile or the discards
