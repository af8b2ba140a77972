"""A capable model as the storyteller: typed proposals, with the whole story before it."""
