"""What encounters are worth, by the interpreter itself, from the states in which they are met."""
