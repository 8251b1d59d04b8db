"""The North Atlantic's map."""
