"""Markdown as GitHub reads it, and where its links lead."""
