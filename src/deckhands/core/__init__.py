"""The engine and the types that every game shares. Nothing here knows which games exist."""
