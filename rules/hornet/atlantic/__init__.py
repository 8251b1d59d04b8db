"""North Atlantic 1986: the rules of the naval game North Atlantic '86, as a theatre around the squadron.

A docstring that begins with a name in capitals cites that section of its manual.
"""
