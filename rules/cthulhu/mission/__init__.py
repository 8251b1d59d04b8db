"""The rules of one mission, from arming to rescue: a file for each topic of the rulebook."""
