"""Word lists as spreadsheets, plain text and JSON."""
