"""What each phase asks of the players. A file has the name of the rules that it asks about."""
