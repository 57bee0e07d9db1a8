"""Med andra ord in a terminal."""
