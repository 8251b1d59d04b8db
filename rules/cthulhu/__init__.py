"""Cthulhu Conflict, on the 2010 carrier system. A "section" here is a heading of docs/cthulhu-rules.md."""
