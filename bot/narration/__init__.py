"""Events in, sentences out; a package per game."""
