"""Odds on every proposal, found by playing the mission out while the vote is already open."""
