"""Where the air-defence rules come into a mission."""

from collections.abc import Iterator

from rules.core.flaws import Flaw, Place, unknown, unknown_in
from rules.core.standing import AS_ADVISED, StandingOrder
from rules.hornet.mission.optional_rules import AddedPhase, OptionalRule
from rules.hornet.model.cards import Opposition
from rules.hornet.model.consistency import cards_in
from rules.hornet.model.content import BaseContent
from rules.hornet.model.phase import Phase
from rules.hornet.model.sams import Site
from rules.hornet.options.air_defence import decisions, events, orders, phases, pilots, rescue, staff
from rules.hornet.options.air_defence.state import AirDefence
from rules.hornet.options.air_defence.tables import air_defence_tables, gun_parks

ID = "air-defence"


def flaws(content: BaseContent) -> Iterator[Flaw]:
    tables = air_defence_tables(content)
    systems = tables.missiles.systems
    yield from unknown(
        ("air_defence", "sites", "default_arsenal"), tables.sites.default_arsenal, "arsenals", tables.arsenals
    )
    for at, enemy in cards_in(content, Opposition):
        if enemy.arsenal:
            yield from unknown_in((*at, "arsenal"), enemy.arsenal, ("air_defence", "arsenals"), tables.arsenals)
        if enemy.guns:
            yield from unknown_in((*at, "guns"), enemy.guns, ("gun_parks",), gun_parks(content))
    for key, arsenal in tables.arsenals.items():
        for site in Site:
            place: Place = ("air_defence", "arsenals", key, "systems", site.value)
            fielded = arsenal.systems.get(site, ())
            if not fielded:
                yield Flaw(place, "Each size of site needs at least one system.")
            for row, system in enumerate(fielded, start=1):
                yield from unknown((*place, row), system, "systems", systems)
                if site.long_range and system in systems and not systems[system].radar:
                    yield Flaw((*place, row), "A long-range site takes hits first, so it needs a radar for HARMs.")


AIR_DEFENCE = OptionalRule(
    id=ID,
    blurb="Named SAMs, guns by calibre, altitude and counter-measures",
    begin=AirDefence.begin,
    events=events,
    orders=orders,
    standing_orders=[StandingOrder(decisions.STANDING_ORDER, "Rescue helicopter", AS_ADVISED, rule=ID)],
    flaws=flaws,
    added={
        Phase.ALTITUDE: AddedPhase(
            between=[(Phase.PLAN, Phase.OUTBOUND), (Phase.MOVE, Phase.VISIBILITY)],
            decision=decisions.altitude_decision,
            advise=staff.altitudes,
            run=phases.choose_altitudes,
            advise_pilot=pilots.altitudes,
        ),
        Phase.RESCUE: AddedPhase(
            between=[(Phase.HOMEBOUND, Phase.RECOVERY), (Phase.CARD, Phase.RECOVERY)],
            decision=decisions.helicopter_decision,
            advise=staff.helicopters,
            run=rescue.send_helicopters,
        ),
    },
    replaced={
        Phase.HARMS: phases.fire_harms,
        Phase.LOCK_ON: phases.lock_on,
        Phase.EVADE_SAMS: phases.fire_sams,
        Phase.EVADE_AAA: phases.fire_guns,
    },
    after={Phase.ATTACK: phases.pull_out},
)
