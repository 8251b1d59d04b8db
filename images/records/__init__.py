"""Pictures of what a server remembers, whatever the game."""
