"""`/rules`, the Explain button and the player's guide."""
