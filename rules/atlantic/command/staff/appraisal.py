"""What the staff makes of a view, before it plans anything."""

from functools import cached_property

from rules.atlantic.command.model.state import Contact
from rules.atlantic.command.model.theatre import CommandTheatre
from rules.atlantic.command.staff.muster import is_on_call, sailings, stray_escorts
from rules.atlantic.reinforcements import aircraft_left
from rules.atlantic.vocabulary import ISLANDS, BaseId, Duty, Hull, Role, Side, Task
from rules.atlantic.war import Force, laden

MISSILE_SHIPS = (Duty.SURFACE, Duty.CARRIER)
STRAGGLERS = 2
STRIKE = 2
"""The areas within which a carrier is feared."""
STEAMING = 10
"""The danger that a force will bear to have one area less to steam for shelter."""


class Appraisal:
    def __init__(self, theatre: CommandTheatre, side: Side) -> None:
        self.theatre, self.side = theatre, side
        self.war, self.distance = theatre.war, theatre.distance
        self.command = theatre.commands[side]
        self.turns_left = theatre.scenario.turns - theatre.war.turn
        self.contacts = list(self.command.contacts.values())
        self.surface_contacts = [contact for contact in self.contacts if contact.duty is not Duty.PATROL]
        self.britain = theatre.area_of(BaseId.SCAPA_FLOW)
        self.threats = theatre.known_threats(side)
        self.assigned = stray_escorts(theatre, side)
        at_sea = [force for force in self.war.afloat(side) if is_on_call(theatre, force)]
        self.forces = [*at_sea, *sailings(theatre, side, self.assigned)]
        """Those that a plan gives orders to."""

    @cached_property
    def danger(self) -> dict[str, float]:
        """For each area, about how many enemy aircraft and ships could fire on a surface force there."""
        danger: dict[str, float] = dict(self.threats)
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

    @cached_property
    def exposure(self) -> dict[str, float]:
        return {area: max(0, danger - self.shelter[area]) for area, danger in self.danger.items()}

    def haven(self, force: Force, wanted: str, pull: float) -> str:
        """The area that is least exposed, counting the way there and `pull` for each area from where it is wanted."""

        def cost(area: str) -> float:
            way = self.theatre.chart.course(force.area, area)[1:-1]
            passage = sum([self.exposure[each] for each in way]) / 2 + 2 * self.distance[force.area][area]
            return self.exposure[area] + passage + pull * self.distance[wanted][area]

        return min(self.distance, key=cost)

    def harbours(self, side: Side) -> list[str]:
        """The areas of a side's bases on the mainland."""
        bases = self.theatre.card.bases
        return [base.area for key, base in bases.items() if base.side is side and key not in ISLANDS]

    def harbour(self, force: Force) -> str:
        """The one that it is in, or else the one that is safest to reach and to stay in."""

        def cost(area: str) -> float:
            way = self.theatre.chart.course(force.area, area)[1:]
            return sum([self.danger[each] + STEAMING for each in way]) + 2 * self.exposure[area] if way else 0

        return min(self.harbours(self.side), key=cost)

    @cached_property
    def faces_a_carrier(self) -> bool:
        return any(map(self.is_strong, self.surface_contacts))

    def is_near_a_carrier(self, area: str) -> bool:
        """Whether the enemy's attack aircraft at sea are known to be in reach of it."""
        return any(self.is_strong(each) and self.distance[each.area][area] <= STRIKE for each in self.surface_contacts)

    def can_be_caught(self, convoy: Contact) -> bool:
        """Whether surface ships could get in range of it before it docks."""
        return self.distance[convoy.area][self.britain] > 1

    def has_a_deck(self, force: Force) -> bool:
        """Whether one of the side's own forces has an American carrier whose deck is open."""
        return any(self.theatre.model(ship).hull is Hull.CARRIER and self.theatre.flies(ship) for ship in force.ships)

    def is_strong(self, contact: Contact) -> bool:
        """Whether it has an American carrier whose deck is open."""
        card = self.theatre.card
        models = [(card.classes[ship.model], ship.damage) for ship in contact.ships]
        return any(
            m.hull is Hull.CARRIER and 100 * damage < card.damage.deck_closed * m.defense for m, damage in models
        )

    @property
    def has_bombers(self) -> bool:
        return any(self.theatre.flights(field, Role.BOMBER) for field in self.theatre.fields(self.side))

    @cached_property
    def is_short_of_aircraft(self) -> bool:
        """Whether a lost strike or two would call in the emergency reserves, which give the enemy points."""
        card = self.theatre.card
        emergencies = [each.emergency for each in card.reinforcements.values() if each.side is self.side]
        return any(
            aircraft_left(self.theatre, each.aircraft) < each.fewer_than + 2 * card.air.largest_strike
            for each in emergencies
            if each and any(card.aircraft[model].role is Role.ATTACK for model in each.aircraft)
        )

    def holds(self, key: BaseId) -> bool:
        return self.war.bases[key].holder is self.side

    def garrison(self, key: BaseId) -> int:
        base = self.war.bases[key]
        return base.troops[base.holder]

    def is_hopeless(self, key: BaseId) -> bool:
        return self.war.bases[key].troops[self.side.enemy] >= 2 * self.garrison(key) > 0

    @cached_property
    def battle(self) -> BaseId | None:
        """The island that is being fought for. Of two, Iceland."""
        return next((key for key in reversed(ISLANDS) if self.war.bases[key].contested), None)

    def _laden(self, duty: Duty) -> list[Contact]:
        """Not counting a ship or two that are limping home."""
        return [each for each in self.contacts if each.duty is duty and each.laden and len(each.ships) > STRAGGLERS]

    @cached_property
    def invaders(self) -> list[Contact]:
        return self._laden(Duty.LANDING)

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
        return max(self._laden(Duty.CONVOY), key=self.theatre.contact_worth, default=None)

    @cached_property
    def own_convoys(self) -> list[Force]:
        forces = self.war.afloat(self.side)
        return [each for each in forces if each.duty is Duty.CONVOY and each.task is Task.TRANSPORT and laden(each)]

    @property
    def has_a_job(self) -> bool:
        """Whether there are convoys to guard or to stop, now or later."""
        return bool(self.own_convoys or self.expects_convoys or self.theatre.campaign_game)

    @property
    def awaits_the_convoy(self) -> bool:
        """Whether the war is about one enemy convoy, which is still on its way."""
        return self.expects_convoys and not self.theatre.campaign_game

    @cached_property
    def expects_convoys(self) -> bool:
        """Whether the enemy has convoys in this war, and they have not finished their work."""
        scenario, groups = self.theatre.scenario, self.theatre.card.groups
        sailing = [groups[key] for key in (*scenario.at_sea, *scenario.in_port)]
        has_convoys = any(group.duty is Duty.CONVOY and group.side is not self.side for group in sailing)
        return has_convoys and (self.theatre.campaign_game or not self.war.delivered)
