"""The bots. Each sees only the open table, and knows components only by their data."""
