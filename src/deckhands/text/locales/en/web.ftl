### Words that every screen of the page shares.

## Joining

web-and = { $others } and { $last }
web-separator = ,{ " " }

## The language

web-language = Language
web-language-failed = That language could not be fetched. Check your connection, and try again.

## Buttons and fields

# Screen readers say it after the label of a button that cannot be used just now.
web-not-now = not now
web-cancel = Cancel
web-close = Close
web-done = Done
web-try-again = Try again
web-reload = Reload
web-go-home = Home
web-type-code = Please type the code first.
web-type-name = Please type a name first.
web-copy = Copy
# A button beside a link.
web-share = Share
web-text-selected = The text is selected: copy it.
web-text-copied = The text is copied.
web-link-selected = The link is selected: copy it.
web-link-copied = The link is copied.
web-private-link-copied = The private link is copied.

## Bots

# Beside the choice of their level.
web-bots = Bots
web-level = { $level ->
    [random] Random
    [easy] Easy
    [normal] Normal
    [hard] Hard
   *[other] { CAP($level) }
}
# The name of someone who plays the bots and has never given one. Their gender is unknown.
web-nameless = Deckhand

## Waiting, and trouble

web-loading = Loading
web-one-moment = One moment
# The heading of any error page.
web-aground = Run aground
web-not-fetched = This page could not be fetched.
web-gone-wrong = This page has gone wrong. Your game is safe.
web-no-page = There is no page at this address. Check the link, or join with its code from the home page.
web-connection-lost = The connection is lost. Your place is kept, and we are trying again.
# $why is a whole sentence from the server.
web-trying-again = { $why } Trying again.
web-unreachable = The server cannot be reached. Check your connection, and try again.

## Files

web-file-unreadable = { $file } cannot be read
web-file-too-large = It is over { $megabytes } MB, far more than any pack or record.
web-file-withheld = This device did not hand the file over. If it is on a cloud drive, download it first, and then choose the copy.
# It ends a long list of a file's problems.
web-more-problems = And { $count } more.

## The rules and the cards

web-the-rules = The rules
web-the-cards = The cards
web-house-cards = { $pack }. The rulebook prints little of its cards. What is marked House, we wrote ourselves.
web-own-cards = { $pack }. These cards are the pack's own.
# These three mark where a line of a card comes from.
web-source-printed = Printed
web-source-partly = Partly house
web-source-house = House
web-unnamed-cards = Unnamed cards
# Of the editor's balance check.
web-check-cut-off = The connection was lost before the check was done.

## Credits

web-credits = Deckhands is unofficial. Sea of Lies was designed by Vinicius Szabo and Bruno Zinneck, and is published by Cordilheira Games and Mind's Vision. The Sunken Crown belongs to its makers. Cards and rules marked as house are ours. Icons by Lorc, Delapouite and others at game-icons.net (CC BY 3.0).
web-licences = Licences
