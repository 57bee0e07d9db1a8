"""What happens in one encounter: the interpreter, its odds and its traces."""
