"""The service, which handles every client request. Its driver supplies any I/O and threads."""
