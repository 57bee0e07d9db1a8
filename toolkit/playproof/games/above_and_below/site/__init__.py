"""A book on the players' site."""
