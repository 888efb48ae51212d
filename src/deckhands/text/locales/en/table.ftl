### What a table says to its players.

## The status line

table-your-move = Your move.
table-paused = The game is paused.
table-waits-for-players = The game waits for its players to come back.
table-bot-moves-for-you = A bot is moving for you.
table-waiting-for-all = Waiting for the table.
table-waiting-for = Waiting for { $who }.
table-wins = { $who-person ->
    [you] You win!
    [many] { CAP($who) } win!
   *[other] { CAP($who) } wins!
}

## Notices. $name is a person, whose gender is unknown.

table-away = { $name } is away, and a bot covers the seat.
table-new-host = { $name } is the host now.
table-stand-in = { $name } stands in as the host until { $host } is back.
table-joined = { $name } has joined the table.
table-left = { $name } has left the table.
table-removed = The host has removed { $name }.
table-new-device = { $name } goes on from another device.
table-takes-over = { $name } takes over from { $seat }.
table-abandoned = The host has abandoned the match.
table-incident-timed-out = Your time ran out.
table-incident-lost-race = { CAP($by) } contested faster. You lose nothing.
table-incident-lost-draw = { CAP($by) } contested too, and won the draw. You lose nothing.

## Reactions, which a player sends with one tap

table-reaction-ahoy = { $name }: Ahoy!
table-reaction-well-played = { $name }: Well played!
table-reaction-suspicious = { $name }: I smell a rat...
table-reaction-ouch = { $name }: Ouch!
table-reaction-laugh = { $name }: Yo ho ho!
table-reaction-hurry = { $name }: The tide won't wait!
# A line that a player has typed.
table-says = { $name }: { $line }
