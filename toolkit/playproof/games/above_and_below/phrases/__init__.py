"""A book's rules and cards as plain sentences, from the catalogue."""
