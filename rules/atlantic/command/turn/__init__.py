"""Carrying out orders: a turn of the war, and when it stops for a commander."""
