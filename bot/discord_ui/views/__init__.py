"""Messages and their components. A view shows what it is given, and changes nothing."""
