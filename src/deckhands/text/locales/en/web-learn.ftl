### The guided first game, and replays.

web-learn-try-again = Try again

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
