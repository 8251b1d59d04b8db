"""North Atlantic 1986: the squadron's part in the naval war of `rules.atlantic`."""
