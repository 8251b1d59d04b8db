"""Desert Storm's map."""
