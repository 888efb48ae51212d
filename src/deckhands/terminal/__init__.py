"""The terminal client, full-screen or plain text. It shows a table's messages and runs no rules."""
