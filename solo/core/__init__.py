"""The shared words: dice, events, questions, and what a game must supply."""
