"""What each commander is asked. Every question is built from his own view."""
