"""The state of the friction rules in a mission, and what they do at each hook of `Option`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, Self

from rules.core.content import look_up
from rules.core.decisions import Refusal
from rules.core.prose import listed
from rules.core.rolls import Modifier
from rules.hornet.model.aims import Aim
from rules.hornet.model.aircraft import Hornet, Mig
from rules.hornet.model.areas import Area
from rules.hornet.model.content import BaseContent
from rules.hornet.model.mission import Mission, Option, Setup, Sortie
from rules.hornet.model.option_vocabulary import Note, Status
from rules.hornet.model.vocabulary import Condition, Store
from rules.hornet.options.friction import events
from rules.hornet.options.friction.formations import Flier, follow_leaders, formations, in_formations
from rules.hornet.options.friction.set_piece import briefing_note, form_up, stage
from rules.hornet.options.friction.tables import Band, Burst, Pilot, friction_tables, set_piece_of


@dataclass(slots=True)
class Friction(Option):
    """The enemy pilots, guns and engines of one mission. Hornets and MiGs are known by their numbers."""

    kind: Literal["friction"] = "friction"
    band: Band = Band.ML
    """The altitude band of the latest air combat."""
    fliers: dict[int, Flier] = field(default_factory=dict)
    surprised: list[int] = field(default_factory=list)
    late_enemy_came: bool = False
    jammed_migs: list[int] = field(default_factory=list)
    briefed: str = ""
    """What the briefing says of a set piece."""

    ammunition: dict[int, int] = field(default_factory=dict)
    """The ammunition left, for the Hornets that have fired."""
    jammed: list[int] = field(default_factory=list)
    pushes: dict[int, int] = field(default_factory=dict)
    idle_through: dict[int, int] = field(default_factory=dict)
    """The last Step for which an engine idles."""

    # These last for one round of dogfight.
    bursts: dict[int, Burst] = field(default_factory=dict)
    pushing: list[int] = field(default_factory=list)

    @classmethod
    def begin(cls, content: BaseContent, campaign: str, setup: Setup) -> Self:
        if piece := set_piece_of(content, setup.target):
            stage(piece, setup)
            return cls(briefed=briefing_note(piece))
        return cls()

    def band_of(self, content: BaseContent, mission: Mission, hornet: Hornet) -> Band:
        """The altitude band of a Hornet, and so of any MiG that attacks it."""
        if mission.frames or hornet.area is Area.AIR_COMBAT:
            return self.band
        bands = friction_tables(content).bands
        for option in mission.options:
            if altitude := option.altitude(hornet):
                return bands.by_altitude.get(altitude, bands.strikers)
        return bands.strikers

    def ammunition_of(self, content: BaseContent, hornet: Hornet) -> int:
        return self.ammunition.get(hornet.number, friction_tables(content).bursts.drum)

    def enemy_burst(self, content: BaseContent, mig: Mig) -> Burst | None:
        """The burst that a MiG fires, or None if it has no working gun."""
        if mig.number not in self.fliers or mig.number in self.jammed_migs:
            return None
        return friction_tables(content).bursts.enemy.get(self.fliers[mig.number].style, Burst.NORMAL)

    def migs_mustered(self, sortie: Sortie) -> None:
        tables, migs = friction_tables(sortie.content), sortie.mission.fight.migs
        if migs:
            roll = sortie.roll("band", "F.6")
            self.band = look_up(tables.bands.fight, roll.total)
            sortie.record(events.BandRolled(roll, self.band))
        if piece := set_piece_of(sortie.content, sortie.mission.target):
            self.fliers |= form_up(sortie, piece)
        unrated = [mig for mig in migs if not mig.type.strike and mig.number not in self.fliers]
        for formation in in_formations(unrated, tables.pilots.formation):
            pilots = [_rate(sortie, mig) for mig in formation]
            leader = formation[pilots.index(max(pilots, key=list(Pilot).index))]
            for mig, pilot in zip(formation, pilots, strict=True):
                self.fliers[mig.number] = Flier(pilot, mig.style, leader.number)
        follow_leaders(self.fliers, migs)

    def holds_course(self, mission: Mission, mig: Mig) -> bool:
        return mission.air_step == 1 and mig.number in self.surprised

    def cannon_silent(self, hornet: Hornet) -> bool:
        return hornet.number in self.jammed or self.ammunition.get(hornet.number) == 0

    def against_mig(self, content: BaseContent, mission: Mission, mig: Mig) -> Iterator[Modifier]:
        pilots = friction_tables(content).pilots
        if flier := self.fliers.get(mig.number):
            yield Modifier(flier.pilot.value, pilots.defense.get(flier.pilot, 0))
        if self.holds_course(mission, mig):
            yield Modifier("surprised", pilots.versus_surprised)

    def hornet_fire(self, content: BaseContent, mission: Mission, hornet: Hornet, mig: Mig) -> Iterator[Modifier]:
        tables = friction_tables(content)
        if mission.air_step == 1:
            return
        if self.cannon_silent(hornet):
            yield Modifier(self._silence(hornet), -content.air_combat.cannon)
        elif burst := self.bursts.get(hornet.number):
            yield Modifier(f"{burst} burst", tables.bursts.fire.get(burst, 0))
        if hornet.number in self.pushing:
            yield Modifier("pushing the engine", tables.engines.edge)
        if hornet.number in self.idle_through:
            yield Modifier("engine idle", tables.engines.idle)

    def hornet_result(self, content: BaseContent, hornet: Hornet, missiles: Sequence[Store]) -> Iterator[Modifier]:
        if not missiles and (burst := self.bursts.get(hornet.number)):
            yield Modifier(f"{burst} burst", friction_tables(content).bursts.result.get(burst, 0))

    def mig_fire(self, content: BaseContent, mission: Mission, mig: Mig, hornet: Hornet) -> Iterator[Modifier]:
        tables = friction_tables(content)
        if flier := self.fliers.get(mig.number):
            yield Modifier(flier.pilot.value, tables.pilots.fire.get(flier.pilot, 0))
        if mission.air_step > 1 and mig.number in self.jammed_migs:
            yield Modifier("guns jammed", tables.bursts.jammed_enemy)
        elif mission.air_step > 1 and (burst := self.enemy_burst(content, mig)):
            yield Modifier(f"{burst} burst", tables.bursts.fire.get(burst, 0))
        if hornet.number in self.pushing:
            yield Modifier("target at full power", -tables.engines.edge)
        yield from self.exposure(content, hornet)

    def exposure(self, content: BaseContent, hornet: Hornet) -> Iterator[Modifier]:
        if hornet.number in self.idle_through:
            yield Modifier("target's engine idle", -friction_tables(content).engines.idle)

    def attack_refusal(
        self, content: BaseContent, mission: Mission, hornet: Hornet, store: Store | None, aim: Aim
    ) -> Refusal | None:
        if store is None and self.cannon_silent(hornet):
            return Refusal(f"{hornet.name} cannot strafe: {self._silence(hornet)}.", "F.6")
        return None

    def _silence(self, hornet: Hornet) -> str:
        return "cannon jammed" if hornet.number in self.jammed else "cannon empty"

    def status(self, mission: Mission, aircraft: Hornet | Mig) -> Iterator[Status]:
        number = aircraft.number
        if isinstance(aircraft, Hornet):
            if number in self.idle_through:
                yield Status("Idling", trouble=True)
            if self.cannon_silent(aircraft):
                yield Status("Gun jam" if number in self.jammed else "No ammo", trouble=True)
            return
        if self.holds_course(mission, aircraft):
            yield Status("Surprised", trouble=True)
        if number in self.jammed_migs:
            yield Status("Gun jam", trouble=True)
        if (flier := self.fliers.get(number)) and flier.pilot is not Pilot.REGULAR:
            yield Status("Ace" if flier.pilot is Pilot.ACE else "Veteran")

    def notes(self, mission: Mission) -> Iterator[Note]:
        fight = mission.fight
        if self.briefed and not mission.confirmed:
            yield Note("Set piece", self.briefed)
        if fight.present:
            led = [self._formation(migs) for migs in formations(self.fliers, fight.migs)]
            yield Note("The fight", " · ".join([f"at {self.band.height} altitude", *filter(None, led)]))
        for hornet in mission.flying:
            troubles = [self._silence(hornet)] if self.cannon_silent(hornet) else []
            if through := self.idle_through.get(hornet.number):
                until = f"through Step {through}" if through < mission.setup.steps else "until homebound"
                troubles.append(f"engine idle {until}")
            if troubles:
                yield Note(hornet.name, " · ".join(troubles))

    @staticmethod
    def _formation(migs: Sequence[Mig]) -> str:
        leader, *others = migs
        followers = [f"#{mig.number}" for mig in others if mig.present]
        return (
            f"#{leader.number} leads {listed(followers)}" if followers and leader.condition is Condition.INTACT else ""
        )


def _rate(sortie: Sortie, mig: Mig) -> Pilot:
    if mig.ace:
        return Pilot.ACE
    roll = sortie.roll("enemy pilot", "F.1")
    pilot = look_up(friction_tables(sortie.content).pilots.quality, roll.total)
    sortie.record(events.PilotRated(mig.who, roll, pilot))
    return pilot
