### Why a record cannot be shown as a replay.

replay-no-seat = this match has no seat { $seat }
replay-no-step = this match has steps 0 to { $last }, and no { $step }
replay-too-large = this match is too large to send whole: ask for it by { $query }
replay-too-long = a replay here is at most { $most } moves long, but `{ $command }` tells a match of any length
replay-no-turn = this record ends before its first turn
