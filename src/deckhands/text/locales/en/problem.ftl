### How a mistake in a pack, or a warning about one, is put together with its place.

# $where is a place, a key or both, such as: card 3 ("parrot"), swords. $text is the mistake.
problem-at = { $where }: { $text }
# $meant is what to type, so it is never translated.
problem-did-you-mean = { $text } (did you mean "{ $meant }"?)
# $source ends with its own colon and space, and is usually a file's name.
problem-in = { $source }{ $line }
problem-and = { $first }; { $then }
problem-more =
    { $count ->
        [1] and 1 more problem
       *[other] and { $count } more problems
    }
problem-lines =
    { $first }
    { $then }

## Places

problem-card = card { $number }
problem-card-with-id = card { $number } ({ $id })

## The numbers of a Sea of Lies pack. Each follows the name of the field at fault.

problem-few-characters = a game needs { $fewest } characters, not { $count }
problem-starts-at-goal = { $crew } must be below the goal of { $goal }
# main_deck_cap is a key, as it is typed.
problem-starts-over-cap = is above the main_deck_cap of { $cap }
problem-stake-too-high = is not below the goal of { $goal }, so nobody can ever contest
# In these two, $value is a character's fewest players.
problem-never-dealt = is { $value }, but a game has at most { $most } players, so this character is never dealt at random
problem-always-dealt = { $value } is played as { $fewest }, since no game has fewer players
