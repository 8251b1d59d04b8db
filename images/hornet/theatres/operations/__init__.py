"""The map of an operation, drawn from its card."""
