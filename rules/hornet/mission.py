"""A mission as plain data: its setup, and where everything stands."""

from dataclasses import dataclass, field
from operator import not_
from typing import Annotated, NamedTuple, TypeVar

from pydantic import Field

from rules.core.rolls import Modifier
from rules.hornet.aircraft import Airframe, Aviator, Hornet, Mig
from rules.hornet.areas import Area
from rules.hornet.battle import Battle
from rules.hornet.cards import MOST_WEIGHT, BriefingCard, ConditionCard, Opposition, TargetCard
from rules.hornet.effects import Effect, LastingEffect, Modify, Payload, RollKind, Toughness
from rules.hornet.options.air_defence.state import AirDefence
from rules.hornet.options.friction.state import Friction
from rules.hornet.options.terms import Note, Status
from rules.hornet.phase import Phase
from rules.hornet.sams import ORDINARY, Battery, Sams, Site
from rules.hornet.terms import Density, MissionType, Store
from rules.hornet.tracers import Tracers

EffectT = TypeVar("EffectT")
OptionT = TypeVar("OptionT")

OptionState = Annotated[AirDefence | Friction, Field(discriminator="kind")]


@dataclass(slots=True)
class Setup:
    """All that a mission needs from the campaign that orders it."""

    campaign: str
    number: int
    of: int
    target: TargetCard
    briefing: BriefingCard
    enemy: Opposition
    aviators: list[Aviator]
    """Those fit to fly."""
    airframes: list[Airframe]
    conditions: list[ConditionCard] = field(default_factory=list)
    """Imposed by the campaign, besides any Special Condition that is drawn."""
    points_to_win: int = 0
    """Campaign Points still needed, for the staff."""


class Lock(NamedTuple):
    area: Area
    site: Site
    hornet: int


class InForce(NamedTuple):
    card: str
    effect: LastingEffect


@dataclass(slots=True)
class CardFrame:
    """A Mission Event being resolved."""

    card: str
    effects: list[Effect]
    """Those still to come."""
    resume: Phase
    dogfight: bool = False
    """Its dogfight is being fought."""


@dataclass(slots=True)
class Mission:
    setup: Setup
    phase: Phase = Phase.BRIEFING
    frames: list[CardFrame] = field(default_factory=list)
    step: int = 0
    """0 until the flight arrives, then 1 to 4."""
    conditions: list[ConditionCard] = field(default_factory=list)
    effects: list[InForce] = field(default_factory=list)
    events_drawn: list[str] = field(default_factory=list)

    sams: dict[Area, Sams] = field(default_factory=dict)
    """For the five defended areas; empty on air-only missions."""
    confirmed: bool = False
    """The Certainty rolls have been made. Until then the SAMs are only reported."""
    aaa: Density = Density.NONE
    hits: int = 0
    locks: list[Lock] = field(default_factory=list)

    hornets: list[Hornet] = field(default_factory=list)
    """The whole flight, Section by Section. Empty until launch, and for good if the mission is scrubbed."""
    battle: Battle = field(default_factory=Battle)
    skirmishes: list[Battle] = field(default_factory=list)
    """The dogfights on the way out and home."""
    fleet_hits: int = 0
    tracers: Tracers = field(default_factory=Tracers)
    options: Annotated[list[OptionState], Field(exclude_if=not_)] = field(default_factory=list)
    """The optional rules in play. A base game is saved without a word of them."""

    @property
    def target(self) -> TargetCard:
        return self.setup.target

    @property
    def air_only(self) -> bool:
        return self.setup.target.type is not MissionType.STRIKE

    @property
    def fight(self) -> Battle:
        """The air combat now being fought: a card's dogfight, or else the one at the target."""
        return self.skirmishes[-1] if self.frames and self.frames[-1].dogfight else self.battle

    @property
    def air_step(self) -> int:
        """The Step whose air combat rules apply. A dogfight on the way is fought as Step 2."""
        return 2 if self.frames else self.step

    @property
    def escorts(self) -> list[Hornet]:
        """The Hornets in Air Combat, which on the way out or home is all of them."""
        if self.frames:
            return self.flying
        air_combat = Area.AIR_COMBAT
        return [hornet for hornet in self.hornets if hornet.present and hornet.area is air_combat]

    @property
    def flying(self) -> list[Hornet]:
        return [hornet for hornet in self.hornets if hornet.present]

    @property
    def strikers(self) -> list[Hornet]:
        """The Hornets in the ground areas."""
        if self.frames:
            return []
        air_combat = Area.AIR_COMBAT
        return [hornet for hornet in self.hornets if hornet.present and hornet.area is not air_combat]

    @property
    def hits_needed(self) -> int:
        hits = self.setup.target.hits
        for _, effect in self.effects:
            if type(effect) is Toughness:
                hits += effect.value
        return max(1, hits)

    @property
    def target_destroyed(self) -> bool:
        return self.hits >= self.hits_needed

    @property
    def weight_limit(self) -> int:
        """§7.3: the Briefing card's, and never above ten."""
        limit = self.setup.briefing.weight + sum([effect.value for _, effect in self.in_force(Payload)])
        return min(max(limit, 0), MOST_WEIGHT)

    def hornet(self, number: int) -> Hornet:
        for hornet in self.hornets:
            if hornet.number == number:
                return hornet
        raise LookupError(f"Hornet {number} is not on this mission")

    def sections(self) -> list[list[Hornet]]:
        """The Hornets that move together: pairs, and singles."""
        sections: dict[int, list[Hornet]] = {}
        for hornet in self.flying:
            sections.setdefault(hornet.section, []).append(hornet)
        return list(sections.values())

    def option(self, kind: type[OptionT]) -> OptionT:
        """For an optional rule, which knows that it is in play."""
        return next(option for option in self.options if isinstance(option, kind))

    def battery(self, at: Area, site: Site) -> Battery:
        for option in self.options:
            if battery := option.battery(at, site):
                return battery
        return ORDINARY[site]

    @property
    def radar_share(self) -> float:
        """Of the sites, those that a HARM can home on."""
        radars = [self.battery(at, site).radar for at, sams in self.sams.items() for site in sams.sites]
        return sum(radars) / len(radars) if radars else 1.0

    def holds_course(self, mig: Mig) -> bool:
        return bool(self.options) and any(option.holds_course(self, mig) for option in self.options)

    def status(self, aircraft: Hornet | Mig) -> list[Status]:
        """What the optional rules have to say of an aircraft."""
        return [status for option in self.options for status in option.status(self, aircraft)]

    def notes(self) -> list[Note]:
        """What they have to say of the battle."""
        return [note for option in self.options for note in option.notes(self)]

    def in_force(self, kind: type[EffectT]) -> list[tuple[str, EffectT]]:
        """Each lasting effect of one kind, with the name of its card."""
        return [(card, effect) for card, effect in self.effects if type(effect) is kind]

    def card_modifiers(self, roll: RollKind, store: Store | None = None) -> list[Modifier]:
        if not self.effects:
            return []
        return [
            Modifier(card, effect.value)
            for card, effect in self.effects
            if type(effect) is Modify and effect.roll is roll and (not effect.stores or store in effect.stores)
        ]
