"""Everything that a language needs, one folder each."""
