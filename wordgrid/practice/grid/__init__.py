"""What the checker knows about boards and tries: their cases, mistakes and pictures."""
