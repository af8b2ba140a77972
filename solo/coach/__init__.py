"""What a practice journal shows about the person who ran it."""
