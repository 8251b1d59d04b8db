"""The naval war of North Atlantic '86, as an engine that knows no other game.

A docstring that begins with a name in capitals cites that section of its manual. One friendly squadron may be flown
from outside the engine: the war keeps its base and its orders, and `WarReferee` has the hooks for it.
"""
