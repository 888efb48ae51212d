### The tables of a balance report, in any game. $role is `character` or `captain`.

## Titles, and the notes under them

lab-metric-roles = { $role ->
    [captain] Wins by captain
   *[character] Wins by character
}
lab-metric-roles-note = Par, a fair share, is one win in as many games as there are seats.
lab-metric-counts = { $role ->
    [captain] Wins by captain and player count
   *[character] Wins by character and player count
}
lab-metric-first = Wins of the first player
lab-metric-seats = Wins by place in the turn order
lab-metric-match-ups = Match-ups
lab-metric-match-ups-note = Of the games that both played and one of them won, the share that the first one won.
lab-metric-turns = Turns in a game
lab-metric-rounds = How soon games end
lab-metric-rounds-note = The share of games that are over when each player has had so many turns.
lab-metric-unfinished = Games that were cut off
lab-metric-unfinished-note = They count in no other table.
lab-metric-lead-changes = Lead changes in a game
lab-metric-lead-changes-note = How often another seat is alone in the lead when a turn begins, or at the end.
lab-metric-comebacks = Comebacks
lab-metric-comebacks-note = The share of winners who, half-way through, were behind the leader, or were alone last.
lab-metric-skill = How much skill matters
lab-metric-skill-note = The wins of one bot at a table of { $players }, where the others are a level below it.

## The headings of columns

lab-metric-role = { $role ->
    [captain] Captain
   *[character] Character
}
# How many there are.
lab-metric-players = Players
# In the turn order.
lab-metric-place = Place
lab-metric-against = Against
lab-metric-turns-each = Turns each
# Over lab-metric-behind and lab-metric-last.
lab-metric-winners = Winners who were
# The level of one bot, and that of the others.
lab-metric-one = One
lab-metric-among = Among

## The labels of rows

# For all player counts together, or all characters.
lab-metric-all = All
lab-metric-behind = Behind at half-way
lab-metric-last = Last at half-way
