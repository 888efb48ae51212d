"""People and bots round a match. It is handed the time, and has no sockets, threads or files."""
