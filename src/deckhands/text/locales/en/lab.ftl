### The balance check: its numbers, its refusals, and what it says of itself.

## Numbers. They arrive rounded, and NUMBER writes them as your language does.

lab-decimal = { $places ->
    [1] { NUMBER($number, minimumFractionDigits: 1, useGrouping: 0) }
    [2] { NUMBER($number, minimumFractionDigits: 2, useGrouping: 0) }
   *[other] { NUMBER($number, useGrouping: 0) }
}
# On a chart's axis.
lab-exact = { NUMBER($number, maximumFractionDigits: 10, useGrouping: 0) }
lab-count = { NUMBER($number) }
# From here on, each figure is already written.
lab-percent = { $number }%
lab-plus = +{ $number }
lab-interval = { $low } to { $high }
# In place of an interval.
lab-no-interval = too few games
# Such as "25.0% (21.3% to 29.1%)". Most figures in the findings are these.
lab-estimate = { $figure } ({ $interval })

## Names

# A user's own bot keeps its name.
lab-level = { $level ->
    [random] random
    [easy] easy
    [normal] normal
    [hard] hard
   *[other] { $level }
}
# A card with its id, or a pack with its file. Give it the forms that a card's name has.
lab-told-apart = { $name } ({ $by })

## About a run. $players is a list, such as "3, 4 or 5".

lab-played = The { $level } bots played { $games ->
    [one] { $games } game
   *[other] { $games } games
} with { $players } players, from seed { $seed }.
lab-played-both = The { $level } bots played { $games ->
    [one] { $games } game
   *[other] { $games } games
} of each version, on the same deals, with { $players } players, from seed { $seed }.
lab-stopped = The run was stopped before all { $games } were played.
lab-out-of-time = That is as many as there was time for.
lab-try-it = People play differently, so try what you find at a real table.

## How two versions of a pack differ

# $what is a rule, or a card and perhaps one of its lines.
lab-change = { $what }: { $before } → { $after }
# A card's sentence, as $before or $after. Its full stop is taken off.
lab-change-text = { NO_STOP($text) }
lab-change-left-out = { $name } is left out
lab-change-new = { $name } is new

## Refusals

# For any slow request, and not only a balance check.
lab-server-busy = the server is busy with others: try again in a minute
lab-queue-full = too many packs are waiting to be checked: try again in a few minutes
# "deckhands lab" is a command, and stays as it is.
lab-check-failed = the check failed, perhaps for want of time or memory: try { "deckhands lab" }
