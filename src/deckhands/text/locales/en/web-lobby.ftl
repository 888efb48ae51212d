### A table's lobby. Its people, invitation and settings are also in a match's menu.

## The page

# In place of a name that is not known.
web-lobby-the-host = the host
web-lobby-start = Start the game
# These two are under the button that starts the game.
web-lobby-company = { $people ->
    [one] { $people } person
   *[other] { $people } people
}
web-lobby-company-with-bots = { $people ->
    [one] { $people } person
   *[other] { $people } people
} and { $bots ->
    [one] { $bots } bot
   *[other] { $bots } bots
}
web-lobby-waiting = Waiting for { $host } to start.
web-lobby-settings = Settings
web-lobby-invite = Invite friends
web-lobby-at-table = At the table
web-lobby-rules = Rules and cards
web-lobby-last-result = The last result

## Inviting

web-lobby-qr = QR code of the table's link
# One of these three is above the table's code.
web-lobby-sign-locked = This table is locked
web-lobby-sign-site = At { $site }, type
web-lobby-sign-table = Table
web-lobby-link = The table's link
web-lobby-not-encrypted = This link is not encrypted: anyone who can read this network can read the cards, and take a seat.
web-lobby-link-fails = The link does not open?
web-lobby-other-addresses = Try this computer's other addresses
web-lobby-only-here = Only this computer can reach the table
web-lobby-lan = To let friends in, run { $command } on this computer and use the browser that it opens, or start the server with { $option }.
web-lobby-elsewhere = Friends who are elsewhere
web-lobby-elsewhere-text = They need an address on the internet. Whoever runs Deckhands gets one by starting it with { $command }.
web-lobby-tv = Show it on a big screen
web-lobby-tv-address = On a TV, open { $address }
web-lobby-tv-tab = Open it in a new tab

## The people

web-lobby-bot = { $level ->
    [random] Random bot
    [easy] Easy bot
    [normal] Normal bot
    [hard] Hard bot
   *[other] { CAP($level) } bot
}
web-lobby-onlookers = { $count ->
    [one] { $count } other screen is watching.
   *[other] { $count } other screens are watching.
}
web-lobby-choose-role = { $game ->
    [sunken-crown] Choose your captain
   *[other] Choose your character
}
web-lobby-add-bot = Add a bot
web-lobby-remove-bot = Remove a bot
web-lobby-add-player = Add a player on this device
web-lobby-name = Name
web-lobby-add = Add

## Notes under a person's name, listed with commas

web-lobby-note-you = you
web-lobby-note-device = on this device
web-lobby-note-host = host
web-lobby-note-stand-in = stands in as host
web-lobby-note-watching = watching
web-lobby-note-sits-out = sits out next
web-lobby-note-dealt-in = away, but dealt in
web-lobby-note-away = away
web-lobby-note-wins = { $count ->
    [one] { $count } win
   *[other] { $count } wins
}

## One person's dialog

web-lobby-role = { $game ->
    [sunken-crown] Captain
   *[other] Character
}
web-lobby-deal-me-one = Deal me one
web-lobby-rename = Change
web-lobby-plays = Play the next match
web-lobby-auto-pass = Pass by itself in others' challenges
web-lobby-auto-end = End the turn by itself when nothing is left
web-lobby-pass-host = Make them the host
web-lobby-pass-host-title = Make { $name } the host?
web-lobby-pass-host-text = They then choose the game and start the matches. Only they can give the role back.
web-lobby-pass-host-yes = Yes, pass it on
web-lobby-leave = Leave for good
web-lobby-leave-title = Leave for good, as { $name }?
web-lobby-leave-yes = Yes, leave
web-lobby-remove = Remove from the table
web-lobby-remove-title = Remove { $name }?
web-lobby-remove-yes = Yes, remove them
web-lobby-remove-bot-plays = A bot takes the seat for the rest of the match.
web-lobby-remove-text = { $name }'s place and wins at this table are erased.

## Moving one's seat to another device

web-lobby-move = Move to another device
web-lobby-move-text = A private link takes { $name }'s seat, cards and wins to the device that opens it. It works once, so you can also keep it in case this device dies. Show it to nobody else.
web-lobby-move-only-here = Only this computer can reach the table, so the link works only in another browser here.
web-lobby-move-unused = You have an unused link. A new one takes its place.
web-lobby-move-make = Make my link
web-lobby-move-make-new = Make a new link
web-lobby-move-cancel = Cancel the link
web-lobby-move-link = Your private link
web-lobby-move-qr = QR code of your private link
web-lobby-move-scan = Scan this with the new device, or send the link to yourself.
web-lobby-move-how = Already at this table on another device?
web-lobby-move-how-link = On that device, tap your own name (in a match: Menu, then People), choose “Move to another device”, and open its link or QR code here.
web-lobby-move-how-host = Without that device, join under your name, and ask whoever is hosting to hand you your seat. A name alone never opens a hand.

## For someone who comes in during a match

web-lobby-lost-ask = Is one of the empty seats yours? Ask { $host } to hand it to you.
web-lobby-lost-nobody = Is one of the empty seats yours? Nobody from this match is here to hand it over, so it opens only by a link from your old device.
web-lobby-end = Start a new match instead
web-lobby-end-title = End this match?
web-lobby-end-text = It ends for all its players, with no winner, and the table goes back to its lobby for a new one.
web-lobby-end-yes = Yes, end it

## The host hands the seat of $name to $newcomer. A question's text is several of these sentences.

web-lobby-hand = Hand them a seat
web-lobby-same = This is someone's new device
web-lobby-whose = Whose?
# Under a name, on a button.
web-lobby-here-now = here now
web-lobby-is-here = { $name } is at the table right now.
web-lobby-all-told = Everyone is told.
web-lobby-hand-title = Give { $name }'s seat to { $newcomer }?
web-lobby-hand-text = { $newcomer } sees that seat's cards, and plays on with them.
web-lobby-hand-watches = { $name } stays, and watches.
web-lobby-hand-stays-host = { $name } stays the host, and keeps their wins.
web-lobby-hand-shut-out = { $name }'s device is shut out, and their wins are kept.
web-lobby-hand-yes = Yes, hand it over
web-lobby-same-title = Is { $newcomer } really { $name }?
web-lobby-same-text = { $newcomer }'s device gets { $name }'s seat, cards and wins, and the old device is shut out.
web-lobby-same-yes = Yes, move the seat

## Settings: each one's label, then its buttons, each with any explanation

web-lobby-game = Game
web-lobby-seats = Seats
web-lobby-seats-auto = Auto
web-lobby-seats-auto-hint = A seat for everyone who comes, and bots to make up a game.
web-lobby-seats-hint = Bots fill the empty seats. If more people come, they take turns to sit out.
web-lobby-roles = { $game ->
    [sunken-crown] Captains
   *[other] Characters
}
web-lobby-roles-dealt = Dealt
web-lobby-roles-chosen = Chosen
web-lobby-hardest = The hardest characters
web-lobby-hardest-later = After one match
web-lobby-hardest-out = Left out
web-lobby-hardest-in = Dealt too
web-lobby-speed = The bots' speed
web-lobby-speed-slow = Slow
web-lobby-speed-normal = Normal
web-lobby-speed-fast = Fast
web-lobby-speed-instant = Instant
web-lobby-clocks = Clocks
web-lobby-clocks-normal = Normal
web-lobby-clocks-normal-hint = A minute to move, and ten seconds to answer. Off while only one device plays.
web-lobby-clocks-slow = Slow
web-lobby-clocks-slow-hint = Three times as long, for a table that tells its tales aloud.
web-lobby-clocks-off = Off
web-lobby-clocks-off-hint = Nobody is hurried.
web-lobby-contests = Calling a liar
web-lobby-contests-auto = Auto
web-lobby-contests-auto-hint = A race, if two or more people each have a device.
web-lobby-contests-race = Race
web-lobby-contests-race-hint = The quickest reaction counts, allowing for slow connections.
web-lobby-contests-relaxed = Relaxed
web-lobby-contests-relaxed-hint = All answer in private, and one caller is drawn.
web-lobby-lock = Lock the table against newcomers

## The table's pack of cards

web-lobby-pack = Cards: { $pack }
web-lobby-pack-read = Read the cards
web-lobby-pack-own = Use your own cards
web-lobby-pack-other = Use other cards
web-lobby-pack-use = Use “{ $pack }”
web-lobby-pack-upload = Upload a pack
web-lobby-pack-editor = Open the editor
web-lobby-pack-files = A pack is an xlsx, CSV, TSV or TOML file.
web-lobby-house = Back to the house pack
web-lobby-house-title = Go back to the house pack?
web-lobby-house-text = The table keeps no copy of “{ $pack }”. Your own files and drafts stay as they are.
web-lobby-house-yes = Yes, use the house pack
# One of these two is $next in the questions below.
web-lobby-pack-named = “{ $pack }”
web-lobby-pack-unnamed = This pack
web-lobby-change-game-title = Change the game to { $game }?
web-lobby-change-game-text = { $next } is for { $game }, and would replace any pack that the table has for that game. The table keeps its cards for { $old }, in case you change back.
web-lobby-change-game-yes = Yes, change the game
web-lobby-replace-title = Replace the table's cards?
web-lobby-replace-text = { $next } takes the place of “{ $pack }”. The table keeps no copy of that, but your own files and drafts stay as they are.
web-lobby-replace-yes = Yes, replace the cards
web-lobby-refused = These cards cannot be used
web-lobby-refused-mend = Mend it in the editor
web-lobby-file = About this file
web-lobby-file-text = The table now has the cards of { $file }. Check that they were read as you meant.
web-lobby-file-edit = Open in the editor
# A remark on a file. $text has no full stop, and $where is a place such as “row 3, name”.
web-lobby-remark = { CAP($text) }.
web-lobby-remark-at = { CAP($where) }: { $text }.
web-lobby-remark-meant = Did you mean “{ $meant }”?

## A rule of ours that can be switched on, here or in the editor

web-lobby-house-rule = House rule: { $label }

## Table talk

web-lobby-chat = Players may type lines and stories
