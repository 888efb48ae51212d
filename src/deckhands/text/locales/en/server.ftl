### What players hear when the server is busy, or in trouble.

## Notices

server-not-saving = The server cannot save just now, so the game waits.
server-saving = The server can save again.

## Why a request fails, or a connection ends

server-table-taken = the table was changed elsewhere, and is being read again
server-coach-failed = the coach stopped before it had finished: try again
server-table-failed = the table failed, and is being read again
server-table-idle = the table was idle
server-stopping = the server is stopping
server-not-saved = the server could not save that, so it did not happen
server-no-codes = this server has run out of table codes
server-cannot-read = the server cannot read its database
server-cannot-save = the server cannot save just now
server-behind = this connection has fallen too far behind
server-body-cut = the body did not arrive whole
server-full = this server is full, with { $most } tables open
server-silence = nothing was heard for { $seconds } seconds
server-too-many-frames = a connection may send { $most } frames a second
server-other-site = pages from other sites cannot use this server, which is at { $address }
server-too-many = { $what ->
    [tables] too many new tables and packs from your address; wait a little
    [drafts] too many new drafts from your address; wait a little
    [codes] too many wrong codes from your address; wait a little
   *[requests] too many requests from your address; wait a little
}
server-too-large = { $what ->
    [pack] a pack is at most { $most } bytes long
    [record] a record is at most { $most } bytes long
    [draft] a draft that is kept is at most { $most } bytes long
   *[body] a body is at most { $most } bytes long
}

## What is stored cannot be read. $why is one of the reasons at the end, or an error.

server-table-unreadable = this table cannot be read: { $why }. Its data is kept
server-match-unreadable = this match cannot be read: { $why }. Its data is kept
server-pack-replaced = The house pack replaces this table's own: { $why }.
server-last-match-unreadable = The last match cannot be read: { $why }. Its data is kept.
server-later-version = it was written by a later version of Deckhands
server-match-missing = it is missing
server-moves-disagree = its moves do not agree with its table
server-other-rules = it was played under the rules of another version of Deckhands
server-pack-of-another-game = its pack is for another game
server-pack-missing = its pack is missing

## Letting other devices in

server-not-the-launcher = only the browser that Deckhands opened can do that
server-no-wifi = this computer is on no home network, or another program has port { $port } there
server-no-cloudflared = that needs the program cloudflared, which `{ $command }` installs
# $why is in English.
server-no-tunnel = The tunnel did not open. Check this computer's connection, and try again. cloudflared last said: { $why }

## On the static site

server-other-tab = this game is now open in another tab, and can be played in only one at a time
