"""§2.4: Desert Storm. The rulebook names its map and four counters; what they do here is all house rules."""
