### The full check of a pack, which the editor shows.

## Who can play it

# A problem. Leave min_players as it is: it is a heading.
review-too-few-roles = { $role ->
    [captain] too few captains can be dealt for any number of players: see min_players
   *[character] too few characters can be dealt for any number of players: see min_players
}
# $counts is a list, such as: 5 or 6.
review-too-few-cards = It has too few cards to deal to { $counts } players.

## Its trial games, between bots that move at random

review-finished = Random bots finished { $games ->
        [one] { $games } quick game
       *[other] { $games } quick games
    }, of { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    } on average.
review-very-long = Its games are very long.
# $roles are the characters or captains of one game.
review-unfinished = Its games may not end: { $unfinished } of { $games ->
        [one] { $games } quick game
       *[other] { $games } quick games
    } between random bots did not. One, with { $roles }, was given up after { $turns ->
        [one] { $turns } turn
       *[other] { NUMBER($turns, useGrouping: 0) } turns
    }.
