"""From the outbox to Discord, and what to do when Discord refuses."""
