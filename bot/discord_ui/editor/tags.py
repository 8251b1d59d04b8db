"""Short names for the things that a component refers to."""

from hashlib import blake2s


def tag(*parts: object) -> str:
    """The same after a restart, whatever the draft has become, and safe in a `custom_id`."""
    return blake2s(repr(parts).encode(), digest_size=6).hexdigest()
