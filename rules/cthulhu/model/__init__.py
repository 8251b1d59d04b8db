"""The game's data: cards, tables, state, orders and events. It imports nothing else of the game."""
