"""A place at a table, in this process or over a socket."""
