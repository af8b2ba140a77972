"""Files that come in, and stories that go out."""
