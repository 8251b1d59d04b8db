"""Optional rule sets. Each adds to a mission at the named `points`, and to its Sequence of Play in `procedure`."""
