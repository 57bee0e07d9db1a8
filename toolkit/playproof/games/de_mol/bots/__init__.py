"""Simulated players. They are models with stated assumptions, not measurements of people."""
