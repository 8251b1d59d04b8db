"""What every game shares: dice, decisions, events and content."""
