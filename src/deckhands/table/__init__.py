"""Table logic: people and bots who play matches. It has no clock, sockets, threads or files."""
