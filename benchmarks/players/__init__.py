"""For each ruleset, `play(size, seed)` plays a legal campaign at random."""
