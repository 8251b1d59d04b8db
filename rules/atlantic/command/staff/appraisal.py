"""What the staff makes of a view, before it plans anything."""

from collections.abc import Iterable
from functools import cached_property

from rules.atlantic.command.model.state import Contact
from rules.atlantic.command.model.theatre import CommandTheatre
from rules.atlantic.vocabulary import ISLANDS, BaseId, Duty, Role, Side, Task
from rules.atlantic.war import Force, laden

MISSILE_SHIPS = (Duty.SURFACE, Duty.CARRIER)


class Appraisal:
    def __init__(self, theatre: CommandTheatre, side: Side) -> None:
        self.theatre, self.side = theatre, side
        self.war, self.distance = theatre.war, theatre.distance
        self.command = theatre.commands[side]
        self.turns_left = theatre.scenario.turns - theatre.war.turn
        self.contacts = list(self.command.contacts.values())
        self.surface_contacts = [contact for contact in self.contacts if contact.duty is not Duty.PATROL]
        self.britain = theatre.area_of(BaseId.SCAPA_FLOW)

    @cached_property
    def danger(self) -> dict[str, float]:
        """For each area, about how many enemy aircraft and ships could fire on a surface force there."""
        danger: dict[str, float] = {area: self.theatre.known_threat(self.side, area) for area in self.distance}
        for contact in self.contacts:
            weight = 3 if contact.duty in (*MISSILE_SHIPS, Duty.PATROL) else 1
            for area, distance in self.distance[contact.area].items():
                if distance <= 1:
                    danger[area] += weight * len(contact.ships) / (1 + distance)
        return danger

    @cached_property
    def shelter(self) -> dict[str, float]:
        """For each area, the fighters that friendly airbases can keep over it."""
        shelter = dict.fromkeys(self.distance, 0.0)
        for field in self.theatre.fields(self.side):
            fighters = self.theatre.strength(field, Role.FIGHTER) if field.base else 0
            for area, distance in self.distance[field.area].items():
                if distance <= 1:
                    shelter[area] += fighters * (0.15 if distance else 0.5)
        return shelter

    def exposure(self, area: str) -> float:
        return max(0, self.danger[area] - self.shelter[area] / 2)

    def nearest(self, area: str, areas: Iterable[str]) -> str:
        return min(areas, key=self.distance[area].__getitem__)

    def holds(self, key: BaseId) -> bool:
        return self.war.bases[key].holder is self.side

    def garrison(self, key: BaseId) -> int:
        base = self.war.bases[key]
        return base.troops[base.holder]

    @cached_property
    def battle(self) -> BaseId | None:
        """The island that is being fought for. Of two, Iceland."""
        return next((key for key in reversed(ISLANDS) if self.war.bases[key].contested), None)

    @cached_property
    def invaders(self) -> list[Contact]:
        return [contact for contact in self.contacts if contact.duty is Duty.LANDING and contact.laden]

    @cached_property
    def threatened(self) -> BaseId | None:
        """The side's own island that a known invasion fleet is nearest to."""
        pairs = [
            (self.distance[contact.area][self.theatre.area_of(key)], self.garrison(key), key)
            for contact in self.invaders
            for key in ISLANDS
            if self.holds(key)
        ]
        return min(pairs)[-1] if pairs and min(pairs)[0] <= 3 else None

    @cached_property
    def enemy_convoy(self) -> Contact | None:
        laden_ones = [contact for contact in self.contacts if contact.duty is Duty.CONVOY and contact.laden]
        return max(laden_ones, key=self.theatre.contact_worth, default=None)

    @cached_property
    def own_convoys(self) -> list[Force]:
        forces = self.war.afloat(self.side)
        return [each for each in forces if each.duty is Duty.CONVOY and each.task is Task.TRANSPORT and laden(each)]

    def expects(self, duty: Duty) -> bool:
        """Whether the enemy began the war with such a group, and still has any of its transports."""
        theatre, sunk = self.theatre, {ship.name for ship in self.war.sunk}
        groups = [theatre.card.groups[key] for key in (*theatre.scenario.at_sea, *theatre.scenario.in_port)]
        return any(
            theatre.campaign_game or (name not in sunk and theatre.card.classes[model].capacity)
            for group in groups
            if group.duty is duty and group.side is not self.side
            for name, model in group.roster
        )
