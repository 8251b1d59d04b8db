"""The rules between missions: where missions come from, checks and careers, and the outcome."""
