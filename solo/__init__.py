"""A solo role-playing game for the terminal. Every module in this package is internal."""

__version__ = "0.1.0"
