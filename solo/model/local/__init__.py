"""Models that solo runs itself: download, repack, serve, and keep what they have read."""
