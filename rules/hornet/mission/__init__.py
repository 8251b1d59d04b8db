"""The rules of one mission, a module for each chapter of the rulebook. `sequence` puts them in order."""
