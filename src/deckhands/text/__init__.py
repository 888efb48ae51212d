"""Text helpers: English grammar, and the cleaning of text that users wrote."""
