"""Append, read, replay and verify the record of a story."""
