"""The Sunken Crown: a game of loot, dice and nerve for 2 to 6."""
