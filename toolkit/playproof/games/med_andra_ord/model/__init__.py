"""A bag of words, read from a pack and written back."""
