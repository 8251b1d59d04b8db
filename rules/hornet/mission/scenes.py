"""Making the records of `model.scene` from a mission as it stands."""

from rules.core.scores import Rung
from rules.hornet.mission.position import position_matters
from rules.hornet.mission.preflight import size_adjustment
from rules.hornet.model import scene
from rules.hornet.model.aircraft import Hornet, Mig
from rules.hornet.model.areas import Area
from rules.hornet.model.cards import AircraftType
from rules.hornet.model.content import BaseContent
from rules.hornet.model.effects import Tomcats
from rules.hornet.model.events import Arrived, Briefed, StepEnded
from rules.hornet.model.intelligence import certainty, expected_forces, sam_density
from rules.hornet.model.mission import Mission, Sortie
from rules.hornet.model.phase import Phase
from rules.hornet.model.sams import ORDINARY, Site
from rules.hornet.model.vocabulary import TIPS, Slot, Store
from rules.hornet.model.wording import describe_all, expected_force


def record_scene(sortie: Sortie, kind: type[Arrived | StepEnded]) -> None:
    """Previews and play-outs draw no pictures, so they skip this."""
    if sortie.watched:
        sortie.record(kind(scene_of(sortie.content, sortie.mission)))


def record_briefing(sortie: Sortie) -> None:
    if sortie.watched:
        sortie.record(Briefed(scene_of(sortie.content, sortie.mission), briefing_of(sortie.content, sortie.mission)))


def scene_of(content: BaseContent, mission: Mission) -> scene.Scene:
    setup, target, fight, shots = mission.setup, mission.target, mission.fight, mission.tracers
    is_unsighted = mission.air_only and not mission.confirmed and not fight.migs
    return scene.Scene(
        campaign=setup.campaign,
        number=setup.number,
        of=setup.of,
        target=scene.TargetView(
            target.name, target.type, target.emblem, target.naval, target.migs, expected_force(target)
        ),
        night=setup.briefing.night,
        stations=setup.briefing.stations,
        weight_limit=mission.weight_limit,
        quality=content.qualities[setup.enemy.quality].name,
        conditions=tuple(card.name for card in mission.conditions),
        step=mission.step,
        in_transit=bool(mission.frames) or mission.phase in (Phase.HOMEBOUND, Phase.RESCUE, Phase.RECOVERY),
        at_card=bool(mission.frames),
        en_route=fight.en_route,
        confirmed=mission.confirmed,
        position_matters=position_matters(mission),
        hits=mission.hits,
        hits_needed=mission.hits_needed,
        aaa=mission.aaa,
        sites=tuple(_site(mission, area, site) for area, sams in mission.sams.items() for site in sams.sites),
        locks=tuple(scene.LockView(lock.area, lock.hornet) for lock in mission.locks),
        hornets=tuple(_hornet(content, mission, hornet) for hornet in mission.hornets),
        tomcats=0 if fight.en_route else sum(effect.count for _, effect in mission.in_force(Tomcats)),
        migs=tuple(_mig(mission, mig) for mig in fight.migs),
        expected=_expected(content, mission) if is_unsighted else (),
        positioning=fight.positioning,
        wingmen=dict(fight.wingmen),
        engagements=tuple(scene.EngagementView(pair.hornet, pair.mig, pair.bounce) for pair in fight.engagements),
        air_shots=tuple(scene.AirShotView(shot.hornet, shot.mig, shot.by_mig, shot.result) for shot in shots.air),
        ground_shots=tuple(
            scene.GroundShotView(shot.hornet, shot.store, shot.aim.at, shot.aim.area, shot.hits)
            for shot in shots.ground
        ),
        flak_shots=tuple(scene.FlakShotView(shot.threat, shot.area, shot.hornet, shot.result) for shot in shots.flak),
        notes=tuple(mission.notes()),
        steps=setup.steps,
    )


def briefing_of(content: BaseContent, mission: Mission) -> scene.Briefing:
    target, card = mission.target, mission.setup.briefing
    levels = zip(content.scoring.success[1:], target.success, strict=True)
    sizes = [size for size in (target.hornets - 2, target.hornets + 2) if size and not target.set_piece]
    return scene.Briefing(
        type=target.type,
        text=target.text,
        range=card.range,
        special=card.special,
        certainty=certainty(mission),
        target_sams=sam_density(mission, Area.TARGET),
        approach_sams=sam_density(mission, Area.NORTH),
        enemy_types=tuple(kind.type.id for kind in _expected(content, mission)) if target.enemies else None,
        hornets=target.hornets,
        stakes={size: size_adjustment(mission, size) for size in sizes},
        points=target.points,
        values=dict(target.values),
        bonus=target.bonus,
        ladder=tuple(Rung(grade.name, points) for grade, points in levels),
        conditions=tuple(
            scene.ConditionView(condition.name, condition.text, describe_all(condition.effects, content))
            for condition in mission.conditions
        ),
        story=mission.setup.story,
    )


def _site(mission: Mission, area: Area, site: Site) -> scene.SiteView:
    battery = mission.battery(area, site)
    return scene.SiteView(area, site, None if battery is ORDINARY[site] else battery.name, battery.reach)


def _hornet(content: BaseContent, mission: Mission, hornet: Hornet) -> scene.HornetView:
    return scene.HornetView(
        number=hornet.number,
        aviator=hornet.who,
        style=hornet.style,
        air=hornet.aviator.air,
        ground=hornet.aviator.ground,
        shaken=hornet.aviator.shaken,
        section=hornet.section,
        area=hornet.area,
        came_from=hornet.came_from,
        slots=tuple(_held(hornet, slot) for slot in Slot),
        weight=sum(content.stores[store].weight for slot, store in hornet.stores.items() if slot not in TIPS),
        condition=hornet.condition,
        present=hornet.present,
        leaves_after=hornet.leaves_after,
        near_miss=hornet.near_miss,
        did_not_move=hornet.did_not_move,
        high_visibility=hornet.high_visibility,
        evasive=hornet.evasive,
        cannon_silent=any(option.cannon_silent(hornet) for option in mission.options),
        statuses=tuple(mission.status(hornet)),
    )


def _held(hornet: Hornet, slot: Slot) -> Store | scene.SpentView | None:
    if spent := hornet.spent.get(slot):
        return scene.SpentView(spent.store, spent.step, spent.fired)
    return hornet.stores.get(slot)


def _type(key: str, card: AircraftType) -> scene.TypeView:
    return scene.TypeView(key, card.name, card.long_range, card.dogfight)


def _mig(mission: Mission, mig: Mig) -> scene.MigView:
    return scene.MigView(
        number=mig.number,
        type=_type(mig.type_id, mig.type),
        style=mig.style,
        defense=mig.defense,
        condition=mig.condition,
        present=mig.present,
        leaves_after=mig.leaves_after,
        near_miss=mig.near_miss,
        statuses=tuple(mission.status(mig)),
        is_ace=mig.ace is not None,
    )


def _expected(content: BaseContent, mission: Mission) -> tuple[scene.Expected, ...]:
    target, forces = mission.target, expected_forces(mission)
    expected = []
    for kind in dict.fromkeys(kind for force in forces for kind in force):
        counts = [force.count(kind) for force in forces]
        points = target.values.get(kind, target.points)
        expected.append(scene.Expected(_type(kind, content.aircraft[kind]), min(counts), max(counts), points))
    return tuple(expected)
