"""What any game is. Nothing here knows which games exist."""
