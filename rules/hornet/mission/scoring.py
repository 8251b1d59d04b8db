"""§15.0: Mission Points, and the level of success."""

from collections.abc import Iterator, Sequence

from rules.core.prose import counted
from rules.core.scores import Award, grade
from rules.hornet.mission.preflight import size_adjustment
from rules.hornet.model.aircraft import Mig
from rules.hornet.model.content import BaseContent
from rules.hornet.model.effects import Points
from rules.hornet.model.log import LogEntry
from rules.hornet.model.mission import Mission
from rules.hornet.model.vocabulary import Condition, Fate, MissionType


def enemy_value(mission: Mission, mig: Mig) -> int:
    """The Mission Points for damaging or destroying this aircraft on an air-only mission."""
    return mission.target.values.get(mig.type_id, mission.target.points)


def quarry(mission: Mission) -> list[Mig]:
    """The enemies that an air-only mission is flown to stop."""
    if mission.target.type is MissionType.FLEET_DEFENSE:
        return [mig for mig in mission.battle.migs if mig.type.strike]
    return mission.battle.migs


def _put_out(migs: Sequence[Mig]) -> list[Mig]:
    return [mig for mig in migs if mig.condition is not Condition.INTACT]


def job_done(mission: Mission) -> bool:
    """Whether the Target is destroyed, or every enemy that an air-only mission had to stop is put out."""
    if mission.air_only:
        return all(mig.condition is not Condition.INTACT for mig in quarry(mission))
    return mission.target_destroyed


def _awards(content: BaseContent, mission: Mission) -> Iterator[Award]:
    tables, target = content.scoring, mission.target
    others = [mig for battle in mission.skirmishes for mig in battle.migs]
    if mission.air_only:
        # Those that Tomcats put out count too.
        out = _put_out(mission.battle.migs)
        value = sum(enemy_value(mission, mig) for mig in out)
        yield Award(f"{len(out)} enemy aircraft put out of the fight", value)
    else:
        others += mission.battle.migs
        yield Award(f"{counted(mission.hits, 'hit')} on the Target", mission.hits * target.points)
    if job_done(mission):
        done = {MissionType.STRIKE: "Target destroyed", MissionType.SWEEP: "Sky cleared"}
        yield Award(done.get(target.type, "Raid stopped"), target.bonus)
    kills = sum(mig.condition is Condition.DESTROYED and not mig.downed_by_tomcat for mig in others)
    yield Award(f"{counted(kills, 'MiG')} shot down", kills * tables.mig_kill)
    adjustment = size_adjustment(mission, len(mission.hornets))
    yield Award("Flew light" if adjustment > 0 else "Two extra Hornets", adjustment)
    for card, effect in mission.in_force(Points):
        if job_done(mission) or not effect.if_destroyed:
            yield Award(card, effect.value)
    if fleet_hits := mission.fleet_hits:
        yield Award(f"{counted(fleet_hits, 'hit')} on the fleet", fleet_hits * tables.fleet_hit)
    if hornets := hornets_lost(mission):
        yield Award(f"{counted(hornets, 'Hornet')} lost", hornets * tables.hornet_lost)
    if aviators := aviators_lost(mission):
        yield Award(f"{counted(aviators, 'aviator')} lost", aviators * tables.aviator_lost)


def hornets_lost(mission: Mission) -> int:
    return [hornet.condition for hornet in mission.hornets].count(Condition.DESTROYED)


def aviators_lost(mission: Mission) -> int:
    fates = [hornet.fate for hornet in mission.hornets]
    return fates.count(Fate.KILLED) + fates.count(Fate.CAPTURED)


def score(content: BaseContent, mission: Mission) -> LogEntry:
    """A finished mission's line in the log."""
    flown = bool(mission.hornets)
    awards = [award for award in _awards(content, mission) if award.points] if flown else []
    points = sum(award.points for award in awards)
    level = grade(mission.target.success, points) if flown else 0
    success = content.scoring.success[level]
    return LogEntry(
        number=mission.setup.number,
        target=mission.target.name,
        type=mission.target.type,
        emblem=mission.target.emblem,
        flight=[hornet.name for hornet in mission.hornets],
        hits=len(_put_out(quarry(mission))) if mission.air_only else mission.hits,
        hits_needed=len(quarry(mission)) if mission.air_only else mission.hits_needed,
        kills=sum(hornet.kills for hornet in mission.hornets),
        hornets_lost=hornets_lost(mission),
        aviators_lost=aviators_lost(mission),
        awards=awards,
        mission_points=points,
        grade=level,
        success=success.name if flown else "Scrubbed",
        campaign_points=success.points if flown else content.scoring.scrub,
    )
