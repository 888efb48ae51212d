### Why a match cannot be set up as it was asked for, and advice on the deal.

# $name is what was typed, in quotes. $games is a list of ids.
setup-no-game = there is no game { $name }
setup-no-game-of = there is no game { $name } (the games are { $games })
setup-player-count = { $game } is for { $fewest } to { $most } players, not { $players }

## What a seat plays. These are $role and $roles below.

setup-one-character = character
setup-many-character = characters
setup-one-captain = captain
setup-many-captain = captains

## Dealing them. $id is a card's id in quotes, and $ids is a list of ids.

setup-no-role = the pack has no { $role } { $id }
setup-no-role-of = the pack has no { $role } { $id } (it has { $ids })
setup-same-role = two seats cannot both have the { $role } { $id }
setup-too-few-roles = the pack has too few { $roles } to deal to { $players } players: { $free } can be dealt, and { $needed } are needed

## Sea of Lies. The burn is the number of cards that are discarded after a shuffle.

setup-too-few-cards = { $players } players and a burn of { $burn } need { $needed } cards, but { $copies } copies of each kind make { $cards }
setup-meant-for-more = { $character } is meant for { $fewest } or more players.
setup-hard-for-first-match = { $character } has three swords, which is hard for a first match.
# $characters is a list of their names.
setup-bots-ignore = Bots treat the by-hand effects of { $characters } as doing nothing.
setup-bots-ignore-many = Bots treat the by-hand effects of { $count } characters as doing nothing.
