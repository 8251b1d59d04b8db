"""The choices that the staff offers one aviator, and how its own jets suit what people have chosen."""
