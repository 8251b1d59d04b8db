"""Positions with an optional rule set in play."""

from rules.hornet.model.mission import Sortie
from rules.hornet.model.option_vocabulary import Altitude
from rules.hornet.model.phase import Phase
from rules.hornet.model.sams import Sams, Site
from rules.hornet.model.vocabulary import Density
from rules.hornet.options.air_defence.bombing import OVERHEAD, Profile
from rules.hornet.options.air_defence.state import AirDefence
from rules.hornet.options.air_defence.tables import Arsenal, Calibre
from rules.hornet.options.friction.formations import Flier
from rules.hornet.options.friction.state import Friction
from rules.hornet.options.friction.tables import Band, Pilot
from tests.rules.dice import ScriptedDice
from tests.rules.hornet.position_builder import CONTENT, Position, content_with

SYSTEMS = list(CONTENT.air_defence.missiles.systems)


def with_arsenal(year=1991, guns=None, content=CONTENT):
    """One arsenal with every system at every size, and every level of AAA with these guns and rates of fire."""
    tables = content.air_defence
    arsenal = Arsenal(campaigns=["test"], year=year, systems=dict.fromkeys(Site, SYSTEMS))
    rates = {Calibre(calibre): rate for calibre, rate in (guns or {}).items()}
    flak = tables.guns.model_copy(update={"levels": dict.fromkeys(Density, rates)})
    return content_with(content, air_defence=tables.model_copy(update={"arsenals": {"test": arsenal}, "guns": flak}))


def defended(flight, systems=None, altitude="low", bombing=None, guns=None, year=1991, sams=None, **values):
    """`systems` gives each area's system, or its normal and its long-range one. A site is Small unless in `sams`."""
    systems = {area: [named] if isinstance(named, str) else named for area, named in (systems or {}).items()}
    sams = {area: Sams(*(Site.SMALL, Site.LONG)[: len(named)]) for area, named in systems.items()} | (sams or {})
    plain = {"phase": Phase.LOCK_ON, "rules": ["air-defence"], "aaa": Density.HEAVY if guns else Density.NONE}
    content = with_arsenal(year, guns, values.pop("content", CONTENT))
    at = Position(flight, sams=sams, content=content, **plain | values)
    state = at.mission.option(AirDefence)
    for area, named in systems.items():
        state.sams_placed(Sortie(at.content, at.mission, ScriptedDice(picks=map(SYSTEMS.index, named)), []), area)
    overhead = next(profile for profile in OVERHEAD if profile.altitude is Altitude(altitude))
    state.profiles = {flier.number: Profile(overhead.altitude, bombing or overhead.bombing) for flier in flight}
    return at


def dogfight(flight, migs=(), band=Band.ML, pilots=None, **values):
    """Each fighter flies alone, with a regular unless `pilots` names another. No late enemy is due."""
    at = Position(flight, migs, **{"rules": ["friction"]} | values)
    state = at.mission.option(Friction)
    state.band, state.late_enemy_came = band, True
    for aircraft in migs:
        if not aircraft.type.strike:
            pilot = (pilots or {}).get(aircraft.number, Pilot.REGULAR)
            state.fliers[aircraft.number] = Flier(pilot, aircraft.style, aircraft.number)
    return at
