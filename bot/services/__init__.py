"""Locking and committing campaigns, deadlines, worker processes, odds, import and export."""
