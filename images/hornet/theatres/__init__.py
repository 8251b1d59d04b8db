"""The maps of the campaigns that have one."""
