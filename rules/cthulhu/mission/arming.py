"""Arming: Weight Points, weapons by year, and what they cost."""

from dataclasses import dataclass, field

from rules.core.decisions import Refusal
from rules.cthulhu.mission import phobias
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.memo import per_content
from rules.cthulhu.model.mission import Load, Mission
from rules.cthulhu.model.pilots import Pilot
from rules.cthulhu.model.so_points import so_refusal
from rules.cthulhu.model.state import Campaign
from rules.cthulhu.model.vocabulary import Phobia, Role


def payload(content: Content, mission: Mission, pilot: Pilot, tanker: bool) -> int:
    """The Weight Points that a pilot's aircraft can carry on this mission. Drones ignore every adjustment."""
    capacity = content.aircraft[pilot.aircraft].payload
    if pilot.drone:
        return capacity
    distance = 0 if tanker else mission.band.payload
    feared = phobias.rule_number(content, pilot, Phobia.PLUTOPHOBIA) if pilot.insanity >= 2 else 0
    capacity += distance + mission.payload - feared
    return capacity if capacity > 0 else 0


def needs_fuel(content: Content, mission: Mission, pilot: Pilot) -> bool:
    """Whether tanker priority would let him carry more."""
    return payload(content, mission, pilot, True) > payload(content, mission, pilot, False)


@per_content
def carriable(content: Content, aircraft: str, year: int) -> tuple[str, ...]:
    """The counters that an aircraft can take in a year."""
    listed = content.aircraft[aircraft].weapons
    return tuple(
        key
        for key, weapon in content.weapons.items()
        if weapon.role is not Role.CANNON
        and weapon.since <= year <= weapon.until
        and (key in listed or any(equivalent in listed for equivalent in weapon.counts_as))
    )


@per_content
def price(content: Content, campaign: str, key: str) -> int:
    """SO points for one counter."""
    weapon, special = content.weapons[key], content.campaigns[campaign].special_weapons
    if weapon.cost:
        return weapon.cost
    is_special = key in special or any(equivalent in special for equivalent in weapon.counts_as)
    return weapon.weight * content.costs.special_weapon if is_special else 0


def weight_of(content: Content, load: Load) -> int:
    return sum([content.weapons[key].weight * count for key, count in load.items()])


@dataclass(slots=True)
class WeaponSupply:
    """The counters and SO points that are left while a flight is armed."""

    content: Content
    campaign: str
    so: int
    taken: Load = field(default_factory=dict)

    @classmethod
    def of(cls, content: Content, state: Campaign) -> "WeaponSupply":
        return cls(content, state.card, state.log.so)

    def left(self, key: str) -> int:
        return self.content.weapons[key].counters - self.taken.get(key, 0)

    def refusal(self, key: str, count: int, room: int) -> Refusal | None:
        weapon = self.content.weapons[key]
        if weapon.weight * count > room:
            weight = f"{count} {weapon.name} would weigh {weapon.weight * count}, and there is room for {room}."
            return Refusal(f"{weight} Unload something first.", "Arming")
        if count > self.left(key):
            return Refusal(f"The flight can draw only {self.left(key)} more {weapon.name}.", "Arming")
        return self.cost_refusal(price(self.content, self.campaign, key) * count)

    def allows(self, key: str, room: int) -> bool:
        """Whether one more counter can be taken. It is `refusal` without the wording, for speed."""
        fits = self.content.weapons[key].weight <= room and self.left(key) > 0
        return fits and price(self.content, self.campaign, key) <= self.so

    def cost_refusal(self, cost: int) -> Refusal | None:
        return so_refusal(cost, self.so)

    def take(self, key: str, count: int) -> None:
        self.taken[key] = self.taken.get(key, 0) + count
        self.so -= price(self.content, self.campaign, key) * count
