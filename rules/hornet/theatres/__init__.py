"""The campaigns that are played on a map. Each is a `Supplier` of missions, and `ruleset` lists them."""
