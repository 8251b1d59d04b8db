"""What each phase asks of the players."""
