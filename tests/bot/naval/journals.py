"""Played wars, shared by the tests of their words and of their pictures."""

from functools import cache
from itertools import islice

from rules.atlantic.command.model.events import ResultReported, SituationReported
from tests.rules.atlantic.command.wars import ICELAND, QR44, WINTER, turns

WARS = [(QR44, 1), (ICELAND, 1), (WINTER, 1)]
MOST_TURNS = 23
"""The Winter war is at its most crowded in its first weeks."""


@cache
def journal(war, seed):
    """Every event, of both sides. Some orders are random, so that ships are split up and sent astray."""
    return [event for _, events in islice(turns(war, seed, staff_share=0.8), MOST_TURNS) for event in events]


def scenes(war, seed):
    return [event.scene for event in journal(war, seed) if isinstance(event, SituationReported | ResultReported)]
