"""The Python client: connections to a local table in this process, or to one on a server."""
