"""The vocabulary in memory: the base alone, and the base with all that curators have decided."""
