"""The staff: the built-in advisor. It sees only what the players see, and knows no card by name."""
