"""A league of Battlefleet Gothic."""
