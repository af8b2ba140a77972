"""Risky Lives: six-sided dice, insight and blunder."""
