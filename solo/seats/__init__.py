"""Storytellers and heroes that are played by a model or by the oracle."""
