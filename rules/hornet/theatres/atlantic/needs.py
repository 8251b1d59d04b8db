"""The war's present needs, and the mission that each one makes. All of this is house rules."""

from collections.abc import Iterator
from math import ceil, floor

from rules.atlantic.air_cover import cap_over, planes_in
from rules.atlantic.strikes import raiders
from rules.atlantic.vocabulary import ISLANDS, BaseId, Call, Role, Side
from rules.atlantic.war import Force, Need
from rules.hornet.campaign.suppliers import setup_for
from rules.hornet.model.cards import BriefingCard, Opposition, TargetCard
from rules.hornet.model.mission import Setup
from rules.hornet.model.state import Campaign
from rules.hornet.model.vocabulary import DENSITIES, Density
from rules.hornet.theatres.atlantic.referee import SquadronTheatre

MAX_CONTACTS = 10


def needs(theatre: SquadronTheatre) -> list[Need]:
    """The needs within the squadron's reach. A sweep toward the nearest Soviet fighters is always among them."""
    distance = theatre.distance[theatre.squadron_area()]
    near = [need for need in _everywhere(theatre) if distance[need.area] < len(theatre.card.missions.legs)]
    base = nearest_fighters(theatre, theatre.squadron_area())
    return [*near, Need(Call.SWEEP, base.value, theatre.area_of(base))]


def _everywhere(theatre: SquadronTheatre) -> Iterator[Need]:
    bases = theatre.war.bases
    if massed := raiders(theatre):
        _, threatened = massed
        yield Need(Call.RAID, str(threatened.number), threatened.area)
    for key in ISLANDS:
        if bases[key].contested:
            yield Need(Call.SUPPORT, key.value, theatre.area_of(key))
    largest = sorted(theatre.contacts(Side.SOVIET), key=lambda force: -sum(map(theatre.worth, force.ships)))
    for force in largest[:MAX_CONTACTS]:
        yield Need(Call.SHIPS, str(force.number), force.area)
    for key, base in bases.items():
        if base.holder is Side.SOVIET and any(base.aircraft.values()):
            yield Need(Call.AIRFIELD, key.value, theatre.area_of(key))


def nearest_fighters(theatre: SquadronTheatre, area: str) -> BaseId:
    def remoteness(key: BaseId) -> tuple[bool, bool, int]:
        friendly = theatre.war.bases[key].holder is Side.NATO
        empty = not theatre.strength(theatre.airbase(key), Role.FIGHTER)
        return friendly, empty, theatre.distance[area][theatre.area_of(key)]

    return min(BaseId, key=remoteness)


def force_of(theatre: SquadronTheatre, need: Need) -> Force:
    """For a raid, the force under threat; for a naval strike, the one attacked."""
    force = theatre.war.force(int(need.subject))
    assert force is not None
    return force


def title(theatre: SquadronTheatre, need: Need) -> str:
    if need.call is Call.RAID:
        return f"Defend {theatre.name(force_of(theatre, need))}"
    if need.call is Call.SHIPS:
        return f"Strike {theatre.name(force_of(theatre, need))}"
    wording = {Call.SUPPORT: "Support the troops on {}", Call.SWEEP: "Sweep toward {}"}
    base = BaseId(need.subject)
    return wording[need.call].format(base.place) if need.call in wording else f"Bomb {base.label} airfield"


def _density(count: int, step: int, least: Density) -> Density:
    """One level of density for each `step` of the count, or part of one."""
    level = max(ceil(count / step), least.level)
    return DENSITIES[min(level, len(DENSITIES) - 1)]


def target_for(theatre: SquadronTheatre, need: Need) -> TargetCard:
    """The Target card for a need, with the real ships' SAMs and the real fighter cover."""
    tables, card = theatre.card.squadron, theatre.card.missions.targets[need.call]
    changes: dict[str, object] = {"name": title(theatre, need)[:40]}
    if need.call not in (Call.RAID, Call.SWEEP):
        fighters = planes_in(cap_over(theatre, Side.SOVIET, need.area))
        changes["migs"] = _density(fighters, tables.fighters_per_density, Density.NONE)
    if need.call is Call.SHIPS:
        ships = force_of(theatre, need).ships
        launchers = sum(theatre.model(ship).sams for ship in ships)
        changes["target_sams"] = _density(launchers, tables.sams_per_density, Density.MINIMAL)
        each = max(theatre.card.damage.bomb * tables.bombs_per_hit, 1)
        to_sink = sum(floor((theatre.model(ship).defense - ship.damage) / each) + 1 for ship in ships)
        card = card.needing(min(card.hits, to_sink))
    return card.model_copy(update=changes)


def briefing_for(theatre: SquadronTheatre, need: Need) -> BriefingCard:
    """The Briefing card for a need: the distance sets the load, the weather the Certainty, and P.M. is night."""
    cards, war = theatre.card.missions, theatre.war
    leg = cards.legs[min(theatre.distance[theatre.squadron_area()][need.area], len(cards.legs) - 1)]
    sky = cards.skies[war.weather]
    return BriefingCard(
        name=war.weather.label,
        range=leg.range,
        night=war.night,
        weight=leg.weight,
        stations=leg.stations,
        special=sky.special,
        certainty=sky.certainty,
    )


def setup_of(theatre: SquadronTheatre, campaign: Campaign, need: Need) -> Setup:
    enemy = Opposition(quality=theatre.card.levels[theatre.war.level - 1].quality)
    condition = theatre.card.missions.skies[theatre.war.weather].condition
    setup = setup_for(
        campaign, target_for(theatre, need), briefing_for(theatre, need), enemy, [condition] if condition else []
    )
    # The war's ladder is not in Campaign Points.
    setup.points_to_win = 0
    return setup
