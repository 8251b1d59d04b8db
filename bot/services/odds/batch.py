"""What a worker does. It imports no more than the rules, so that a new one is soon ready."""

import pickle
from collections.abc import Sequence
from functools import lru_cache

from rules.core.decisions import Order, Orders
from rules.core.game import MAX_PROPOSALS
from rules.core.playout import PlayOuts
from rules.core.ruleset import MissionOutcome

_unpickled = lru_cache(maxsize=2)(pickle.loads)
"""A worker takes many batches of one vote in a row."""


@lru_cache(maxsize=MAX_PROPOSALS)
def _play_outs(position: bytes, plan: tuple[Order, ...]) -> PlayOuts:
    return PlayOuts(_unpickled(position), plan)


def play_batch(position: bytes, plan: Orders, seeds: Sequence[int]) -> list[MissionOutcome]:
    """`position` is a Game, pickled once by the bot for all of a vote's batches."""
    return _play_outs(position, tuple(plan)).under(seeds)
