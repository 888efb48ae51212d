### Problems and remarks about a spreadsheet's cells. Each is shown after its place and a colon:
### `row 5 ("The Cook"), column C: is merged with the next column`.
### What the owner typed arrives in quotes. Leave "id" and "notes" as they are: they are headings.

## Places

sheet-place = sheet { $sheet }
sheet-place-row = row { $row }
sheet-place-sheet-row = sheet { $sheet }, row { $row }
# $place is a row, and $name is its card's.
sheet-place-named = { $place } ({ $name })
sheet-place-column = column { $column }

## About a sheet

sheet-of-other-game = is for { $game }: not read
sheet-hidden-cards = has cards, but is hidden: show it, or delete it
sheet-hidden-settings = is hidden, but its settings count
sheet-nothing-to-read = has no cards or settings: not read

## About headings

sheet-heading-unknown = the heading { $heading } is not known
sheet-heading-unknown-with-advice = the heading { $heading } is not known. Call it "notes" to keep it, or one of { $headings }
sheet-heading-taken-for-notes = { $heading } was taken for notes, which change nothing
sheet-heading-struck = the heading is struck through: delete the column, or take the line off it
sheet-column-hidden = { $heading } is hidden, but its cells still count
sheet-column-missing = a column { $heading } is missing

## About a row

sheet-row-taken-for-title = { $text } was taken for a title
sheet-row-taken-for-note = { $text } was taken for a note
sheet-card-taken-for-note = { $text } was taken for a note, and is not played, since it begins with "#". If that is part of its name, add an "id" column before the names, and give it an id
sheet-row-hidden = is hidden or filtered out, but still counts. To leave the row out, delete it or begin it with "#"
sheet-row-struck = is struck through. To leave the row out, delete it or begin it with "#"; to keep it, take the line off it
sheet-row-above-headings = looks like a card, but is above the headings
sheet-row-with-one-cell = holds only { $text }: fill in the card, or put "#" before a heading or a note
sheet-card-on-two-sheets = is on sheet { $sheet } too: keep one of them

## About a cell

sheet-cell-without-heading = { $text } has no heading: give it one, or if a comma split a cell, put that cell in quotes
sheet-cell-unlike-a-note = { $text } does not read like a note: if a comma split a cell, put that cell in quotes
sheet-cell-given-twice = two columns give it, as { $first } and { $second }
sheet-cell-merged = is merged with the next column: give each its own cell
sheet-cell-struck = has text that is struck through: delete that text, or take the line off it
sheet-cell-bare-formula = is a formula that was never worked out; open the file in a spreadsheet and save it
# $error is such as #DIV/0!
sheet-cell-error = shows the error { $error }
sheet-cell-date = was turned into a date; format the cell as text, and type it again

## About settings

sheet-setting-unknown = { $text } is not a setting
sheet-setting-left-over = { $text } is left over: give each setting one value
sheet-setting-unnamed = is missing, for the value { $value }
# $place is the row that gave it first.
sheet-setting-given-twice = is { $value }, but { $place } has { $earlier }
sheet-setting-or-title = { $text } could be a title or a setting: put "#" before a title
sheet-setting-other-game = is { $value }, but the columns are those of { $game }

## In a file that we export

# The sheet's name: at most 31 characters, and none of [ ] : * ? / \
sheet-export-title = Cards
# The note beside a rule number.
sheet-export-usual = { $label }: { $usual } if empty
