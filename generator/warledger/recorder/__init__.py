"""The campaign's CI job: takes submissions in, closes phases, and publishes."""
