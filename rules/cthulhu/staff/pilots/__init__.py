"""The staff when players fly their own jets: what it offers each, and how its own jets fit in."""
