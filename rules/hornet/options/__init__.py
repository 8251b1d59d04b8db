"""The optional rule sets. Each is an `OptionalRule` with an `Option` for its state, and `ruleset` lists them."""
