"""Packs as tables: the file formats, and the columns of each game."""
