### What the terminal says about saved games, links and its connection to a server.
### Commands, such as "deckhands play", are typed as they are in every language.

# $move is a menu's label, and $reason is one or more sentences.
client-hint = Hint: { $move } - { $reason }
client-bot-failed = A bot of yours failed, and the normal bot moves for it. You are told why at the end.
client-wrong-bots = { $players } players are you and { $bots ->
        [1] 1 bot
       *[other] { $bots } bots
    }, but { $named } bots were named

## Saved games. $why is an error's message.

client-date = { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    }, { $time }
client-save-title = { $game } for { $players }, turn { $turn } ({ $date })
client-save-damaged = the game that was saved on { $date } cannot be opened: it is damaged, or from a newer Deckhands
client-cannot-delete = { $path } cannot be deleted: { $why }
client-in-file = { $path }: { $why }
client-name-the-bots = to load this game's bots, add { $option }
client-game-is-over = this game is over; `deckhands replay` tells its story
client-not-saving = The game is not being saved: { $why }.

## The farewell

client-game-saved =
    The game is saved in { $path }
    Go on with it: { $command }
client-game-recorded =
    The record of this game is { $path }
    Read it with: deckhands replay FILE
client-record-kept = The record of match { $match } is { $path }
client-record-lost = The record of match { $match } could not be kept: { $why }
client-come-back = Come back to the table with: { $command }
client-not-remembered = To come back, join again and ask the host for your seat.

## Links and addresses. $typed is in quotes.

client-not-a-server = { $typed } is not the address of a server
client-not-a-link = { $typed } is not a table's link, which has a server and a code, like { $example }. To open a new table, use deckhands host
client-not-a-code = { $typed } is not a table's code, which is five consonants
client-link-for-a-server = that is a table's link, not a server's address: use deckhands join

## Reaching a server

client-redirected = { $server } sends its visitors to { $target }. If you trust that address, use it instead
# $status is an HTTP status, or 0 for none.
client-not-ours = { $status ->
    [0] no Deckhands server answers at { $server }
   *[other] no Deckhands server answers at { $server } (it answered { $status })
}
client-cannot-send = that cannot be sent: { $why }
# $why is one of the next four, or else the system's own words.
client-unreachable = { $server } cannot be reached: { $why }
client-why-refused = connection refused
client-why-reset = connection reset by peer
client-why-timed-out = timed out
client-why-unknown-name = name or service not known
client-connection-lost = The connection is lost.
client-trying-again = Trying again...
client-connected = Connected again.
client-too-long = That is too long.

## At an online table

client-move-link =
    Open this on your new device. Whoever opens it first gets your seat:
    { $link }
client-link-cancelled = The link for a new device no longer works.
client-pack-chosen = The pack is chosen.
client-warning = Warning: { $remark }
