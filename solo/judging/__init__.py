"""Scoring finished stories, and comparing the models that told them."""
