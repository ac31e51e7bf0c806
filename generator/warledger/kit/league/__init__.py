"""A league for any game: pairings, a table with tie-breaks, and play-offs."""
