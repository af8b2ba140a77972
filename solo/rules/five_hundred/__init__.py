"""Five Hundred: competent heroes, a roll against 500, and three strikes."""
