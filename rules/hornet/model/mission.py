"""A mission's state (`Mission`), the hooks that optional rules have in it (`Option`), and a mission in play (`Sortie`).

The three refer to one another, so they share a module.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from operator import not_
from typing import Annotated, NamedTuple, TypeVar

from pydantic import Field

from rules.core.decisions import Refusal
from rules.core.dice import Dice
from rules.core.events import Event
from rules.core.rolls import Modifier, Roll, Term, total_of
from rules.hornet.model.aims import Aim
from rules.hornet.model.aircraft import Airframe, Aviator, Hornet, Mig
from rules.hornet.model.areas import AIR_COMBAT, Area
from rules.hornet.model.battle import Battle
from rules.hornet.model.cards import MAX_WEIGHT, BriefingCard, ConditionCard, Opposition, TargetCard
from rules.hornet.model.content import BaseContent
from rules.hornet.model.effects import Effect, LastingEffect, Modify, Payload, RollKind, Toughness
from rules.hornet.model.extensions import OPTION_STATE
from rules.hornet.model.option_vocabulary import Altitude, Note, Status
from rules.hornet.model.outcomes import Outcomes
from rules.hornet.model.phase import Phase
from rules.hornet.model.sams import ORDINARY, Battery, Sams, Site
from rules.hornet.model.tracers import Tracers
from rules.hornet.model.vocabulary import MAX_STEPS, STEPS, Density, MissionType, Store, Threat

EffectT = TypeVar("EffectT")
OptionT = TypeVar("OptionT")

_STRIKE = MissionType.STRIKE
"""A shortcut for speed: Python 3.11 is slow to find a member of an Enum."""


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
    """The aviators who are fit to fly."""
    airframes: list[Airframe]
    conditions: list[ConditionCard] = field(default_factory=list)
    """Imposed by the campaign, besides any Special Condition that is drawn."""
    points_to_win: int = 0
    """Campaign Points still needed, for the staff."""
    steps: Annotated[int, Field(ge=STEPS, le=MAX_STEPS)] = STEPS
    """Only a set piece lasts longer."""
    story: tuple[str, ...] = ()
    """Lines for the briefing, after the Target card's own text."""
    search: int = 0
    """Added to the rescue roll of an aviator who comes down away from the carrier."""


class Lock(NamedTuple):
    """A SAM site's lock on a Hornet."""

    area: Area
    site: Site
    hornet: int


class InForce(NamedTuple):
    """A lasting effect, with the name of the card that it came from."""

    card: str
    effect: LastingEffect


@dataclass(slots=True)
class CardFrame:
    """A Mission Event being resolved."""

    card: str
    effects: list[Effect]
    """The effects that are still to be carried out."""
    resume: Phase
    dogfight: bool = False
    """True while the card's dogfight is being fought."""


@dataclass(slots=True)
class Mission:
    """Where everything stands in one mission."""

    setup: Setup
    phase: Phase = Phase.BRIEFING
    frames: list[CardFrame] = field(default_factory=list)
    step: int = 0
    """0 until the flight arrives, then from 1 up."""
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
    options: Annotated[list[Annotated["Option", OPTION_STATE]], Field(exclude_if=not_)] = field(default_factory=list)
    """The state of each optional rule in play. When there are none, the field is left out of a save."""

    @property
    def target(self) -> TargetCard:
        return self.setup.target

    @property
    def air_only(self) -> bool:
        return self.setup.target.type is not _STRIKE

    @property
    def fight(self) -> Battle:
        """The air combat now being fought: a card's dogfight, or else the one at the target."""
        return self.skirmishes[-1] if self.frames and self.frames[-1].dogfight else self.battle

    @property
    def air_step(self) -> int:
        """The Step whose air combat rules apply. A dogfight on the way is fought as Step 2, and a later Step as 4."""
        return 2 if self.frames else self.step if self.step < STEPS else STEPS

    @property
    def escorts(self) -> list[Hornet]:
        """The Hornets in Air Combat, which on the way out or home is all of them."""
        if self.frames:
            return self.flying
        return [hornet for hornet in self.hornets if hornet.area is AIR_COMBAT and hornet.present]

    @property
    def flying(self) -> list[Hornet]:
        return [hornet for hornet in self.hornets if hornet.present]

    @property
    def strikers(self) -> list[Hornet]:
        """The Hornets in the ground areas."""
        if self.frames:
            return []
        return [hornet for hornet in self.hornets if hornet.area is not AIR_COMBAT and hornet.present]

    @property
    def hits_needed(self) -> int:
        hits = self.setup.target.hits
        for in_force in self.effects:
            if type(in_force.effect) is Toughness:
                hits += in_force.effect.value
        return hits if hits > 1 else 1

    @property
    def target_destroyed(self) -> bool:
        return self.hits > 0 and self.hits >= self.hits_needed

    @property
    def weight_limit(self) -> int:
        """§7.3: the Weight Points that a Hornet may carry: the Briefing card's as cards change it, and at most ten."""
        limit = self.setup.briefing.weight + sum([effect.value for _, effect in self.in_force(Payload)])
        return min(max(limit, 0), MAX_WEIGHT)

    def hornet(self, number: int) -> Hornet:
        for hornet in self.hornets:
            if hornet.number == number:
                return hornet
        raise LookupError(f"Hornet {number} is not on this mission")

    def sections(self) -> list[list[Hornet]]:
        """The Hornets that move together: pairs, and singles."""
        sections: dict[int, list[Hornet]] = {}
        for hornet in self.hornets:
            if hornet.present:
                sections.setdefault(hornet.section, []).append(hornet)
        return list(sections.values())

    def option(self, kind: type[OptionT]) -> OptionT:
        """The state of one optional rule, which must be in play."""
        return next(option for option in self.options if isinstance(option, kind))

    def battery(self, at: Area, site: Site) -> Battery:
        """The weapon of a site: an optional rule's, or else the ordinary one."""
        for option in self.options:
            if battery := option.battery(at, site):
                return battery
        return ORDINARY[site]

    @property
    def radar_share(self) -> float:
        """The share of the SAM sites that a HARM can home on."""
        radars = [self.battery(at, site).radar for at, sams in self.sams.items() for site in sams.sites]
        return sum(radars) / len(radars) if radars else 1.0

    @property
    def defences_fire_on_rescue(self) -> bool:
        """Whether the SAMs and AAA that outlast Step 4 will fire on a rescue, as an optional rule may have it."""
        return bool(self.options) and any(option.fires_on_rescue(self) for option in self.options)

    def holds_course(self, mig: Mig) -> bool:
        """Whether an optional rule stops this MiG from picking a Hornet and firing."""
        return bool(self.options) and any(option.holds_course(self, mig) for option in self.options)

    def status(self, aircraft: Hornet | Mig) -> list[Status]:
        """The optional rules' labels for an aircraft's counter."""
        return [status for option in self.options for status in option.status(self, aircraft)]

    def notes(self) -> list[Note]:
        """The optional rules' lines of text about the battle."""
        return [note for option in self.options for note in option.notes(self)]

    def in_force(self, kind: type[EffectT]) -> list[tuple[str, EffectT]]:
        """Each lasting effect of one kind, with the name of its card."""
        return [(each.card, each.effect) for each in self.effects if type(each.effect) is kind] if self.effects else []

    def card_modifiers(self, roll: RollKind, store: Store | None = None) -> list[Term]:
        modifiers = []
        for in_force in self.effects:
            effect = in_force.effect
            if type(effect) is Modify and effect.roll is roll and (not effect.stores or store in effect.stores):
                modifiers.append((in_force.card, effect.value))
        return modifiers


@dataclass(slots=True)
class Sortie:
    """A mission in play: the content, state, dice and event list that every rule is given."""

    content: BaseContent
    mission: Mission
    dice: Dice
    events: list[Event]
    watched: bool = True
    recorded: bool = True
    """False when nothing will read the events. The commonest are then left out, and rolls list no modifiers."""

    def roll(self, purpose: str, section: str, modifiers: Iterable[Term] = (), needed: int | None = None) -> Roll:
        die = self.dice.roll(purpose)
        if self.recorded:
            return Roll.of(die, section, modifiers, needed)
        return Roll(die, (), die + total_of(modifiers) if modifiers else die, needed, section)

    def record(self, event: Event) -> None:
        self.events.append(event)


class Option:
    """An optional rule's saved state in one mission. At each point that it does not override, it changes nothing.

    The dice, the odds shown for them and the staff all read the same points.
    """

    __slots__ = ()

    kind: str
    """The id of its rule."""

    # The enemy takes the field.

    def sams_placed(self, sortie: Sortie, area: Area) -> None:
        """An area's SAMs have been rolled, rolled again or reinforced."""

    def migs_mustered(self, sortie: Sortie) -> None:
        """The enemies of `mission.fight` have appeared."""

    # Air combat

    def holds_course(self, mission: Mission, mig: Mig) -> bool:
        """Whether the MiG can neither pick a Hornet nor fire in this Step."""
        return False

    def cannon_silent(self, hornet: Hornet) -> bool:
        """Whether the Hornet's cannon cannot fire."""
        return False

    def against_mig(self, content: BaseContent, mission: Mission, mig: Mig) -> Iterable[Modifier]:
        """Modifiers to anyone's Fire Position roll against this MiG."""
        return ()

    def hornet_fire(self, content: BaseContent, mission: Mission, hornet: Hornet, mig: Mig) -> Iterable[Modifier]:
        """Modifiers to a Hornet's Fire Position roll."""
        return ()

    def hornet_result(self, content: BaseContent, hornet: Hornet, missiles: Sequence[Store]) -> Iterable[Modifier]:
        """Modifiers to a Hornet's result roll."""
        return ()

    def mig_fire(self, content: BaseContent, mission: Mission, mig: Mig, hornet: Hornet) -> Iterable[Modifier]:
        """Modifiers to a MiG's Fire Position roll."""
        return ()

    # Over the ground

    def altitude(self, hornet: Hornet) -> Altitude | None:
        """The Hornet's altitude, if this rule gives it one."""
        return None

    def battery(self, at: Area, site: Site) -> Battery | None:
        """The weapon that replaces an ordinary site's, if any."""
        return None

    def exposure(self, content: BaseContent, hornet: Hornet) -> Iterable[Modifier]:
        """Modifiers to lock-on and AAA rolls against the Hornet."""
        return ()

    def incoming(self, content: BaseContent, mission: Mission, hornet: Hornet, threat: Threat) -> Outcomes | None:
        """The odds of a threat whose fire the rule has replaced."""
        return None

    def attack_refusal(
        self, content: BaseContent, mission: Mission, hornet: Hornet, store: Store | None, aim: Aim
    ) -> Refusal | None:
        """Why this rule forbids a ground attack, if it does."""
        return None

    def ground_attack(
        self, content: BaseContent, mission: Mission, hornet: Hornet, store: Store | None, aim: Aim
    ) -> Iterable[Modifier]:
        """Modifiers to a ground attack roll."""
        return ()

    def fires_on_rescue(self, mission: Mission) -> bool:
        """Whether a rescue will have to fly through the defences."""
        return False

    def rescue(self, hornet: Hornet) -> Iterable[Modifier]:
        """Modifiers to the rescue roll for the Hornet's aviator."""
        return ()

    # For reports and pictures

    def status(self, mission: Mission, aircraft: Hornet | Mig) -> Iterable[Status]:
        return ()

    def notes(self, mission: Mission) -> Iterable[Note]:
        return ()
