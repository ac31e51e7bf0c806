"""What a change to a campaign does, and whether its author may make it."""
