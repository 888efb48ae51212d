### The pack editor. These are fetched only when it is opened.

## The page

# A new pack's name, until its owner changes it.
editor-first-name = My cards
# The tab's title, which a bookmark keeps.
editor-tab = { $pack } (private link)
editor-for-game = For { $game }. Type in the cards from your box, or invent some.
editor-other-game = Cards for { $game }
editor-to-own = Go to my own cards
editor-at-table = These are the cards at table { $code }.
editor-drafts-are-kept = Your own drafts are under Start again.
editor-back-to-table = Back to table { $code }
editor-about-file = About the file
editor-have-read = I have read this
editor-pack = The pack
editor-pack-name = The pack's name
editor-private = Private link
editor-share = Share
editor-open-file = Open a file
editor-download = Download
editor-balance-check = Check the balance
editor-balance-checking = Checking the balance
editor-balance-see = See the balance
editor-again = Start again
editor-again-or-back = Start again, or go back
editor-numbers = Rule numbers
editor-usually = Usually { $usual }.
editor-file-refused = { $file } cannot be opened
editor-old-is-kept = “{ $pack }” is kept too, under Start again.
editor-reading = Reading the cards.
editor-no-mistakes = No mistakes.
editor-to-mend = { $count ->
    [one] { $count } mistake to mend
   *[other] { $count } mistakes to mend
}
editor-use-at-table = Use at table { $code }

## The gallery of cards

editor-cards = { $count ->
    [one] { $count } card
   *[other] { $count } cards
}
editor-tap-one = Tap one to change it.
editor-add = Add a card
editor-full = A pack holds { $most } different cards at most.
editor-mistakes = { $count ->
    [one] { $count } mistake
   *[other] { $count } mistakes
}
# Screen readers say one of these two for each card.
editor-change = Change { $card }
editor-change-nameless = Change a card with no name
editor-bring-back = Bring back { $card }
editor-bring-back-nameless = Bring back the last card

## One card's dialog

editor-card-title = Card { $number } of { $count }
editor-play-as = Play as this card
editor-mend-to-play = Mend the mistakes before you play.
editor-copy = Make a copy
editor-next = Next card
editor-add-another = Add another
editor-remove = Remove this card
editor-remove-title = Remove { $card }?
editor-remove-title-nameless = Remove this card?
editor-remove-text = It leaves this draft, with its notes. You can bring it back only until you leave this page.
editor-remove-yes = Yes, remove the card
editor-no-name = No name yet
editor-our-name = This is one of our names, so each player reads it in their own language: “{ $name }”. If you change it, it stays as you write it.
editor-more = More
# Buttons beside the fields for a picture and an effect. Screen readers add editor-for-field.
editor-find = Find
editor-menus = Menus
editor-for-field = for { $label }
# A kind of card in The Sunken Crown.
editor-word = { $word ->
    [captain] captain
    [crew] crew
    [carry] carry
    [boon] boon
    [yikes] yikes
    [sunset] sunset
   *[other] { $word }
}
editor-kind-title = Change its kind to { $kind }?
# $fields is a list of editor-kind-field.
editor-kind-text = That kind has no use for { $fields }, which the card then loses.
editor-kind-field = { $label } “{ $value }”
editor-kind-yes = Yes, change the kind
# A mistake or a remark, under its field.
editor-finding = { CAP($text) }.
editor-use-suggestion = Use “{ $text }”
# The pictures' names are in English.
editor-search-pictures = Search the pictures
editor-no-pictures = None found. Try an English word, such as skull.
# Choosing a portrait. The names of its shapes and colours are notation, and stay in English.
editor-face-change = Change
editor-face-usual = It comes with the card, or from its name, until you change it.
editor-face-chosen = You chose this face.
editor-face-surprise = Surprise me
editor-face-reset = Reset the face
editor-face-parts = Part of the face
editor-face-colours = Colours
editor-face-shapes = Shapes
editor-face-part = { $part ->
    [hat] Hat
    [hair] Hair
    [beard] Beard
    [head] Head
    [eyes] Eyes
    [brows] Brows
    [nose] Nose
    [mouth] Mouth
    [extra] Extra
   *[clothes] Clothes
}

## Downloading

editor-xlsx = Spreadsheet
editor-xlsx-hint = An xlsx file, for Excel, LibreOffice, Numbers or Google Sheets.
editor-csv = CSV
editor-csv-hint = A spreadsheet as plain text, with commas.
editor-tsv = TSV
editor-tsv-hint = The same, with tabs.
editor-toml = TOML
editor-toml-hint = For a text editor.
editor-print = Print and play, A4
editor-print-hint = Open it, and print the cards at their real size.
editor-print-letter = Print and play, US Letter
editor-print-letter-hint = The same, for American paper.
editor-mend-to-print = Mend the mistakes before you print.

## Starting again, and the list of drafts

editor-from-house = From the house pack
editor-from-house-hint = Change our cards into yours.
editor-from-nothing = From nothing
editor-from-nothing-hint = Add each card yourself.
editor-drafts = Your drafts
editor-drafts-hint = Starting again replaces none of them.
editor-draft-go-on = Go on with “{ $pack }”
editor-draft-back = Back to “{ $pack }”
editor-draft-changed = Changed { $date }.
editor-draft-undated = From before drafts had dates.
# $names are those of its first three cards.
editor-draft-cards = { $count ->
    [one] { $count } card: { $names }
   *[other] { $count } cards: { $names }
}
editor-delete = Delete “{ $pack }”
editor-delete-title = Delete “{ $pack }” for good?
editor-delete-text = Its { $count ->
    [one] { $count } card
   *[other] { $count } cards
} will go from this browser and from the server, and its links will stop working.
editor-delete-yes = Yes, delete the draft
editor-by-link = Open a draft by its link
editor-by-link-label = The link
editor-by-link-open = Open
editor-by-link-broken = That is not the whole of a link to a draft.

## Whether the draft is saved

editor-saved = Saved. Bookmark this page, but keep it private.
editor-untouched = Your first change saves it, with a private link.
editor-unsaved = Not saved on the server.
editor-saving = Saving.
editor-no-server = The server cannot be reached.
editor-kept-here = Your changes are kept in this browser, and are sent as soon as they can be.
editor-kept-nowhere = This browser cannot keep your changes either, so do not leave this page.
editor-kept-by-link = This browser cannot keep your draft, so only its private link leads back to it.
editor-arrived = This is a draft's private link, so what you change here changes on all its devices. If the draft is a friend's, work on a copy.
editor-arrived-mine = It is mine
editor-arrived-copy = Work on a copy
editor-split = This draft was also changed somewhere else, and the two versions differ. Both are kept, as two drafts. This is the one from this page.
editor-split-this = Go on with this one
editor-split-other = Open the other
editor-unlinked = This draft's link no longer works: it was replaced, or the server no longer has the draft. This is the browser's own copy.
editor-unlinked-save = Save it under a new link
editor-deleted = This draft has been deleted.

## A draft's two links

editor-link-wait = One moment.
editor-link-only-here = For now it works only on this computer. Let friends in from a table's lobby, and it works for them too.
editor-link-network = It works on this network, while Deckhands is running.
editor-link-show-qr = Show its QR code
editor-private-title = Your private link
editor-private-label = The private link
editor-private-qr = QR code of the private link
editor-private-text = Bookmark it, or send it to yourself. It opens this draft on any device, even once this browser has forgotten it.
editor-private-warning = It is not for friends: whoever has it can change your cards and read your notes. For them, use Share.
editor-private-days = { $days ->
    [one] The server keeps a draft until it has gone unopened for { $days } day.
   *[other] The server keeps a draft until it has gone unopened for { $days } days.
}
editor-replace = Someone else has this link
editor-replace-title = Replace the private link?
editor-replace-text = The old one stops working, in your bookmarks and on your other devices too, and so does any link that you have shared. The cards stay.
editor-replace-yes = Yes, replace the link
editor-share-title = Share with a friend
editor-share-label = The link for friends
editor-share-qr = QR code of the link for friends
editor-share-text = With this link a friend can read these cards, play them, and make a copy. They see your latest changes, but not your notes, and they cannot change your draft.
editor-stop = Stop sharing
editor-stop-title = Stop sharing?
editor-stop-text = This link stops working for everyone, for good. Copies that friends have made stay theirs. Sharing again makes a new link.
editor-stop-yes = Yes, revoke the link
editor-stopped = The shared link no longer works.

## A draft that a friend has shared

editor-shared = Cards for { $game }, shared with you. Last changed { $date }.
editor-shared-copy = Make my own copy
editor-shared-number = { $label }: { $value }, usually { $usual }.
editor-shared-unsound = These cards cannot be played yet. You can mend them in a copy of your own.

## The balance check

editor-balance = The balance
editor-balance-queue = Other packs are being checked. Yours is number { $place } in the queue, and starts by itself.
editor-balance-running = Bots are playing your cards, which takes a minute or two.
editor-balance-trying = Bots are trying nearby numbers for a card that is off.
editor-balance-played = Games played
editor-balance-so-far = Games so far: { $games }
editor-balance-goes-on = You can close this and go on editing. The check goes on.
editor-balance-stop = Stop
editor-balance-too-soon = It was stopped too soon to tell anything.
editor-balance-old = This is of your cards as they were when the check began.
editor-balance-again = Check again
editor-balance-report = Download the whole report
# The name of that report's file.
editor-balance-file = { $game }-balance
editor-balance-more = For more games, download the pack and run deckhands lab.
editor-balance-before = Before
editor-balance-after = After
# Beside a card's name.
editor-balance-status = { $status ->
    [changed] changed
    [new] new
   *[same] stands out
}
editor-balance-apply = Use this suggestion
editor-balance-applied = Done. See the card
editor-balance-other-changes = { $more ->
    [0] Other changes: { $changes }.
   *[other] Other changes: { $changes }; and { $more } more.
}
editor-balance-caption = Wins. Each bar is a 95% interval, and the line is a fair share.
editor-balance-range = { $low } to { $high }

## On the static site, which has no server and no links

editor-device-state = { $state ->
    [untouched] Your first change saves it on this device.
    [saving] Saving.
    [failed] Not saved.
   *[saved] Saved on this device. Download it to share it.
}
editor-device-delete-text = { $count ->
    [one] Its one card will go from this device.
   *[other] Its { $count } cards will go from this device.
}
