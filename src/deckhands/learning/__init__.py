"""How networks learn, with numpy alone: for the shipped bots, `exploit` and self-play."""
