"""The state of the air-defence rules in a mission, and what they do at each hook of `Option`."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, Self

from rules.core.decisions import Refusal
from rules.core.rolls import Modifier, total_of
from rules.hornet.mission.exposure import exposure_to_aaa
from rules.hornet.model.aims import Aim
from rules.hornet.model.aircraft import Hornet, Mig
from rules.hornet.model.areas import RANGE, Area
from rules.hornet.model.content import BaseContent
from rules.hornet.model.mission import Mission, Option, Setup, Sortie
from rules.hornet.model.option_vocabulary import ALTITUDES, Altitude, Note, Status
from rules.hornet.model.outcomes import Outcomes
from rules.hornet.model.sams import Battery, Site
from rules.hornet.model.vocabulary import Density, Installation, Store, Threat
from rules.hornet.options.air_defence import fire
from rules.hornet.options.air_defence.bombing import NAPALM, OVERHEAD, Profile
from rules.hornet.options.air_defence.crews import crew_of, enemy_crew, outclassing
from rules.hornet.options.air_defence.fire import Emplacement, Gun, Quarry
from rules.hornet.options.air_defence.notes import guns_note, site_note
from rules.hornet.options.air_defence.tables import Guidance, air_defence_tables, gun_parks


@dataclass(slots=True)
class AirDefence(Option):
    arsenal: str
    guns: dict[Density, list[Gun]]
    kind: Literal["air-defence"] = "air-defence"
    emplacements: list[Emplacement] = field(default_factory=list)
    profiles: dict[int, Profile] = field(default_factory=dict)
    """Each Hornet's profile, by its number."""
    after_release: list[tuple[int, Gun]] = field(default_factory=list)
    """The guns that will fire on a Hornet only once it has attacked."""
    rescues: dict[int, list[Modifier]] = field(default_factory=dict)

    @classmethod
    def begin(cls, content: BaseContent, campaign: str, setup: Setup) -> Self:
        tables, enemy = air_defence_tables(content), setup.enemy
        levels = tables.guns.levels | (gun_parks(content)[enemy.guns].levels if enemy.guns else {})
        listing = (key for key, arsenal in tables.arsenals.items() if arsenal.serves(campaign))
        guns: dict[Density, list[Gun]] = {
            level: [Gun(calibre, rate, tables.guns.ceiling.get(calibre, ALTITUDES[-1])) for calibre, rate in on.items()]
            for level, on in levels.items()
            if level is not Density.NONE
        }
        return cls(enemy.arsenal or next(listing, tables.sites.default_arsenal), guns)

    def emplacement(self, at: Area, site: Site) -> Emplacement:
        """The system at a site. A site keeps its system as hits shrink it."""
        long_range = site.long_range
        return next(each for each in self.emplacements if each.area is at and each.placed_as.long_range == long_range)

    def standing(self, mission: Mission) -> list[Emplacement]:
        return [self.emplacement(at, site) for at, sams in mission.sams.items() for site in sams.sites]

    def profile(self, hornet: Hornet) -> Profile:
        return self.profiles.get(hornet.number, OVERHEAD[0])

    def quarry(self, content: BaseContent, mission: Mission, hornet: Hornet) -> Quarry:
        tables = air_defence_tables(content)
        return Quarry(
            altitude=self.profile(hornet).altitude,
            crew=crew_of(tables.crews, hornet.aviator),
            punishment=tables.damage.punishment_of(tables.damage.hornet),
            head_on=mission.step <= 1 or _closing(hornet),
            evasive=hornet.evasive,
            pod=hornet.carries(Store.E_POD),
        )

    def radar_strength(self, mission: Mission, area: Area) -> int:
        """The hits that HARMs can score on an area's SAMs."""
        return sum(site.size for site in mission.sams[area].sites if self.emplacement(area, site).system.radar)

    def sams_placed(self, sortie: Sortie, area: Area) -> None:
        """Draw a system for each new site. A site of the size that was reported keeps the system that was reported."""
        sites = sortie.mission.sams[area].sites
        kept = [each for each in self.emplacements if each.area is not area or each.placed_as in sites]
        known = [each.placed_as for each in kept if each.area is area]
        self.emplacements = kept + [self._emplace(sortie, area, site) for site in sites if site not in known]

    def _emplace(self, sortie: Sortie, area: Area, site: Site) -> Emplacement:
        tables = air_defence_tables(sortie.content)
        arsenal = tables.arsenals[self.arsenal]
        key = sortie.dice.pick(f"system {area}", arsenal.systems[site])
        system = tables.missiles.systems[key]
        return Emplacement(
            area=area,
            placed_as=site,
            id=key,
            system=system,
            missiles=tables.sites.rate_of_fire.get(key, 1),
            reach=min(system.range // tables.sites.miles_per_area, max(RANGE[area].values())),
            overhead=tuple(altitude for altitude in ALTITUDES if fire.in_envelope(tables, system, 0, altitude)),
            radar_at_low=arsenal.year >= tables.missiles.radar_at_low_from,
        )

    def hornet_fire(self, content: BaseContent, mission: Mission, hornet: Hornet, mig: Mig) -> Iterator[Modifier]:
        crews = air_defence_tables(content).crews
        if not mig.type.strike:
            yield from outclassing(
                crews, crew_of(crews, hornet.aviator), enemy_crew(crews, mission.setup.enemy.quality)
            )

    def mig_fire(self, content: BaseContent, mission: Mission, mig: Mig, hornet: Hornet) -> Iterator[Modifier]:
        crews = air_defence_tables(content).crews
        return outclassing(crews, enemy_crew(crews, mission.setup.enemy.quality), crew_of(crews, hornet.aviator))

    def altitude(self, hornet: Hornet) -> Altitude | None:
        return None if hornet.area is Area.AIR_COMBAT else self.profile(hornet).altitude

    def battery(self, at: Area, site: Site) -> Battery:
        placed = self.emplacement(at, site)
        return Battery(placed.system.name, placed.reach, placed.system.radar, _menace(placed))

    def exposure(self, content: BaseContent, hornet: Hornet) -> Iterator[Modifier]:
        if hornet.area is Area.TARGET and self.profile(hornet) == NAPALM:
            yield Modifier("napalm run", air_defence_tables(content).napalm.exposure)

    def incoming(self, content: BaseContent, mission: Mission, hornet: Hornet, threat: Threat) -> Outcomes | None:
        if threat is Threat.MIGS:
            return None
        tables, quarry = air_defence_tables(content), self.quarry(content, mission, hornet)
        if threat is Threat.AAA:
            exposure = total_of(exposure_to_aaa(content, mission, hornet))
            return fire.gun_odds(tables, self.guns.get(mission.aaa, ()), quarry, exposure)
        locked = [self.emplacement(lock.area, lock.site) for lock in mission.locks if lock.hornet == hornet.number]
        return fire.missile_odds(tables, locked, quarry)

    def attack_refusal(
        self, content: BaseContent, mission: Mission, hornet: Hornet, store: Store | None, aim: Aim
    ) -> Refusal | None:
        tables, profile = air_defence_tables(content), self.profile(hornet)
        if store is Store.HARM and not self.radar_strength(mission, aim.area):
            return Refusal(f"The {aim.label} have no radar for a HARM to home on.", "AD.10")
        if store is None and profile.altitude is Altitude.MEDIUM:
            return Refusal("Nobody strafes from Medium altitude.", "AD.3")
        waiting = [gun for number, gun in self.after_release if number == hornet.number]
        if not all(
            fire.waits_for_release(tables, gun, profile.release_point(tables.bombing, store)) for gun in waiting
        ):
            return Refusal(f"{hornet.name} is releasing outside the guns' reach, too far out for that.", "AD.3")
        return None

    def ground_attack(
        self, content: BaseContent, mission: Mission, hornet: Hornet, store: Store | None, aim: Aim
    ) -> Iterator[Modifier]:
        tables, profile = air_defence_tables(content), self.profile(hornet)
        manner = f"{profile.delivery(store)} from {profile.altitude.label}"
        yield Modifier(manner, profile.accuracy(tables, store))
        if aim.at is Installation.SAMS and store is not Store.HARM and (sites := mission.sams[aim.area].sites):
            platform = self.emplacement(aim.area, sites[-1]).system.platform
            yield Modifier(f"{platform}-fired SAM", tables.sites.platform.get(platform, 0))

    def fires_on_rescue(self, mission: Mission) -> bool:
        return any(hornet.down_among_defences for hornet in mission.hornets)

    def rescue(self, hornet: Hornet) -> list[Modifier]:
        return self.rescues.get(hornet.number, [])

    def status(self, mission: Mission, aircraft: Hornet | Mig) -> Iterator[Status]:
        if isinstance(aircraft, Hornet) and not mission.frames and (altitude := self.altitude(aircraft)):
            yield Status(altitude.label)

    def notes(self, mission: Mission) -> Iterator[Note]:
        if mission.frames:
            return
        yield from dict.fromkeys(site_note(site) for site in self.standing(mission))
        if mission.aaa is not Density.NONE:
            yield guns_note(self.guns.get(mission.aaa, ()))
        if mission.target.napalm and not mission.air_only and not mission.confirmed:
            yield Note("Napalm", "A soft Target: bombs may be dropped as napalm, from Very Low")


def _closing(hornet: Hornet) -> bool:
    """AD.10: the defences see a Hornet from the front as it comes down or comes nearer to the Target."""
    origin = hornet.came_from
    if origin is None or hornet.area is Area.AIR_COMBAT:
        return False
    return origin is Area.AIR_COMBAT or RANGE[origin][Area.TARGET] > RANGE[hornet.area][Area.TARGET]


def _menace(site: Emplacement) -> float:
    system = site.system
    lethality = 0.45 if system.effect is None else max(0.1, 0.16 + 0.04 * system.effect)
    return site.missiles * system.hit * lethality * (0.4 if system.guidance is Guidance.IRH else 1)
