"""Draws the places of map.yaml for any game, with a legend and pages for past maps."""
