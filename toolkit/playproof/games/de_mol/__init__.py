"""De Mol: question sets, their checks, the game, and simulated players."""
