"""State in, picture bytes out."""
