"""Expressions and texts in YAML rules: checked when they load, and unable to change anything."""
