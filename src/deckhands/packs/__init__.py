"""Files to packs and records, and back."""
