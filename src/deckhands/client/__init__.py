"""A seat at a table."""
