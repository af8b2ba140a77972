"""The storyteller and the players with no model: tables, keywords, and asking the player."""
