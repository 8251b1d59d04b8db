"""What a server remembers, as messages."""
