"""The messages between a table and any client."""
