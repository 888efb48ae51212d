### Words that every screen of the page shares.

web-and = { $others } and { $last }
web-separator = ,{ " " }
web-language = Language
web-language-failed = That language could not be fetched. Check your connection, and try again.
web-level = { $level ->
    [random] Random
    [easy] Easy
    [normal] Normal
    [hard] Hard
   *[other] { CAP($level) }
}
web-reload = Reload
web-no-editor = The editor could not be fetched.
web-gone-wrong = This page has gone wrong. Your game is safe.
web-no-page = There is no page at this address. Check the link, or join with its code from the home page.
web-connection-lost = The connection is lost. Your place is kept, and we are trying again.
web-trying-again = { $why } Trying again.
