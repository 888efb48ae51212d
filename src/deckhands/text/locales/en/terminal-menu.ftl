### The terminal's menus. In a match, an entry of over 32 characters narrows the log.

## Any menu

terminal-menu-back = ← Back
terminal-menu-barred = { $choice } (not now)
terminal-menu-no = No
terminal-menu-which-language = Which language?

## Setting a game up. $role is "character" or "captain".

terminal-menu-which-game = Which game?
terminal-menu-seats = For { $least } to { $most }; bots fill the other seats.
terminal-menu-new-game = Start a new game
terminal-menu-players = Players: { $count }
terminal-menu-how-many = How many players, you included?
terminal-menu-count = { $count } players
terminal-menu-your-role = Your { $role }: { $name }
terminal-menu-which-role = Which { $role } do you play?
terminal-menu-at-random = dealt at random
# $game is a game's id, and $out is yes if they are left out of the deal.
terminal-menu-hardest = { $game ->
        [sunken-crown] Hardest captains
       *[other] Hardest characters
    }: { $out ->
        [yes] left out
       *[no] dealt too
    }
terminal-menu-hardest-about = They are best left out of a first match.
terminal-menu-bots = Bots: { $levels }
terminal-menu-which-bots = How well do the bots play?
terminal-menu-pack = Pack: { $pack }
terminal-menu-pack-about = Play with your own cards.
terminal-menu-type-pack = The path of a pack file, or nothing for the house pack:
terminal-menu-seed = Seed: { $seed }
terminal-menu-no-seed = none
terminal-menu-seed-about = A seed makes a game repeatable.
terminal-menu-type-seed = A whole number, or nothing for a fresh game each time:
terminal-menu-bad-seed = a seed is a whole number, not { $typed }

## Saved games

terminal-menu-resume = Resume a saved game ({ $count })
terminal-menu-which-save = Which saved game?
terminal-menu-delete = Delete one...
terminal-menu-delete-which = Delete which?
terminal-menu-delete-sure = Delete { $save }?
terminal-menu-delete-warning = It cannot be resumed or brought back.
terminal-menu-delete-yes = Yes, delete it

## Before and after a match

terminal-menu-start = Start the game
terminal-menu-start-when-ready = Start when everyone is here.
terminal-menu-host-starts = { $host } starts the game.
terminal-menu-read-rules = Read the rules
terminal-menu-read-cards = Read the cards
terminal-menu-look-over = Look over the table
terminal-menu-play-again = Play again
terminal-menu-another = Another game?
terminal-menu-host-starts-another = { $host } can start another game.
terminal-menu-open-options = Options...
terminal-menu-quit = Quit
terminal-menu-quit-about = The record of this game is kept.

## In a match

terminal-menu-options = Options
terminal-menu-back-to-game = Back to the game
terminal-menu-you-are-away = You are away, so a bot plays for you.
terminal-menu-i-am-back = I am back
terminal-menu-pause-and-play = Pause and play
terminal-menu-play-now = Play now
terminal-menu-play-on = Play on until I am needed
terminal-menu-watch-one = Watch one move

## Paying. The first three make one heading. $move is a label such as "Hire the Bosun".

terminal-menu-price = { $move } for { $price }.
terminal-menu-paid = So far { $sum }.
terminal-menu-pay-with = Pay with which card?
terminal-menu-left-to-pay = { $left ->
    [0] That settles it.
   *[other] That leaves { $left } to pay.
}
