"""Every channel's table: loading it, locking it and committing it, and the alarm that keeps its deadlines."""
