"""A whole campaign as one JSON document: written out, upgraded, checked and taken in."""
