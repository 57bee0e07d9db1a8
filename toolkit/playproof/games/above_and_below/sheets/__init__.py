"""A book as a spreadsheet."""
