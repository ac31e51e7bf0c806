"""Entries applied in order to typed records, with every change written in a journal."""
