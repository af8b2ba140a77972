"""Failures that are told to a person in plain words, never as a traceback."""


class SoloError(Exception):
    """Something went wrong that is not the caller's fault."""

    exit_code = 1


class BadInput(SoloError):
    """A wrong call or a bad file."""

    exit_code = 2


class Refusal(SoloError):
    """The rules do not allow this move. Nothing has changed."""
