"""The Tactical Overview, as a picture and in words."""

from collections.abc import Iterator, Sequence

from images.hornet import sky
from images.hornet.air_combat import AirCombat
from images.hornet.defences import in_long_reach
from images.hornet.expected import expected_enemies, how_many
from images.hornet.heading import circumstances, heading, moment, target_name
from images.hornet.map_areas import Bands
from images.hornet.status import (
    all_in_the_air,
    hornet_tags,
    hornets_on_show,
    mig_tag,
    migs_on_show,
    option_tags,
    tomcats,
)
from images.hornet.tactical_map import TacticalMap
from images.kit import key
from images.kit.counters import HOSTILE_REPORTED, Tag
from images.kit.encoding import alt_text, png, replay_gif
from images.kit.hardware import AAA, FIGHTER, SAM
from images.kit.palette import FAINT, FOE, FRIEND, GOLD
from images.kit.sheet import Sheet
from rules.core.prose import counted
from rules.hornet.model.areas import Area
from rules.hornet.model.mission import Mission
from rules.hornet.model.scene import Scene


def overview(scene: Scene) -> bytes:
    return png(overview_sheets([scene])[0])


def replay(scenes: Sequence[Scene]) -> bytes:
    """One mission's scenes as an animated GIF."""
    return replay_gif(overview_sheets(scenes))


def overview_sheets(scenes: Sequence[Scene]) -> list[Sheet]:
    """All to the measure of the most crowded, so that the ground keeps still from one to the next."""
    missions = [scene.mission for scene in scenes]
    fights = [AirCombat(scene) for scene in scenes]
    maps = [None if all_in_the_air(mission) else TacticalMap(mission) for mission in missions]
    bands = [max(sizes) for sizes in zip(*(ground.bands for ground in maps if ground), strict=True)]
    entries = list({entry.meaning: entry for mission in missions for entry in _key_entries(mission)}.values())
    sheets = []
    for scene, fight, ground in zip(scenes, fights, maps, strict=True):
        sheet, mission = Sheet(), scene.mission
        heading(sheet, mission, target_name(mission), circumstances(mission))
        if ground is None:
            sky.sky(sheet, mission)
        if scene.expected:
            expected_enemies(sheet, scene.expected)
        if mission.hornets or not scene.expected:
            fight.lay(sheet, max(other.height for other in fights))
        if ground is not None:
            ground.lay(sheet, Bands(*bands))
        key.key(sheet, entries)
        sheets.append(sheet)
    return sheets


def _key_entries(mission: Mission) -> Iterator[key.Entry]:
    """Only for what is in the picture."""
    tracers = mission.tracers
    on_the_map = not all_in_the_air(mission)
    if on_the_map and any(hornet.came_from for hornet in mission.hornets):
        yield key.arrow_entry(FRIEND, "Move", dashed=False)
    if tracers.ground or any(not shot.by_mig for shot in tracers.air):
        yield key.arrow_entry(GOLD, "Our fire")
    if tracers.flak or any(shot.by_mig for shot in tracers.air):
        yield key.arrow_entry(FOE, "Enemy fire")
    if mission.locks:
        yield key.line_entry(FOE, "SAM lock")
    exchanges = {(shot.hornet, shot.mig) for shot in tracers.air}
    if any((pair.hornet, pair.mig) not in exchanges for pair in mission.fight.engagements):
        yield key.line_entry(FAINT, "Engaged")
    if mission.fight.migs and not mission.step:
        yield key.icon_entry(FIGHTER, FOE, "Attack is by Step. A high Defense (Def.) is easy to hit")
    if mission.air_only and not mission.confirmed and not mission.fight.migs:
        yield key.icon_entry(FIGHTER, FOE, "Long range is its Attack in Step 1, Dogfight in 2 to 4")
    if not on_the_map:
        return
    if in_long_reach(mission):
        yield key.hatch_entry("SAM reach")
    any_sams = any(sams.sites for sams in mission.sams.values())
    if any_sams and not mission.confirmed:
        yield key.plate_entry(HOSTILE_REPORTED.look, "Only reported")
    if any_sams and not mission.step:
        yield key.icon_entry(SAM, FOE, "SAM: missiles")
    if mission.aaa.level and not mission.step:
        yield key.icon_entry(AAA, FOE, "AAA: guns")


def overview_alt(scene: Scene) -> str:
    mission = scene.mission
    return alt_text([f"Tactical Overview of {mission.target.name}, {moment(mission)}", *_facts(scene)])


def replay_alt(scenes: Sequence[Scene]) -> str:
    facts = [f"Animated replay of {scenes[-1].mission.target.name}"]
    for mission in (scene.mission for scene in scenes):
        flying = f"{counted(len(mission.flying), 'Hornet')} and {len(mission.fight.present)} enemy aircraft flying"
        facts.append(f"{moment(mission)}: {_progress(mission)}, {flying}")
    return alt_text(facts)


def _progress(mission: Mission) -> str:
    if all_in_the_air(mission):
        return sky.tally(mission)
    return (
        "Target destroyed" if mission.target_destroyed else f"Target has {mission.hits} of {mission.hits_needed} hits"
    )


def _with_tags(name: str, tags: Sequence[Tag | None]) -> str:
    words = ", ".join(tag.words for tag in tags if tag)
    return f"{name} ({words})" if words else name


def _facts(scene: Scene) -> Iterator[str]:
    mission = scene.mission
    yield _progress(mission)
    flights: dict[Area, list[str]] = {}
    for hornet in hornets_on_show(mission):
        area = Area.AIR_COMBAT if all_in_the_air(mission) else hornet.area
        tags = [*hornet_tags(mission, hornet)[:2], *option_tags(mission, hornet)]
        flights.setdefault(area, []).append(_with_tags(hornet.name, tags))
    for area, names in flights.items():
        yield f"{area.label}: {', '.join(names)}"
    if tomcats(mission):
        yield f"{counted(tomcats(mission), 'Tomcat')} in support"
    if not all_in_the_air(mission):
        sites = ", ".join(f"{area.label} {sams.label}" for area, sams in mission.sams.items() if sams.sites)
        yield f"{'SAMs' if mission.confirmed else 'Reported SAMs'}: {sites or 'none'}"
        yield f"AAA: {mission.aaa.value}"
    migs = [_with_tags(mig.name, [mig_tag(mission, mig)]) for mig in migs_on_show(mission)]
    yield f"Enemy aircraft: {', '.join(migs)}" if migs else AirCombat(scene).outlook()
    yield from (f"{kind.type.name}: {how_many(kind)}, worth {kind.points} each" for kind in scene.expected)
    yield from (f"{note.subject}: {note.text}" for note in mission.notes())
