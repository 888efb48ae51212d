"""The terminal client: full-screen, and plain. It shows messages and holds no match."""
