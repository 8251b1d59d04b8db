"""What a worker does. It imports no more than the rules, so that a new one is soon ready."""

import pickle
from collections.abc import Sequence

from rules.core.decisions import Orders
from rules.core.playout import play_out
from rules.core.ruleset import MissionOutcome


def play_batch(position: bytes, plan: Orders, seeds: Sequence[int]) -> list[MissionOutcome]:
    """`position` is a Game, pickled once by the bot for all of a vote's batches."""
    return play_out(pickle.loads(position), plan, seeds)
