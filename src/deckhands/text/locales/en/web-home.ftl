### The home page, and the ways in to a table.

## The home page

web-home-motto = Two pirate card games, with no sign-up.
web-home-players = { $least } to { $most } players
web-home-players-and-record = { $least } to { $most } players. Against the bots you have won { $won } of { $played }.
web-home-play-bots = Play the bots
web-home-host = Host a table
web-home-learn = Learn to play
web-home-join-a-table = Join a table
web-home-join-with-code = Join with a code
web-home-join = Join
web-home-own-cards = Your own cards
web-home-big-screen = Big screen
web-home-open-record = Open a record

## The list of one's tables

web-home-latest-game = Your latest game
web-home-other-games = Your other games
web-home-finished = Finished: { $game }
web-home-go-back = Go back to { $game }
# In place of a game's name that is not known.
web-home-a-table = a table
web-home-when = { $date }, table { $code }
web-home-forget = Forget table { $code }
web-home-forget-title = Forget table { $code }?
web-home-forget-text = { $notes }. This browser loses its seat there for good, with the match and its replay. Only a host who is at that table could hand the seat back.
web-home-forget-yes = Yes, forget it
web-home-forget-no = Keep it

## Notes on one of those tables, listed with commas: “As The Parrot, against bots, turn 3”

web-home-as = as { $role }
web-home-with = with { $names }
web-home-against-bots = against bots
web-home-in-lobby = in the lobby
web-home-turn = turn { $turn }
# The reader is among the names as web-home-you.
web-home-won = { $count ->
    [one] { $names } won
   *[other] { $names } won
}
web-home-you = you
web-home-you-won = you won

## A call from a table, on any other page

web-home-table = Table { $code }
web-home-call-playing = Table { $code }: Your match is on, and a bot covers for you while you are away.
web-home-call-waiting = { $count ->
    [one] Table { $code }: { $names } is waiting for you to start.
   *[other] Table { $code }: { $names } are waiting for you to start.
}
web-home-call-go = Go to the table
web-home-call-ignore = Not now

## Opening a table

web-home-host-title = Host { $game }
web-home-your-name = Your name
web-home-open-table = Open the table

## Joining by a link or a code

web-home-people-there = { $count ->
    [one] { $count } person is at table { $code }.
   *[other] { $count } people are at table { $code }.
}
web-home-late = They are in a match, and you can play the next.
web-home-take-seat = Take a seat
web-home-watch = Just watch
web-home-locked = The host has locked this table.
web-home-move-title = Move your seat here
web-home-move-text = This link moves a seat at table { $code } to this browser. The old device loses it, and the link then stops working.
web-home-move = Move my seat here
web-home-move-not = Go to the table without it
# The heading for someone who has left a table, or was removed.
web-home-ashore = Back on shore
web-home-join-again = Join again

## Asking for a big screen's code

web-home-big-screen-text = Show a table on a TV or a laptop, for the whole room. It never shows a hand.
web-home-big-screen-code = The table's code
web-home-big-screen-show = Show it

## Playing the bots

web-home-solo-title = Set up a game against bots
web-home-solo-players = Players
# Under "Play the bots", in a list with the level and a character's name.
web-home-solo-seats = { $seats } players
