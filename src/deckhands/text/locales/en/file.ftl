### Why a file cannot be read or written. Errors begin in lower case, and have no full stop.

## What an error calls the file. Any $file below is one of these, or a path.

file-the-file = the file
file-the-pack = the pack
file-the-pack-at = the pack { $path }

## The disk. $reason is one of the reasons below, or else the system's own words.

file-cannot-be-read = { $file } cannot be read: { $reason }
file-cannot-be-written = { $file } cannot be written: { $reason }
file-reason-exists-already = that exists already, so choose another name
file-reason-is-read-only = it is read-only, so choose another name
file-reason-is-a-folder = it is a folder
file-reason-impossible-name = no file can have that name
file-reason-permission-denied = permission denied
file-reason-not-permitted = operation not permitted
file-reason-not-found = no such file or directory
file-reason-file-exists = file exists
file-reason-is-a-directory = is a directory
file-reason-not-a-directory = not a directory
file-reason-name-too-long = file name too long
file-reason-disk-full = no space left on device
file-reason-over-quota = disk quota exceeded
file-reason-read-only-disk = read-only file system
file-reason-disk-fault = input/output error

## Any file

file-too-large = { $file } is larger than the limit of { $megabytes } MB
file-empty = { $file } is empty
file-old-workbook = { $file } is an old .xls workbook, or has a password; save it as plain xlsx or CSV

## A file of the wrong kind. $wanted ends the error, and is one of the first three here.

file-wanted-pack = a pack of cards: choose a TOML, CSV, TSV or xlsx file
file-wanted-record = the record of a match: choose a .toml file that Deckhands saved, or that you downloaded at the end of a match
file-wanted-toml = TOML
file-is-not = { $file } is not { $wanted }
file-empty-so-is-not = { $file } is empty, and so is not { $wanted }
file-damaged-or-is-not = { $file } is damaged, or is not { $wanted }
# $kind is one of the kinds below.
file-is-another-kind = { $file } is { $kind }, not { $wanted }
file-kind-picture = a picture
file-kind-sound = a sound
file-kind-video = a video
file-kind-pdf = a PDF
file-kind-database = a database
file-kind-zip = a zip archive
file-kind-workbook = a workbook

## Encodings. Name Excel's menus as Excel does in your language.

file-damaged-at-line = { $file } is damaged at line { $line }: mend that, and save the file as UTF-8: choose "CSV UTF-8" in Excel's Save As, or UTF-8 as the encoding or character set in any other program
# $sample is in quotes, and is a card's name if $named.
file-encoding-guessed = the file is not Unicode, so its encoding was a guess ({ $encoding }), and { $named ->
        [yes] one name was read as { $sample }
       *[no] one word was read as { $sample }
    }. If that is wrong, save the file as UTF-8: choose "CSV UTF-8" in Excel's Save As, or UTF-8 as the encoding or character set in any other program

## TOML. $detail is the parser's own report, which is always in English.

file-not-toml = { $file } is not valid TOML: { $detail }
# $line is the faulty line, in quotes. If $explained, $culprits are some of the next three.
file-not-toml-at = { $explained ->
    [yes] { $file } is not valid TOML: { $detail }: { $line }; { $culprits }
   *[no] { $file } is not valid TOML: { $detail }: { $line }
}
file-toml-no-break-space = it has a no-break space, which must be a plain one
file-toml-curly-quotes = it has curly quotes, which must be straight
file-toml-mixed-encodings = the file mixes encodings, so save it again as UTF-8
file-toml-too-deep = { $file } holds a number too long, or values nested too deeply, to read

## CSV files and workbooks

file-stray-quote = { $file } has a quotation mark out of place in row { $row }: a cell that opens with " must close with it, and any " inside it is written twice
file-long-cell-or-stray-quote = { $file } has a cell that is far too long, or a quotation mark out of place in row { $row }: a cell that opens with " must close with it, and any " inside it is written twice
file-row-too-full = { $file } has more than { $most } filled cells in row { $row }
file-too-many-rows = { $file } has more than the limit of { $most } filled rows
# $examples are rows of headings, in quotes.
file-no-headings = { $file } has no row of headings, such as { $examples }; each card is one row below them
file-both-games = { $file } has sheets for both games: keep each game in a file of its own

## Workbooks alone

# $detail is the reader's own report, which is always in English.
file-damaged-workbook = { $file } is damaged, or is not an xlsx workbook ({ $detail })
file-not-a-workbook = { $file } is not an xlsx workbook; save it as xlsx or CSV
file-oddly-compressed = { $file } is compressed in a way that xlsx does not allow
file-too-many-parts = { $file } has more than { $most } parts inside it
file-too-many-sheets = { $file } has more than { $most } sheets
file-too-many-cells = { $file } has more than the limit of { $most } cells
file-too-many-styles = { $file } has too many cells or styles; copy the cards into a new workbook
file-too-much-text = { $file } holds more than the limit of { $megabytes } MB of text
file-unpacks-too-large = { $file } unpacks to more than the limit of { $megabytes } MB
file-unpacks-too-large-without-pictures = { $file } unpacks to more than the limit of { $megabytes } MB, not counting pictures
# On saving a draft as a workbook.
file-cell-too-long = a workbook's cell holds { $most } characters: save this as TOML
