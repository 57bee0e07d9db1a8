"""The book, the cave cards and the components as PDFs."""
