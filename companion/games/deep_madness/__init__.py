"""Deep Madness: the devouring track, the decks and the activation row."""
