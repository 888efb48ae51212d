### Mistakes in one field of a pack or a record. Each follows the field's name and a colon.
### $value is what was typed, in quotes if it is text. Keys and [[cards]] are never translated.

field-missing = is missing
field-empty = is empty
field-unknown-key = unknown key { $key }
field-unknown-key-of = unknown key { $key } (the keys are { $keys })
field-more-unknown = { $count } more keys are unknown
field-too-new = version { $version } needs a newer Deckhands; this one reads { $newest }
# A mistake, and then a sentence on how to mend it.
field-advice = { $text }. { $advice }

## Text, lists and tables

field-not-text = must be text in quotes, not { $value }
field-too-long = is longer than { $most } characters
# $words is a list, such as: feat, rumor or secret.
field-not-one-of = must be { $words }, not { $value }
field-face-trait = { $text } must start with a part of the face: { $traits }
field-face-word = in { $text }, { $trait } must be followed by { $words }
field-face-twice = { $trait } is given twice
field-not-list = must be a list in [brackets], not { $value }
field-entry-not-text = entry { $number } must be text in quotes, not { $value }
field-too-many-entries = has more than { $most } entries
field-not-table = must be a table, not { $value }

## Numbers

field-not-whole = must be a whole number, not { $value }
field-too-small = must be at least { $least }, not { $value }
field-too-large = must be at most { $most }, not { $value }
field-number-too-large = a number is at most { $most }
field-number-negative = { $value } is a negative number
# A dot or a comma could mark thousands or decimals. $whole is yes for 2.000, and no for 2.500.
field-number-unclear = { $whole ->
    [yes] { $value } could be { $small } or { $large }: write it with digits alone
   *[no] { $value } could be a fraction over { $small } or { $large }: write it with digits alone
}

## Cards

# Both numbers are of cards.
field-too-many-cards = a pack holds at most { $most }, not { $count }
field-not-a-card = must be a [[cards]] table, not { $value }
field-bad-id = use 1 to 64 lower-case letters, digits and hyphens
field-same-id = an earlier card has the same id, { $id }
