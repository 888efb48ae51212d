"""All that a client can ask for, behind one interface that has no socket, SQL or thread."""
