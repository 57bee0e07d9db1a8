"""Books as Twine stories."""
