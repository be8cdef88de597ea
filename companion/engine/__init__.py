"""Steps, prompts, decks and seeded chance. Knows no game and does no I/O."""
