"""State, cards, orders, events and scenes, and what each side may know of them."""
