"""People's data: forgetting a person, and erasing servers and old campaigns."""
