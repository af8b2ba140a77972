"""A small model as the storyteller: small questions, and checks on every answer."""
