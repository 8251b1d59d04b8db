"""All that one side may know, as a state of its own.

It has the side's own forces, orders and bases; its contacts and sightings; and what the manual shows both players:
the weather, who holds each base, the ships sunk and the score.
"""

from dataclasses import replace

from rules.atlantic.command.model.state import Command, NavalState, Sighting
from rules.atlantic.vocabulary import Side
from rules.atlantic.war import Account, Base, Ship


def view_of(state: NavalState, side: Side) -> NavalState:
    """Once the war is over, nothing is hidden."""
    if state.over:
        return replace(state, viewer=side)
    war, command = state.war, state.commands[side]
    known = replace(
        war,
        bases={key: _base(base, side, command.sightings[key]) for key, base in war.bases.items()},
        # Whether the enemy has found a force is the enemy's secret.
        forces=[replace(force, tracked=0) for force in war.afloat(side)],
        in_port=[ship for ship in war.in_port if ship.group in command.groups],
        sunk=[Ship(ship.name, ship.model, ship.group) for ship in war.sunk],
        troops=Account(),
        supplies=Account(),
        aircraft=Account(),
    )
    commands = {each: command if each is side else Command() for each in Side}
    asked = [side] if side in state.asked else []
    return NavalState(known, commands, state.side, state.opened, asked=asked, viewer=side)


def _base(base: Base, side: Side, seen: Sighting) -> Base:
    """The enemy's supplies are never known, and are shown as none."""
    troops = {each: base.troops[each] if each is side else seen.troops for each in Side}
    supplies = {each: base.supplies[each] if each is side else 0 for each in Side}
    if base.holder is side:
        return Base(side, troops, supplies, base.aircraft, base.opens)
    return Base(base.holder, troops, supplies, seen.aircraft, seen.opens)
