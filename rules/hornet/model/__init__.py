"""The game's data: state, cards, tables, orders and events. It imports nothing else of the game."""
