"""Med andra ord: describe the word on a token in other words."""
