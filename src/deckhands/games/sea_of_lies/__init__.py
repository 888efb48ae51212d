"""Sea of Lies: a bluffing game for 3 to 7."""
