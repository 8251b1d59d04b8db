"""The private editor for a player's own orders. It reads a game's questions, and knows no particular game."""
