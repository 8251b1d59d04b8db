"""A drawing kit that knows no game. Lay a picture out on a `Sheet`, then encode it."""
