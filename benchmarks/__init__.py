"""Generated campaigns, and the timing of commands on them."""
