### The terminal game's screens, keys and typed commands. A screen is 80 columns wide.

## Pieces that any screen uses

terminal-labelled = { $label }: { $text }
terminal-noted = { $name } ({ $note })
# A seat or a kind of card with its number, in a list.
terminal-count = { $name } { $count }
terminal-indented = { "  " }{ $text }
terminal-quotation = "{ $text }"
# The player's own seat, at the start of a line or in a list of seats.
terminal-you = You
    .person = you
# Before the name of someone whose seat a bot is playing.
terminal-covered = (bot)
# At the end of a line that was cut short. The key is t in every language.
terminal-shows-all = … t shows all
terminal-level-random = random
terminal-level-easy = easy
terminal-level-normal = normal
terminal-level-hard = hard
terminal-speed-slow = slow
terminal-speed-normal = normal
terminal-speed-fast = fast
terminal-speed-instant = instant

## Before the game, on the command line

terminal-error = Error: { $why }
terminal-warning = Warning
terminal-save-left = { CAP($why) }. It is left in { $path }
terminal-earlier-save = Going on with an earlier game: { $save }.
terminal-any-key = Press any key to continue...
# $other is yes when there are saved games, but all are damaged.
terminal-no-save = { $other ->
    [yes] there is no other saved game to resume. Start one with: deckhands play
   *[no] there is no saved game to resume. Start one with: deckhands play
}
terminal-no-save-of = { $other ->
    [yes] there is no other saved game of { $game } to resume. Start one with: deckhands play
   *[no] there is no saved game of { $game } to resume. Start one with: deckhands play
}

## The full screen's headings

terminal-how-to-choose = Deckhands · arrows and Enter, a number, or a click
terminal-unofficial = Unofficial. Sea of Lies is by Vinicius Szabo and Bruno Zinneck (Cordilheira Games and Mind's Vision). Cards and rules marked as house are ours.
terminal-code = Table { $code }
terminal-pace = speed: { $speed }
terminal-paused = paused
terminal-connecting = Connecting...
terminal-offline = The connection is lost. Your seat is kept, and we are trying again...
terminal-too-small = Please enlarge the window to 80 x 24
# The keys o and w are the same in every language.
terminal-your-move-waits = It is your move: o goes back to it
# $auto is yes when the seat is about to pass or end its turn by itself.
terminal-clock = { $auto ->
    [yes] { $seconds } s; w waits
   *[no] { $seconds } s
}
terminal-read-rules = The rules
terminal-read-cards = The cards
terminal-read-table = The table
terminal-read-log = The log
terminal-read-link = Another device

## The bar of keys at the foot of the screen. Keep them short: it takes a second row if it must.

terminal-key-rules = Rules
terminal-key-cards = Cards
terminal-key-table = Table
terminal-key-log = Log
terminal-key-hint = Hint
terminal-key-speed = Speed
terminal-key-pause = Pause
terminal-key-options = Options
terminal-key-language = Language
terminal-key-quit = Quit
terminal-key-back = Back
terminal-key-down = Down
terminal-key-up = Up
# As they are printed on a keyboard.
terminal-key-name-escape = esc
terminal-key-name-down = pgdn
terminal-key-name-up = pgup

## The list of cards

terminal-mark-printed = { "[" }printed]
terminal-mark-partly = { "[" }partly printed]
terminal-mark-house = { "[" }house]
terminal-legend-printed = { $mark } the rulebook gives this in full.
terminal-legend-partly = { $mark } the rulebook gives part of it, and we wrote the rest.
terminal-legend-house = { $mark } we wrote this, since the rulebook does not print it.
terminal-owners-wording = On the card: “{ $words }”
terminal-own-cards = These cards are this pack's own.
# In brackets after a card's name. $who is a name, "you", or the next message.
terminal-played-by = { $summary }; played by { $who }
terminal-a-bot = the { $level } bot

## What is typed in plain mode: a letter or a word for each command. Capitals, accents and spaces
## do not count. No two may be the same. English ones work too, unless yours has the same spelling.

terminal-letter-table = t
terminal-word-table = table
terminal-letter-cards = c
terminal-word-cards = cards
terminal-letter-rules = r
terminal-word-rules = rules
terminal-letter-why = w
terminal-word-why = why
terminal-letter-back = b
terminal-word-back = back
terminal-letter-quit = q
terminal-word-quit = quit
terminal-letter-hint = h
terminal-word-hint = hint
terminal-letter-options = o
terminal-word-options = options
terminal-letter-language = l
terminal-word-language = language
terminal-letter-help = ?
terminal-word-help = help

## Plain mode

# $uses is a list of the next seven.
terminal-plain-how = Type a number, or { $uses }.
terminal-plain-for-table = { $letter } for table
terminal-plain-for-cards = { $letter } for cards
terminal-plain-for-rules = { $letter } for rules
terminal-plain-for-why = { $letter } for why not
terminal-plain-for-back = { $letter } for back
terminal-plain-for-language = { $letter } for language
terminal-plain-for-quit = { $letter } to quit
terminal-plain-hint = Type { $letter } for a hint.
terminal-plain-options = At any time, { $letter } opens the options.
terminal-plain-languages = Type { $letter } to choose a language: { $names }.
terminal-plain-seats = { $game }. In play order: { $seats }.
terminal-plain-note = Note: { $text }
terminal-plain-not-now = Not now: { $choices }.
terminal-plain-all-open = Every choice is open.
terminal-plain-no-such-choice = { $typed } is not one of the choices, which go from 1 to { $last }.
