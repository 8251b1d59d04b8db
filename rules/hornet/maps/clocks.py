"""The enemy's clocks. Each may advance between missions, strikes when it is full, and starts again."""

from math import comb


def advance(clocks: dict[str, int], key: str, length: int) -> bool:
    """Move a clock on by one. True if that makes it strike."""
    clocks[key] = (clocks[key] + 1) % length
    return not clocks[key]


def expected_strikes(chance: float, held: int, length: int, turns: int) -> float:
    """How often a clock that stands at `held` will strike if left alone, with this chance to advance in each turn."""
    return sum(
        comb(turns, made) * chance**made * (1 - chance) ** (turns - made) * ((held + made) // length)
        for made in range(turns + 1)
    )
