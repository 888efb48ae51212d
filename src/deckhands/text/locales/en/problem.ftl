### How a mistake in a pack, or a warning about one, is put together with its place.

# $where is a place, a key or both, such as: card 3 ("parrot"), swords. $text is the mistake.
problem-at = { $where }: { $text }
# $meant is what to type, so it is never translated.
problem-did-you-mean = { $text } (did you mean "{ $meant }"?)
# $source ends with its own colon and space, and is usually a file's name.
problem-in = { $source }{ $line }
problem-and = { $first }; { $then }
problem-lines =
    { $first }
    { $then }

## Places

problem-card = card { $number }
problem-card-with-id = card { $number } ({ $id })
