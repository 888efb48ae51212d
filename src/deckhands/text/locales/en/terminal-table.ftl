### An online table in the terminal: its lobby and its menus.

## The lobby

terminal-table-invitation = Friends join with: { $command }
# $reach says where the link works.
terminal-table-code = { $reach ->
    [this-computer] The table's code is { $code }. It works on the server's computer only: for friends, serve with --lan.
    [home-network] The table's code is { $code }. It works on the server's network.
   *[anywhere] The table's code is { $code }.
}
terminal-table-unencrypted = The link is plain HTTP: cards and seat tokens cross the network unencrypted.
terminal-table-here = { $locked ->
    [yes] At the table, which is locked: { $people }.
   *[no] At the table: { $people }.
}
# The next five go in brackets after a name.
terminal-table-is-you = you
terminal-table-is-host = host
terminal-table-is-watching = watching
terminal-table-is-sitting-out = sits out next
terminal-table-is-away = away
terminal-table-onlookers = { $count ->
    [1] 1 onlooker.
   *[other] { $count } onlookers.
}
terminal-table-tally = Wins so far: { $wins }.
terminal-table-bots-wins = the bots { $count }
terminal-table-next = Next: { $match }
terminal-table-match = { $game } ({ $pack }) for { $people ->
        [1] 1 person
       *[other] { $people } people
    }{ $bots ->
        [0] { "" }
        [1] { " " }and 1 { $levels } bot
       *[other] { " " }and { $bots } { $levels } bots
    }.
terminal-table-levels = { $first }/{ $then }
terminal-table-in-line = You are in line for the next match.
# In place of the host's name, while the table has none.
terminal-table-a-host = a host

## The host's settings. An entry is a setting with its value, as in "Clocks: normal".

terminal-table-settings = Settings...
terminal-table-more = More settings...
terminal-table-which-setting = Which setting?
terminal-table-ask-setting = { $setting }?
terminal-table-several = several
terminal-table-game = Game
terminal-table-seats = Seats
terminal-table-seats-auto = automatic
terminal-table-seats-auto-about = One for each player, and bots to make up a game.
terminal-table-seats-about = Bots fill the empty ones.
terminal-table-bots = Bots
terminal-table-type-pack = A pack file, or nothing for the house pack:
# $game is a game's id.
terminal-table-roles = { $game ->
    [sunken-crown] Captains
   *[other] Characters
}
terminal-table-dealt = dealt
terminal-table-chosen = chosen
terminal-table-chosen-about = Each player may pick.
terminal-table-hardest = Hardest ones
terminal-table-hardest-later = after one match
terminal-table-hardest-later-about = The hardest characters are left out of the table's first.
terminal-table-hardest-out = left out
terminal-table-hardest-in = dealt too
terminal-table-clocks = Clocks
terminal-table-clocks-normal = normal
terminal-table-clocks-normal-about = 60 seconds for a move, and 10 to contest. Off while one device plays.
terminal-table-clocks-slow = slow
terminal-table-clocks-slow-about = 3 minutes to move and 30 seconds to contest, for tales told aloud.
terminal-table-clocks-off = off
terminal-table-clocks-off-about = Nobody is hurried.
terminal-table-contests = Contests
terminal-table-contest-auto = automatic
terminal-table-contest-auto-about = A race, if two or more people each have a device.
terminal-table-contest-race = a race
terminal-table-contest-race-about = The quickest reaction wins, allowing for slow connections.
terminal-table-contest-relaxed = relaxed
terminal-table-contest-relaxed-about = All answer in private, and one contest is drawn.
terminal-table-speed = Bots' speed
terminal-table-lock = Lock the table
terminal-table-unlock = Unlock the table
terminal-table-lock-about = A lock keeps newcomers out.

## Running a match. Whatever destroys something has a question, a warning and a yes.

terminal-table-pause = Pause
terminal-table-go-on = Go on
terminal-table-abandon = Abandon the match
terminal-table-abandon-sure = Abandon the match?
terminal-table-abandon-warning = It ends now for everyone, with no winner, and cannot be taken up again.
terminal-table-abandon-yes = Yes, abandon it
terminal-table-to-lobby = Show the lobby on big screens
terminal-table-to-lobby-about = They leave the result, and show who is here and how to join.

## People

terminal-table-people = People...
terminal-table-whom = Whom?
terminal-table-watch-next = Watch the next match
terminal-table-play-next = Play the next match
terminal-table-host = Make them the host
terminal-table-host-sure = Make { $name } the host?
terminal-table-host-warning = They run the table from now on, and only they can give the role back.
terminal-table-host-yes = Yes, pass it on
terminal-table-remove = Remove { $name }
terminal-table-remove-sure = Remove { $name }?
terminal-table-remove-warning = They lose their place and their wins at this table.
terminal-table-remove-yes = Yes, remove them
terminal-table-bot-plays-on = A bot plays on in the seat.
terminal-table-hand = Hand them a seat
terminal-table-which-seat = Which?
# In the next three, $name may be a bot's, with its article, such as "The Parrot".
terminal-table-hand-seat = { $name }'s seat
terminal-table-hand-sure = Hand { $name }'s seat to { $newcomer }?
terminal-table-hand-warning = { $shut ->
    [yes] { $name }'s device is shut out. { $newcomer } sees the seat's cards, and plays on with them.
   *[no] { $name } leaves the match. { $newcomer } sees the seat's cards, and plays on with them.
}
terminal-table-hand-yes = Yes, hand it over
terminal-table-new-device = This is someone's new device
terminal-table-whose = Whose?
terminal-table-move = { $name }'s new device
terminal-table-move-sure = Move { $name } to { $newcomer }'s device?
terminal-table-move-warning = { $connected ->
    [yes] { $name }'s old device is still connected, and will be shut out. Whoever holds the new one sees their cards.
   *[no] { $name }'s old device will be shut out. Whoever holds the new one sees their cards.
}
terminal-table-move-yes = Yes, move them

## The player's own options

terminal-table-join = Join the table
terminal-table-you = You...
terminal-table-your-place = Your place at the table
terminal-table-name = Name: { $name }
terminal-table-type-name = Your name:
# After "Your character:", when none is chosen.
terminal-table-role-dealt = dealt
terminal-table-role-taken = { $name } has chosen this one.
terminal-table-auto-pass = { $on ->
    [yes] Pass automatically: on
   *[no] Pass automatically: off
}
terminal-table-auto-pass-about = After 3 seconds, in a challenge between others.
terminal-table-auto-end = { $on ->
    [yes] End turns automatically: on
   *[no] End turns automatically: off
}
terminal-table-auto-end-about = After 3 seconds, when nothing else is left to do.
terminal-table-link = Move to another device
terminal-table-link-about = A private link takes your seat to the device that opens it, once.
terminal-table-cancel-link = Cancel the unused link
terminal-table-leave = Leave for good
terminal-table-leave-sure = Leave for good?
terminal-table-leave-warning = You lose your place and your wins at this table.
terminal-table-leave-yes = Yes, leave

## A rule of ours that the host can switch

terminal-table-house-rule = { $on ->
    [yes] { $label } (house rule): on
   *[no] { $label } (house rule): off
}
