"""The games: synchronous, and free of Discord, drawing and storage."""
