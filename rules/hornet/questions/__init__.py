"""Each decision of the game as questions, with the wording of their options."""
