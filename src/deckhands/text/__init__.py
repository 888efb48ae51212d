"""All that players read: messages, their catalogues in each language, and users' own text."""
