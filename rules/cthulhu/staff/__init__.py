"""The built-in advisor. It reads the content, and knows no card by name."""
