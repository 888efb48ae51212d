web-and = { $others } e { $last }
web-separator = ,{ " " }
