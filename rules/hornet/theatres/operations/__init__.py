"""Operations: campaigns with a story, on a map that the content draws. They are our own design."""
