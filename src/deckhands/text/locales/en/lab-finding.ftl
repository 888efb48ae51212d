### What the balance check finds, in any game.
###
### $role is `character` or `captain`. $name is a card, and an owner's own card has no known gender.
### $wins, $share, $turns, $changes and $change are figures with their intervals: see lab-estimate.
### $par is a fair share of the wins, such as "25.0%".

## Characters or captains that stand out. $players is a number, or `any` for all games together.

lab-finding-strong = { $players ->
    [any] { $name }
   *[other] With { $players } players, { $name }
} is { $how ->
    [too] too strong
    [little] a little strong
   *[perhaps] strong, perhaps too strong
}: it wins { $wins } of its games, where a fair share is { $par }.
lab-finding-weak = { $players ->
    [any] { $name }
   *[other] With { $players } players, { $name }
} is { $how ->
    [too] too weak
    [little] a little weak
   *[perhaps] weak, perhaps too weak
}: it wins { $wins } of its games, where a fair share is { $par }.
lab-finding-more-roles = { $count ->
    [one] { $role ->
        [captain] { $count } more captain stands out, by less.
       *[character] { $count } more character stands out, by less.
    }
   *[other] { $role ->
        [captain] { $count } more captains stand out, by less.
       *[character] { $count } more characters stand out, by less.
    }
}

## Those that do not stand out

lab-finding-even = { $role ->
    [captain] No captain is clearly too strong or too weak.
   *[character] No character is clearly too strong or too weak.
} The differences could be noise.
lab-finding-noise-for = For { $names }, the differences could be noise.
# There are at least four.
lab-finding-noise-for-others = For the other { $count }, the differences could be noise.
# This follows one of the three above. $gap is a percentage.
lab-finding-unseen = They may still be up to { $gap } off a fair share.
lab-finding-more-games = More games would tell.
lab-finding-many-more-games = It would take many more games to tell.

## The game as a whole

# Here $turns is a plain number.
lab-finding-cut-off = { $share } of the games were cut off after { $turns } turns.
lab-finding-first = { $verdict ->
    [high] Going first helps
    [low] Going first hurts
   *[other] Going first makes no clear difference
}: the first player wins { $wins } of its games, where a fair share is { $par }.
# $pairs is a list of one to three of lab-finding-match-up.
lab-finding-match-ups = The most one-sided match-ups: { $pairs }.
lab-finding-match-up = { $one } over { $other } at { $wins }
lab-finding-length = A game takes { $turns } turns, and the lead changes { $changes } times.
lab-finding-comebacks = Half-way through, { $share } of the winners were behind.
# $one and $others are levels of bot. $games is at least 2.
lab-finding-skill = Skill matters: one { $one } bot among { $others } ones wins { $wins } of its { $games } games, where luck alone would give { $par }.
lab-finding-skill-unclear = It is not clear that skill matters: one { $one } bot among { $others } ones wins { $wins } of its { $games } games, where luck alone would give { $par }.

## What a change to a pack does

lab-finding-no-change = The change did nothing: every game went the same way in both versions.
lab-finding-no-wins = { $role ->
    [captain] No captain finished a game in both versions, so wins cannot be compared.
   *[character] No character finished a game in both versions, so wins cannot be compared.
}
lab-finding-role-change = { $verdict ->
    [high] { $name } wins more
    [low] { $name } wins less
   *[other] { $name } wins no more or less, as far as these games show
}: from { $before } to { $after }, a change of { $change } percentage points.
lab-finding-card-change = { $verdict ->
    [high] { $name } is worth more than before
    [low] { $name } is worth less than before
   *[other] { $name } is worth no more or less than before, as far as these games show
}: a change of { $change } points, from { $before }.
lab-finding-use-change = { $verdict ->
    [high] { $name } is used more
   *[low] { $name } is used less
}: from { $before } to { $after } of its copies, a change of { $change } percentage points.
lab-finding-more-changes = { $count ->
    [one] The tables have { $count } more such change.
   *[other] The tables have { $count } more such changes.
}
lab-finding-change-noise = { $role ->
    [captain] For any captain, the change in wins could be noise.
   *[character] For any character, the change in wins could be noise.
}
lab-finding-change-noise-for-others = { $role ->
    [captain] For any other captain, the change in wins could be noise.
   *[character] For any other character, the change in wins could be noise.
}
# This follows one of the two above.
lab-finding-unseen-change = { $points ->
    [one] It may still be up to { $points } percentage point.
   *[other] It may still be up to { $points } percentage points.
}
# $what is a table's title, and the labels of its row.
lab-finding-side-effect = { $unit ->
    [share] { $what }: from { $before } to { $after }, a change of { $change } percentage points.
   *[number] { $what }: from { $before } to { $after }, a change of { $change }.
}
# $finding is one or two whole sentences.
lab-finding-after = { $old ->
    [yes] With or without the change: { $finding }
   *[no] With the change: { $finding }
}
