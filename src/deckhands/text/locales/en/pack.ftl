### Problems and remarks about any pack. Most are shown after a card, a field and a colon.

pack-of-other-game = this is a pack for { $game }, not { $wanted }
pack-too-large = as a TOML file it would be over the limit of { $megabytes } MB

## Remarks. What the owner typed arrives in quotes.

pack-not-a-number = { $text } is not a number, and was read as { $number }
# $kind is the word that a pack's file has for it, such as yikes.
pack-idle-number = does nothing on a { $kind } card
pack-no-such-icon = there is no icon { $icon }, so a stand-in is shown
pack-twin-card = is the same as an earlier card

# The name of a pack whose owner has given it none.
pack-unnamed = Unnamed pack
