"""From settings to a connected model, and the kind of storyteller that it will be."""
