"""Players who fly their own jets: their aviators, their orders, their deeds and their ambitions."""
