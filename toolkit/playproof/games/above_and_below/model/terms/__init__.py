"""The conditions and effects that authors write, one file each.

A term reads itself from a pack, writes itself back, says itself through the catalogue, and lowers
itself to the core. `conditions.py` and `effects.py` hold the two closed unions.
"""
