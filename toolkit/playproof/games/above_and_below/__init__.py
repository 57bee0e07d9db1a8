"""Above and Below: encounter books, and the board game around them."""
