"""The checks on the game's cards: the war's own, and those of its scenarios and ports."""

from collections.abc import Iterator

from rules.atlantic.command.model.cards import CAMPAIGN, NavalContent
from rules.atlantic.command.model.vocabulary import RESERVE
from rules.atlantic.consistency import unknown_names, victory_flaws, war_flaws
from rules.atlantic.vocabulary import ISLANDS, Role
from rules.core.flaws import Flaw, unknown


def naval_flaws(card: NavalContent) -> Iterator[Flaw]:
    """The war's flaws are placed under the theatre's table, which this game's content does not have."""
    flaws = list(unknown_names(card)) or [*war_flaws(card, CAMPAIGN), *victory_flaws(card)]
    for flaw in flaws:
        yield flaw._replace(place=flaw.place[1:], missing=flaw.missing and flaw.missing[1:])
    yield from _scenarios(card)
    yield from _forces(card)


def _scenarios(card: NavalContent) -> Iterator[Flaw]:
    if not card.wars:
        yield Flaw(("wars",), "There must be at least one war.")
    for key, war in card.wars.items():
        if war.turns < 2:
            yield Flaw(("wars", key, "turns"), "A war needs at least 2 turns, or no orders would be asked for.")
        for group, areas in war.elsewhere.items():
            if group not in war.at_sea:
                yield Flaw(("wars", key, "elsewhere", group), f'"{group}" is not in at_sea.')
            for area in areas:
                yield from unknown(("wars", key, "elsewhere", group), area, "map areas", card.map.areas)
        for shipment in war.extra:
            base = card.bases[shipment.base]
            added = sum(sum(each.aircraft.values()) for each in war.extra if each.base is shipment.base)
            if added + sum(base.aircraft.values()) > base.capacity:
                yield Flaw(("wars", key, "extra"), f"{shipment.base.label} has room for {base.capacity} aircraft.")
        for model in (model for shipment in war.extra for model in shipment.aircraft):
            yield from unknown(("wars", key, "extra"), model, "aircraft", card.aircraft)


def _forces(card: NavalContent) -> Iterator[Flaw]:
    if any(port in ISLANDS for port in card.command.ports):
        yield Flaw(("command", "ports"), "An island cannot be a port.")
    if len({base.area for base in card.bases.values()}) < len(card.bases):
        yield Flaw(("bases",), "Each base needs an area of its own.")
    for role in (Role.ATTACK, Role.BOMBER):
        if role not in card.command.rearm:
            yield Flaw(("command", "rearm"), f'"{role}" is missing, and the rules need it.')
    names = [RESERVE, *(name for group in card.groups.values() for name, _ in group.roster)]
    for key, group in card.groups.items():
        if group.port not in card.command.ports:
            yield Flaw(("groups", key, "port"), f"{group.port.label} is not one of the ports in [command].")
        if group.name in names:
            yield Flaw(("groups", key, "name"), f'The name "{group.name}" is already in use.')
        if not group.roster:
            yield Flaw(("groups", key, "ships"), "A group needs a ship.")
        names.append(group.name)
