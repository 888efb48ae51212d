### The pieces that other messages are built with. Translate this file first.

# What this language calls itself.
grammar-language = English

## Names. A message asks for one of these attributes as $who-person, $who-whose and so on.
## Give your language whichever ones its grammar needs, on all three of these messages.

# Any name that has no attributes of its own, such as a person's. Its gender is unknown.
grammar-name = { $name }
    .person = other
    .whose = { $name }'s
    .a = { BEGINS($name, like: "[aeiou]") ->
        [yes] an
       *[no] a
    } { $name }
    .the = the { $name }
grammar-you = you
    .person = you
    .whose = your
grammar-and = { $others } and { $last }
    .person = many
    .a = { $others-a } and { $last-a }
grammar-or = { $others } or { $last }
    .a = { $others-a } or { $last-a }

# The second of two who have the same name.
grammar-numbered = { $name } { $number }

## Joining

grammar-separator = ,{ " " }
grammar-commas = { $items }
grammar-sentences = { $first } { $then }
grammar-label = { CAP($text) }
grammar-sentence = { SENTENCE($text) }
grammar-cut-short = { CLIP($text, $longest) }
