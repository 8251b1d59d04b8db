"""The rules as players read them: `/rules`, the Explain button, and the guides under docs/."""
