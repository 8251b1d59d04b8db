"""Checks across the war's cards and tables: what validating each value alone cannot find."""

from collections.abc import Collection, Iterable, Iterator

from rules.atlantic.cards import CAMPAIGN, WarContent
from rules.atlantic.chart import chart_of
from rules.atlantic.vocabulary import ISLANDS, TASK_OF, BaseId, Side, Task, may_perform
from rules.atlantic.war import War
from rules.core.flaws import Flaw, Place, not_rising, unknown

ROOT = "north_atlantic"
_SIDES = {BaseId.AMERICA: Side.NATO, BaseId.SCAPA_FLOW: Side.NATO, BaseId.MURMANSK: Side.SOVIET}


def war_flaws(card: WarContent, prefix: str = CAMPAIGN) -> Iterator[Flaw]:
    """The flaws of the map, the order of battle and the scenarios. It needs content with no `unknown_names`."""
    yield from _geography(card)
    yield from _order_of_battle(card)
    yield from _tables(card, prefix)


def stray_ids(card: WarContent, war: War) -> Iterator[str]:
    """The groups, ship classes, aircraft and areas of a saved war that the cards do not have."""
    ships = [*war.in_port, *war.sunk, *(ship for force in war.forces for ship in force.ships)]
    hangars = [*(ship.aircraft for ship in ships), *(base.aircraft for base in war.bases.values())]
    yield from (ship.group for ship in ships if ship.group not in card.groups)
    yield from (ship.model for ship in ships if ship.model not in card.classes)
    yield from (model for hangar in hangars for model in hangar if model not in card.aircraft)
    for force in war.forces:
        if force.group not in card.groups:
            yield force.group
        yield from (area for area in (force.area, force.goal or force.area) if area not in card.map.areas)


def _named(place: Place, names: Iterable[str | None], deck: str, known: Collection[str]) -> Iterator[Flaw]:
    for name in filter(None, dict.fromkeys(names)):
        for flaw in unknown((ROOT, *place), name, deck, known):
            yield flaw._replace(missing=(ROOT, *deck.split(), name))


def unknown_names(card: WarContent) -> Iterator[Flaw]:
    """Each reference to an area, group, ship class, aircraft or weapon that does not exist."""

    def areas(place: Place, *names: str) -> Iterator[Flaw]:
        return _named(place, names, "map areas", card.map.areas)

    def aircraft(place: Place, names: Iterable[str]) -> Iterator[Flaw]:
        return _named(place, names, "aircraft", card.aircraft)

    yield from areas(("map", "links"), *(area for link in card.map.links for area in link))
    yield from areas(("map", "stations"), *card.map.stations)
    yield from areas(("map", "routes"), *(route.via for route in card.map.routes.values()))
    for key, war in card.wars.items():
        yield from _named(("wars", key), [*war.at_sea, *war.in_port], "groups", card.groups)
        yield from areas(("wars", key, "at_sea"), *war.at_sea.values())
    for base_id, base in card.bases.items():
        yield from areas(("bases", base_id.value, "area"), base.area)
        yield from aircraft(("bases", base_id.value, "aircraft"), base.aircraft)
    for key, group in card.groups.items():
        yield from areas(("groups", key, "station"), group.station)
        yield from _named(("groups", key, "ships"), group.ships, "classes", card.classes)
    for key, model in card.classes.items():
        yield from _named(("classes", key, "missile"), [model.missile], "missiles", card.missiles)
        yield from _named(("classes", key), [model.torpedo, model.asw], "underwater", card.underwater)
        yield from aircraft(("classes", key, "aircraft"), model.aircraft)
    for key, plane in card.aircraft.items():
        yield from _named(("aircraft", key, "missile"), [plane.missile], "missiles", card.missiles)
    for key, arrival in card.reinforcements.items():
        yield from aircraft(("reinforcements", key), [model for each in arrival.shipments for model in each.aircraft])
        yield from aircraft(("reinforcements", key), arrival.emergency.aircraft if arrival.emergency else ())
    yield from _named(("ports", "replacement"), [card.ports.replacement], "classes", card.classes)
    yield from _named(("submarines", "asw_missiles"), card.submarines.asw_missiles, "underwater", card.underwater)
    yield from _named(("surface", "torpedo"), [card.surface.torpedo], "underwater", card.underwater)


def _geography(card: WarContent) -> Iterator[Flaw]:
    reached = next(iter(chart_of(card.map).distance.values()))
    if cut_off := [area for area in card.map.areas if area not in reached]:
        yield Flaw((ROOT, "map", "links"), f"No link leads to {', '.join(cut_off)}.")
    for key, side in _SIDES.items():
        if card.bases[key].side is not side:
            yield Flaw((ROOT, "bases", key.value, "side"), f"{key.label} is always a {side.label} base.")
    for key, base in card.bases.items():
        if sum(base.aircraft.values()) > base.capacity:
            yield Flaw((ROOT, "bases", key.value, "aircraft"), f"{key.label} has room for {base.capacity} aircraft.")


def _order_of_battle(card: WarContent) -> Iterator[Flaw]:
    names: list[str] = []
    for key, group in card.groups.items():
        if group.port in ISLANDS or card.bases[group.port].side is not group.side:
            yield Flaw((ROOT, "groups", key, "port"), "A home port is a base of the group's own side, and no island.")
        task = TASK_OF[group.duty]
        for name, model in group.roster:
            if name in names:
                yield Flaw((ROOT, "groups", key, "ships"), f'There is already a ship called "{name}".')
            if not may_perform(card.classes[model].hull, task):
                yield Flaw((ROOT, "groups", key, "ships"), f"{name} is of a kind that cannot sail on a {task} mission.")
            names.append(name)
    for key, arrival in card.reinforcements.items():
        if any(each.base in ISLANDS or card.bases[each.base].side is not arrival.side for each in arrival.shipments):
            yield Flaw((ROOT, "reinforcements", key), "These must go to a base of their own side, and no island.")


def _tables(card: WarContent, prefix: str) -> Iterator[Flaw]:
    for key, war in card.wars.items():
        if not key.startswith(prefix) or "-level-" in key:
            yield Flaw((ROOT, "wars", key), f'The id of a war begins "{prefix}", and does not name a level.')
        if war.missions > war.turns:
            yield Flaw((ROOT, "wars", key, "missions"), "A war has at most one mission a turn.")
        if both := [group for group in war.in_port if group in war.at_sea]:
            yield Flaw((ROOT, "wars", key, "in_port"), f'"{both[0]}" is also in at_sea. Keep one of the two.')
        if any(base not in ISLANDS for base in war.occupied):
            yield Flaw((ROOT, "wars", key, "occupied"), "Only Iceland and the Faroes can be occupied.")
    for task in Task:
        if task is not Task.RETURN and task not in card.movement.endurance:
            yield Flaw((ROOT, "movement", "endurance"), f"The {task} mission needs an endurance.")


def victory_flaws(card: WarContent) -> Iterator[Flaw]:
    """SCORING 5: each level of victory needs more points than the one before."""
    victory = card.victory
    yield from not_rising((ROOT, "victory"), (0, victory.marginal, victory.substantive, victory.decisive))
