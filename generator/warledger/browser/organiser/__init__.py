"""Answers the questions of the organiser's page. A player's form does not download this."""
