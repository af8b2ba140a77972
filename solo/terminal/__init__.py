"""The person's seat: prompts, commands and what is shown."""
