"""The rules of the board game around the book."""
