### The guided first game, and replays.

## The guided game

web-learn-start-again = Start again
web-learn-real-game = Play a real game

## Opening a replay. $file is a file's name.

web-learn-about-records = Every match leaves a record, a small file. Open one to watch it move by move.
web-learn-open-record = Open a record
web-learn-not-at-table = This browser has not been at table { $code }. Ask for the record as a file.
web-learn-bad-record = { $file } cannot be replayed. { $reason }
web-learn-about-file = About { $file }
web-learn-watch = Watch it
web-learn-leave-replay = Leave the replay

## A replay's controls

web-learn-step-back = Step back
web-learn-step-on = Step on
web-learn-play = Play
web-learn-pause = Pause
web-learn-position = Position
web-learn-step = Step { $step } of { $last }
web-learn-options = Whose eyes, and the record
web-learn-this-replay = This replay
web-learn-eyes = Through whose eyes?
web-learn-all-cards = Every card shown
web-learn-download = Download the record

## The coach's report

web-learn-report = The coach's report
web-learn-analysing = The coach is going through the match...
web-learn-chances = Chance of winning
web-learn-slips = The moves that cost most
web-learn-about-slips = Each is a dot on the chart. Its cost is in points of the chance of winning, judged from what that player could know at the time, so the line may still rise there.
web-learn-no-slips = The coach finds none.
web-learn-slip =
    { $who }, turn { $turn }: cost about { $cost ->
        [one] 1 point
       *[other] { $cost } points
    }, against the best move
web-learn-chose = Chose: { $move }
web-learn-better = Better: { $move }
web-learn-reason = Coach: “{ $reason }”
web-learn-show-turn = Show turn { $turn }
