"""Subcommands: the only place where the parts are wired together."""
