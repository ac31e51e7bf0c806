"""The mechanics that all games share, set up by the rules in a rulebook.yaml."""
