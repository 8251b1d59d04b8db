"""Enemy pilots, gun jams and engine failures, after a Fighting Wings scenario. "F.5" cites its fifth rule."""
