### Words that every screen of the page shares.

web-and = { $others } and { $last }
web-separator = ,{ " " }
