"""The state of a story and the loop that moves it."""
