"""Edits that answer the balance verdicts, smallest first."""
