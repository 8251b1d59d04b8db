"""The fields of each play-aid table."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from rules.core.content import Bonus, CallSign, Count, Id, Name, Record, Sourced, Table, Word, squash
from rules.hornet.model.sams import LONG_SITES, NORMAL_SITES, Sams, Site
from rules.hornet.model.vocabulary import Density, Fate, Positioning, Range, Result, Style

Missions = Annotated[int, Field(ge=0, le=20)]
Pairs = Annotated[tuple[Id, ...], Field(max_length=4)]


def _as_sams(value: object) -> object:
    """Read the table's notation: a size, then `*` for a Long site or `**` for a Large Long one."""
    if not isinstance(value, str):
        return value
    size, stars = value.replace("*", "").strip(), value.count("*")
    sizes = {squash(site or "none"): site for site in NORMAL_SITES} | {"": None}
    if stars >= len(LONG_SITES) or squash(size) not in sizes:
        raise ValueError(f'"{value[:20]}" is not "none" or a size from Small to Very Large, with at most two stars')
    return Sams(sizes[squash(size)], LONG_SITES[stars])


SamsResult = Annotated[Sams, BeforeValidator(_as_sams)]


class SamDensityTable(Sourced):
    minimal: Table[SamsResult]
    light: Table[SamsResult]
    moderate: Table[SamsResult]
    heavy: Table[SamsResult]

    def column(self, density: Density) -> tuple[Sams, ...]:
        return (self.minimal, self.light, self.moderate, self.heavy)[density.level - 1]


class FighterPresenceTable(Sourced):
    """Each entry is a pair of fighters."""

    minimal: Table[Pairs]
    light: Table[Pairs]
    moderate: Table[Pairs]
    heavy: Table[Pairs]

    def column(self, density: Density) -> tuple[tuple[str, ...], ...]:
        return (self.minimal, self.light, self.moderate, self.heavy)[density.level - 1]


class AirCombatTables(Sourced):
    positioning: Table[Positioning]
    fire_position: Bonus
    results: Table[Result]
    cannon: Bonus
    evasive: Bonus
    sidewinder_result: Bonus
    versus_style: dict[Style, Bonus]
    """What a MiG adds against a Hornet of each Style."""
    versus_damaged: Bonus
    bounce: Bonus
    """What a MiG adds against a Hornet outside Air Combat."""
    ground_weapon: Bonus
    """Added to a Hornet's dogfight roll for each ground weapon that it carries."""
    tomcat: tuple[Bonus, Bonus, Bonus, Bonus]


class GroundAttackTables(Sourced):
    strafe: Bonus
    high_visibility: Bonus
    night: Bonus
    aaa_penalty: dict[Density, Bonus]


class Exposure(Record):
    """What a Hornet's situation adds to a roll against it."""

    high_visibility: Bonus = 0
    did_not_move: Bonus = 0
    damaged: Bonus = 0
    e_pod: Bonus = 0
    night: Bonus = 0


class SamTables(Sourced):
    values: dict[Site, Annotated[int, Field(ge=0, le=12)]]
    lock_on: Bonus
    exposure: Exposure
    adjacent: Bonus
    """Added to a long-range site's lock-on roll outside its own area."""
    results: Table[Result]
    evasive: Bonus
    """Added to the result roll against an Evasive Hornet."""


class AaaTables(Sourced):
    levels: dict[Density, Bonus]
    exposure: Exposure
    evasive: Bonus
    results: Table[Result]


class CrashSite(Word):
    TARGET = "target area"
    APPROACH = "approach"
    OUTSKIRTS = "outskirts"
    """A Pre-Approach or Air Combat."""
    EN_ROUTE = "en route"
    CARRIER = "carrier"


class PostFlightTables(Sourced):
    bail_out: Bonus
    rescue: Table[Fate]
    rescue_from: dict[CrashSite, Bonus]
    crash: Bonus
    """A damaged Hornet's landing roll that wrecks it."""
    repairs: Table[Missions]
    """Missions in the hangar, by the landing roll."""
    raid_hit: Bonus
    """What a strike aircraft that got through needs to hit the fleet."""


class PilotCheckTables(Sourced):
    needed: Bonus
    range: dict[Range, Bonus]
    night: Bonus
    per_mission_in_a_row: Bonus
    close_call: Bonus
    damaged: Bonus
    recovery: Bonus
    """What a Shaken aviator who sat the mission out needs, with his Cool, to be steady again."""
    grounded: Missions
    """Missions that a Shaken aviator sits out if he flies and fails again."""
    wounded: Missions


class HornetCheckTables(Sourced):
    needed: Bonus
    range: dict[Range, Bonus]
    per_mission_in_a_row: Bonus
    repair: Missions


class Grade(Record):
    name: Name
    points: Bonus = 0
    """The Campaign Points for a level of mission success."""
    win: bool = False
    """Whether a campaign outcome counts as a win."""


Grades = Annotated[tuple[Grade, ...], Field(min_length=5, max_length=5)]


class ScoringTables(Sourced):
    mig_kill: Bonus
    """Mission Points for a Hornet's kill to which the Target card gives no value."""
    hornet_lost: Bonus
    aviator_lost: Bonus
    fleet_hit: Bonus
    scrub: Bonus
    """Campaign Points for calling a mission off."""
    success: Grades
    outcomes: Grades


class CareerTables(Sourced):
    kill: Count
    mig_damaged: Count
    target_hit: Count
    air_markers: Annotated[tuple[Count, ...], Field(max_length=2)]
    """The air-to-air experience that earns the +1 and +2 markers."""
    ground_markers: Annotated[tuple[Count, ...], Field(max_length=2)]
    new_aviator: Missions
    """Missions until a lost aviator's replacement reports."""
    new_hornet: Missions
    relieved_after_failures: Annotated[int, Field(ge=1, le=20)]
    relieved_after_losses: Annotated[int, Field(ge=1, le=200)]


class RandomAviatorTables(Sourced):
    style: Table[Style]
    air: Table[Bonus]
    ground: Table[Bonus]
    cool: Table[Bonus]
    shaken: Bonus
    """What being Shaken does to each rating."""
    call_signs: Annotated[tuple[CallSign, ...], Field(min_length=1, max_length=200)]


class SquadronCard(Sourced):
    name: Name
    hornets: Annotated[tuple[Annotated[int, Field(ge=0, le=999)], ...], Field(min_length=2, max_length=12)]
