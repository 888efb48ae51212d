### Why the record of a match cannot be replayed. Leave what is in [brackets] or `backticks` as it is.

record-is-a-pack = this is a pack of cards, not the record of a match
# Shown after the key `pack` and a colon.
record-pack-neither = must be the path of a pack, or a [pack] table
record-pack-elsewhere = its cards are in another file, { $path }: read it with `deckhands replay`
record-unknown-table = unknown table { $name } (did you mean [{ $meant }]?)
# $why is why the rules refuse that move.
record-wrong-move = move { $number }, { $move }: { $why }

## A record can say how its match ends, which is checked. $faults are from the two messages below.

record-wrong-result = the replay does not match [result]: { $faults }
record-result-differs = { $key } is { $actual }, not { $expected }
record-result-unknown = { $key } is not a result
