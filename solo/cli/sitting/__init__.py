"""Setting up a story, and playing it with a person at the keyboard."""
