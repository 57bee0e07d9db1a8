"""The rules of De Mol."""
