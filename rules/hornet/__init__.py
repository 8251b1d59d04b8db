"""Hornet Leader (1991). `ruleset` assembles the base game with its optional rules and theatres."""
