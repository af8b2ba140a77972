"""Scenarios, cast, threads, clocks and pacing. Pure."""
