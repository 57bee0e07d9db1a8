"""Playing a book in a terminal: one encounter, or the whole game."""
