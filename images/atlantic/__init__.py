"""The naval war's pictures, for Atlantic Command and for the 1991 game's Atlantic theatre."""
