"""Tabletop campaigns kept as YAML in git: checked, explained and published as a site."""
