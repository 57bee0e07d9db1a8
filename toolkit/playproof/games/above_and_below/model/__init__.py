"""A book and its components, read from a pack and written back."""
