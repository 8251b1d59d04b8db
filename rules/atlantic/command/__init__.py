"""The naval war as a game of its own, in which each side's commander takes the manual's decisions."""
