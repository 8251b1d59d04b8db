"""The staff, which is also the computer player. It reads one side's view."""
