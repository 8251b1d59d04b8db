"""What the enemy does between missions: his clocks advance, and strike."""

from rules.core.rolls import Roll
from rules.hornet.campaign.suppliers import CampaignPlay
from rules.hornet.maps.clocks import advance
from rules.hornet.theatres.operations import events
from rules.hornet.theatres.operations.objectives import last_mission_for
from rules.hornet.theatres.operations.situation import Situation

SECTION = "Operations"
MIN_READY = 2
"""A strike on the deck leaves at least this many Hornets ready."""


def run_clocks(play: CampaignPlay, situation: Situation) -> None:
    for key, clock in situation.card.clocks.items():
        if not situation.is_running(key):
            continue
        if clock.needed:
            roll = Roll.of(play.dice.roll(f"clock {key}"), SECTION, (), clock.needed)
            play.events.append(events.ClockRolled(clock.name, roll))
            if not roll.made:
                continue
        if advance(situation.board.clocks, key, clock.length):
            _strike(play, situation, key)


def _strike(play: CampaignPlay, situation: Situation, key: str) -> None:
    clock, board = situation.card.clocks[key], situation.board
    is_first = key not in board.struck
    if is_first:
        board.struck.append(key)
    situation.award(clock.name, -clock.cost)
    damaged = _damage_hornets(play, clock.damages)
    repaired = [_repair(situation, each) for each in dict.fromkeys(situation.needing_repair(clock))]
    reinforcements = clock.reinforces if is_first else ()
    play.events.append(events.ClockStruck(clock.name, clock.text, -clock.cost, damaged, repaired, reinforcements))


def _damage_hornets(play: CampaignPlay, count: int) -> list[int]:
    ready = [jet for jet in play.state.squadron.jets if jet.ready]
    hit = play.dice.sample("hornets hit on deck", ready, min(count, len(ready) - MIN_READY))
    for jet in hit:
        jet.out_for = 1
    return sorted(jet.number for jet in hit)


def _repair(situation: Situation, key: str) -> str:
    """A damaged objective is made whole. A destroyed one stands again with half of its hits, and its reward ends."""
    board, objective = situation.board, situation.card.objectives[key]
    board.damage.pop(key, None)
    if key in board.destroyed:
        board.destroyed.remove(key)
        if half := objective.hits // 2:
            board.damage[key] = half
        if situation.later:
            board.open[key] = last_mission_for(situation, key)
        else:
            board.missed.append(key)
    return objective.name
