"""A question set, read from a pack and written back."""
