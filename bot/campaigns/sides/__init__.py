"""Games of two sides: each is played by a channel's crew or by the computer."""
