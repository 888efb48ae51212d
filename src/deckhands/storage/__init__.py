"""Tables and matches in SQL."""
