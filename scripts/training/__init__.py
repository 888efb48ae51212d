"""Self-play for the learned bots. `scripts/train.py` runs it."""
