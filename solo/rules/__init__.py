"""One package for each game. Pure: no files, no clock, no model."""
