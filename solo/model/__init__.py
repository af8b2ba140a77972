"""The client, the built-in server and downloads. Knows nothing of the game."""
