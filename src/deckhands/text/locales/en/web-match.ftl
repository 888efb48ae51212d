### The screens of a match, in either game.

## The reader's own seat, in place of its name

web-match-you = you

## The bar at the top. Its status has room for about 40 letters.

web-match-menu = Menu
web-match-rules = Rules and cards
web-match-log = The story so far
web-match-your-move = Your move.
web-match-true-or-lie = True, or a lie?
# On a device that several people share.
web-match-your-move-named = { $name }, your move.
web-match-true-or-lie-named = { $name }, true, or a lie?
# While the table shows what has happened.
web-match-turn-of = { $you ->
    [yes] Your turn.
   *[no] { $who }'s turn.
}
web-match-sending = Sending...
# Above a dialog, beside the clock.
web-match-reminder = Your move
# The title of the browser's tab.
web-match-tab = Your move!

## Small flags on a seat

web-match-away = Away
web-match-wins = Wins

## For screen readers

web-match-has-turn = Has the turn.
# It follows the number.
web-match-seconds =
    { $seconds ->
        [one] second left
       *[other] seconds left
    }
web-match-dock = Your cards and moves
web-match-every-move = Every move
web-match-narrator = What happens
# A line of a chart.
web-match-trend = { $name }: from { $first } to { $last }

## Making a move

web-match-back = Back
web-match-do-it = Do it
# Stops a move that is about to be made automatically.
web-match-not-yet = Not yet
web-match-hint = A hint
web-match-thinking = Thinking...
web-match-to-table = Back to the table
web-match-follow-hint = Do that

## The menu

web-match-table = Table { $code }
web-match-reactions = Say something
web-match-react-ahoy = Ahoy!
web-match-react-well-played = Well played
web-match-react-suspicious = I smell a rat
web-match-react-ouch = Ouch!
web-match-react-laugh = Yo ho ho!
web-match-react-hurry = Hurry up
web-match-sound = Sound and buzz
web-match-may-sleep = This page cannot keep your screen on, so it may sleep. Your seat is kept.
web-match-people = People
web-match-invite = Invite friends
web-match-settings = Settings
web-match-pause = Pause the game
web-match-go-on = Go on
web-match-abandon = Abandon the match
web-match-abandon-title = Abandon the match?
web-match-abandon-text = It ends now for everyone, with no winner, and cannot be taken up again. You all go back to the lobby.
web-match-abandon-yes = Yes, abandon it
web-match-abandon-no = Play on
web-match-leave = Home (your seat is kept)

## In place of the player's cards

web-match-paused = Paused
web-match-host-goes-on = { CAP($host) } can go on.
web-match-bot-plays = A bot plays for you
web-match-bot-plays-for = A bot plays for { $name }
web-match-come-back = I am back
web-match-watching = You are watching.
web-match-in-line = You are in line for the next match.

## A device that several people share

web-match-pass-to = Pass to { $name }
web-match-i-am = I am { $name }
web-match-look = Look at your cards?
web-match-tap-elsewhere = So that no hand shows by mistake, tap somewhere else first.
web-match-cover = Cover my cards
web-match-hand-back = Hand it back
web-match-side = { $name }'s side
# Buttons with players' names follow these two.
web-match-side-or-boon = { $name }'s side. A boon from:
web-match-or-boon = Or a boon from:

## The end

web-match-standings = Standings
web-match-summary = How it went
web-match-show-summary = Show how it went
# $unit is "crew" or "points".
web-match-scores = { CAP($unit) }, turn by turn
web-match-first-turn = Turn 1
# $wins is a list, such as "Ann 2, Bob 1, the bots 1".
web-match-tally = Wins at this table: { $wins }.
web-match-tally-bots = the bots { $wins }
web-match-look-over = Look over the table
web-match-to-result = Back to the result
web-match-rematch = Rematch
web-match-host-rematches = { CAP($host) } can start a rematch.
web-match-replay = Replay
web-match-lobby = Lobby

## What has changed, and table talk

web-match-you-as = You: { $role }
# For screen readers, before "+2".
web-match-last-change = Latest change:
# $loot is "2 crew", "3 cards" or a card's name.
web-match-glance-lost = Since your last turn: lost { $loot } to { $takers }.
# $changes is a list, such as "Parrot +2, Ann −1".
web-match-glance = Since your last turn: { $changes }.
web-match-line = Type a short line
web-match-say = Say it
web-match-says = { $who }: { $line }
web-match-muting = Mute someone
web-match-mute = Mute { $name }
web-match-mute-bots = Mute the bots
