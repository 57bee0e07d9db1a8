"""The rules of Med andra ord."""
