"""The proof that no player can get stuck, over every state that a book can be in."""

from .proving import Reachable, prove, prove_in_part, reachable

__all__ = ["Reachable", "prove", "prove_in_part", "reachable"]
