### Why a table or the editor refuses a request. Each begins in lower case, with no full stop.

## Joining, and the people at a table

refusal-no-place = this device has no place at the table; join it again
refusal-place-lost = this device no longer has a place at the table
refusal-no-such-person = that person is not at the table
refusal-link-used = this link has been used or cancelled. Make a new one on your old device
refusal-locked = the host has locked this table
refusal-blank-name = a name cannot be blank
refusal-not-your-person = that person is not on this device
refusal-same-device = those two are on the same device already
refusal-seat-is-here = your seat is on this device already
refusal-reactions = wait a moment before you say more
refusal-chat-off = the host has switched typed lines off
refusal-chat-unseated = only those with a seat in the match can type a line
refusal-chat-empty = type something first
refusal-no-such-table = no table has that code
refusal-table-full = a table has room for { $most } people
refusal-onlookers-full = a table has room for { $most } onlookers
refusal-too-long = { $what ->
    [line] a line is at most { $most } characters long
    [story] a story is at most { $most } characters long
   *[name] a name is at most { $most } characters long
}
refusal-tabs = a device can have { $most } connections to a table; close one
refusal-revoked = you are no longer at this table: you left, your seat was moved to another device, or the host removed you

## The host's commands

refusal-not-host = only the host can do that
refusal-only-stand-in = you only stand in, so the role is not yours to give
refusal-host-may-return = the host was here a moment ago, and may be back
refusal-match-in-play = a match is being played already
refusal-house-pack = this table plays with the house pack
refusal-no-match = no match is being played
refusal-away = { $name } is away
refusal-has-a-seat = { $name } has a seat already
refusal-no-such-seat = this match has no seat { $seat }
refusal-latest-match = the latest match is number { $number }
refusal-late = { $deed ->
    [remove] you were not here when this match was dealt, so you cannot remove those who were
   *[seat] you were not here when this match was dealt, so you cannot hand out its seats
}
refusal-between-matches = { $what ->
    [game] the game can be changed only between matches
   *[pack] the pack can be changed only between matches
}
# $kind is your word for "character" or "captain".
refusal-roles-are-dealt = each { $kind } is dealt at this table, not chosen
refusal-no-such-role = the pack has no { $kind } { $name }
refusal-role-taken = someone else has chosen { $name }
refusal-too-few-cards = { $any ->
    [yes] the pack has too few cards for { $seats } players; it has enough for { $enough }
   *[no] the pack has too few cards for { $seats } players
}

## Moves

refusal-not-your-seat = that is not your seat
refusal-match-over = the match is over
refusal-paused = the game is paused
refusal-too-late = too late: another move came first
refusal-nothing-to-answer = your seat has nothing more to answer just now
refusal-not-your-move = that is not a move of your seat
refusal-no-payment = that move takes no payment
refusal-daily-table = a daily deal is for one person, so its table admits nobody else
refusal-daily-hints = the first try at a daily deal gets no hints
refusal-hints = hints are for someone who plays alone against bots
refusal-no-such-match = no match of that number has ended at this table
refusal-overpaid = the price of { $price } is paid before { $move }
refusal-underpaid = the payment falls short of the price of { $price }

## Drafts

refusal-draft-damaged = this draft is damaged, or was saved by a later version of Deckhands
refusal-draft-game = a draft cannot change its game: keep it as a new one
refusal-draft-changed = this draft has been changed elsewhere: read it again
refusal-draft-not-owner = only a draft's private link can do that
refusal-drafts-full = this server has no room for more drafts
refusal-no-drafts = drafts are not kept here
refusal-no-such-draft = no draft has this link. It may be cut short or revoked, or its draft may have been deleted, as happens after { $days } days unused
refusal-draft-cards = a draft holds at most { $most } cards
