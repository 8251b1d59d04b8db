"""What a server remembers of its campaigns: summaries, service records, ribbons and the next deployment."""
