"""Queries on the war with both sides' orders. On a view they answer with what that side believes."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from rules.atlantic.command.model.cards import CommandCard, NavalContent
from rules.atlantic.command.model.state import AirOrders, Contact, ForceOrders, NavalState
from rules.atlantic.command.model.vocabulary import RESERVE, Cargo
from rules.atlantic.theatre import Field, FighterShares, Theatre
from rules.atlantic.vocabulary import CARRIERS, TRANSPORTS, BaseId, Duty, Hull, Role, Side
from rules.atlantic.war import Force, Ship

_AS_AT_FIRST = AirOrders()


class Formation(NamedTuple):
    """Ships that are ready in one port, and could sail together."""

    name: str
    port: BaseId
    ships: list[Ship]


class CommandTheatre(Theatre):
    card: NavalContent

    def __init__(self, card: NavalContent, state: NavalState) -> None:
        Theatre.__init__(self, card, state.war)
        self.state, self.commands = state, state.commands

    @property
    def scenario(self) -> CommandCard:
        return self.card.wars[self.war.scenario]

    def orders(self, force: Force) -> ForceOrders:
        return self.commands[force.side].forces[force.name]

    def air_orders(self, field: Field) -> AirOrders:
        """To read only: a field that has had no orders shares its record."""
        return self.commands[field.side].fields.get(field.id, _AS_AT_FIRST)

    def fighter_shares(self, field: Field) -> FighterShares:
        shares = self.card.command.cap[self.air_orders(field).cap]
        return FighterShares(shares.overhead, shares.distant, shares.escort)

    def area_name(self, area: str) -> str:
        return self.card.map.areas[area].name

    def base_in(self, area: str) -> BaseId | None:
        return next((key for key, base in self.card.bases.items() if base.area == area), None)

    def is_closed(self, key: BaseId) -> bool:
        """Whether a base's airfield will be out of action next turn."""
        return self.war.bases[key].opens > self.war.turn + 1

    def ports(self, side: Side) -> list[BaseId]:
        return [key for key in self.card.command.ports if self.card.bases[key].side is side]

    def course(self, area: str, via: str, goal: str) -> list[str]:
        return self.chart.passage(area, via or area, goal)

    def troop_share(self, cargo: Cargo) -> int:
        """The percentage of a load that is troops."""
        tables = self.card.supplies
        shares = {Cargo.MOSTLY_SUPPLIES: tables.convoy_troops, Cargo.MOSTLY_TROOPS: 100 - tables.landing_supplies}
        return 100 if cargo is Cargo.TROOPS else shares.get(cargo, 0)

    def formation_of(self, ship: Ship) -> str:
        return ship.formation or self.group(ship).name

    def in_port(self, side: Side) -> list[Ship]:
        groups = self.commands[side].groups
        return [ship for ship in self.war.in_port if ship.group in groups]

    def ready_ships(self, side: Side) -> list[Ship]:
        return [ship for ship in self.in_port(side) if ship.ready <= self.war.turn]

    def formations(self, side: Side, assigned: Mapping[str, str] | None = None) -> list[Formation]:
        """Those whose names are not in use at sea. One that lies in two ports forms where more of it is."""
        berths: dict[str, dict[BaseId, list[Ship]]] = {}
        for ship in self.ready_ships(side):
            name = (assigned or {}).get(ship.name) or self.formation_of(ship)
            if name != RESERVE and name not in self.commands[side].forces:
                berths.setdefault(name, {}).setdefault(self.port(ship), []).append(ship)
        return [
            Formation(name, *max(ports.items(), key=lambda berth: sum(map(self.worth, berth[1]))))
            for name, ports in berths.items()
        ]

    def flagship(self, ships: Sequence[Ship]) -> Ship:
        """A carrier, or else a transport, or else the largest ship."""

        def rank(ship: Ship) -> tuple[bool, bool, int]:
            model = self.model(ship)
            return model.hull in CARRIERS, model.hull in TRANSPORTS, model.defense

        return max(ships, key=rank)

    def duty_of(self, ships: Sequence[Ship]) -> Duty:
        """What a force of these ships is: its flagship's group's duty, unless she is only that group's escort."""
        flagship = self.flagship(ships)
        duty, hull = self.group(flagship).duty, self.model(flagship).hull
        is_core = hull in (*CARRIERS, *TRANSPORTS, Hull.SUBMARINE)
        return duty if is_core or duty is Duty.GUNFIRE else Duty.SURFACE

    def has(self, ships: Sequence[Ship], *hulls: Hull) -> bool:
        return any(self.model(ship).hull in hulls for ship in ships)

    def live_contacts(self, side: Side) -> list[Contact]:
        """The enemy forces that a side is tracking now."""
        return [contact for contact in self.commands[side].contacts.values() if contact.seen == self.war.turn]

    def contact_worth(self, contact: Contact) -> int:
        classes = self.card.classes
        return sum(classes[ship.model].defense + classes[ship.model].capacity for ship in contact.ships)

    def known_aircraft(self, side: Side) -> Iterator[tuple[str, dict[str, int]]]:
        """The area and aircraft of each enemy field that a side knows of. It takes a deck to be full."""
        command = self.commands[side]
        for key, base in self.war.bases.items():
            if base.holder is not side and command.sightings[key].opens <= self.war.turn:
                yield self.area_of(key), command.sightings[key].aircraft
        for contact in command.contacts.values():
            if contact.duty is Duty.CARRIER:
                for ship in contact.ships:
                    model = self.card.classes[ship.model]
                    if model.aircraft and 100 * ship.damage < self.card.damage.deck_closed * model.defense:
                        yield contact.area, model.aircraft

    def known_cover(self, side: Side, area: str) -> int:
        """The enemy fighters that a side expects on CAP over an area."""
        tables, cover = self.card.air, 0
        for home, aircraft in self.known_aircraft(side):
            if (distance := self.distance[area][home]) <= 1:
                fighters = sum(count for key, count in aircraft.items() if self.card.aircraft[key].role is Role.FIGHTER)
                cover += fighters * (tables.distant_cap if distance else tables.on_cap)
        return round(cover / 100)

    def known_threats(self, side: Side) -> dict[str, int]:
        """For each area, the enemy strike aircraft that a side knows could be sent against it at once."""
        threats, largest = dict.fromkeys(self.distance, 0), self.card.air.largest_strike
        for home, aircraft in self.known_aircraft(side):
            models = [(self.card.aircraft[key], count) for key, count in aircraft.items()]
            for role in (Role.ATTACK, Role.BOMBER):
                if reaches := [(model.reach, count) for model, count in models if model.role is role]:
                    for area, distance in self.distance[home].items():
                        threats[area] += min(sum([count for reach, count in reaches if reach >= distance]), largest)
        return threats

    def search_range(self, field: Field, focus: str, area: str) -> int:
        """The distance in areas at which a field's search for an area is rolled."""
        distance = self.distance[field.area][area]
        if not focus or not distance:
            return distance
        return max(0, distance - self.card.command.focus) if area == focus else distance + 1

    def transports(self, side: Side) -> list[Force]:
        """The forces that can be escorted."""
        return [force for force in self.war.afloat(side) if force.duty in (Duty.CONVOY, Duty.LANDING)]

    def charge(self, force: Force) -> Force | None:
        """The force that it is escorting."""
        name = self.orders(force).escorts
        return next((each for each in self.transports(force.side) if each.name == name), None) if name else None

    def hunts(self, force: Force) -> bool:
        return self.orders(force).hunts
