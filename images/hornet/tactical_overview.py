"""The Tactical Overview, as a picture and in words."""

from collections.abc import Iterator, Sequence

from images.hornet import sky
from images.hornet.air_combat import AirCombat
from images.hornet.areas import Bands
from images.hornet.defences import in_long_reach
from images.hornet.heading import circumstances, heading, moment, target_name
from images.hornet.intelligence import expected_enemies, how_many
from images.hornet.status import (
    all_in_the_air,
    hornet_tags,
    hornets_on_show,
    marked_name,
    mig_tag,
    migs_on_show,
    option_tags,
)
from images.hornet.tactical_map import TacticalMap
from images.kit import key
from images.kit.counters import HOSTILE_REPORTED, Tag
from images.kit.encoding import alt_text, png, replay_gif
from images.kit.hardware import AAA, FIGHTER, SAM
from images.kit.marking import mark_alt
from images.kit.palette import FAINT, FOE, FRIEND, GOLD
from images.kit.sheet import Sheet
from rules.core.prose import counted
from rules.hornet.model.areas import Area
from rules.hornet.model.scene import Scene, SiteView


def overview(scene: Scene, marked: str | None = None) -> bytes:
    """`marked` is the id of the aviator whom the picture is for."""
    return png(overview_sheets([scene], marked)[0])


def replay(scenes: Sequence[Scene]) -> bytes:
    """One mission's scenes as an animated GIF."""
    return replay_gif(overview_sheets(scenes))


def overview_sheets(scenes: Sequence[Scene], marked: str | None = None) -> list[Sheet]:
    """A sheet for each scene, all with one layout, so that the map keeps still in a replay."""
    fights = [AirCombat(scene, marked) for scene in scenes]
    maps = [None if all_in_the_air(scene) else TacticalMap(scene, marked) for scene in scenes]
    bands = [max(sizes) for sizes in zip(*(ground.bands for ground in maps if ground), strict=True)]
    entries = list({entry.meaning: entry for scene in scenes for entry in _key_entries(scene)}.values())
    sheets = []
    for scene, fight, ground in zip(scenes, fights, maps, strict=True):
        sheet = Sheet()
        heading(sheet, scene, target_name(scene), circumstances(scene))
        if ground is None:
            sky.sky(sheet, scene)
        if scene.expected:
            expected_enemies(sheet, scene.expected)
        if scene.hornets or not scene.expected:
            fight.lay(sheet, max(other.height for other in fights))
        if ground is not None:
            ground.lay(sheet, Bands(*bands))
        key.key(sheet, entries)
        sheets.append(sheet)
    return sheets


def _key_entries(scene: Scene) -> Iterator[key.Entry]:
    """The key's entries for what is in the picture."""
    on_the_map = not all_in_the_air(scene)
    if on_the_map and any(hornet.came_from for hornet in scene.hornets):
        yield key.arrow_entry(FRIEND, "Move", dashed=False)
    if scene.ground_shots or any(not shot.by_mig for shot in scene.air_shots):
        yield key.arrow_entry(GOLD, "Our fire")
    if scene.flak_shots or any(shot.by_mig for shot in scene.air_shots):
        yield key.arrow_entry(FOE, "Enemy fire")
    if scene.locks:
        yield key.line_entry(FOE, "SAM lock")
    exchanges = {(shot.hornet, shot.mig) for shot in scene.air_shots}
    if any((pair.hornet, pair.mig) not in exchanges for pair in scene.engagements):
        yield key.line_entry(FAINT, "Engaged")
    if scene.migs and not scene.step:
        yield key.icon_entry(FIGHTER, FOE, "Attack is by Step. A high Defense (Def.) is easy to hit")
    if scene.air_only and not scene.confirmed and not scene.migs:
        yield key.icon_entry(FIGHTER, FOE, "Long range is its Attack in Step 1, Dogfight in 2 to 4")
    if not on_the_map:
        return
    if in_long_reach(scene):
        yield key.hatch_entry("SAM reach")
    any_sams = bool(scene.sites)
    if any_sams and not scene.confirmed:
        yield key.plate_entry(HOSTILE_REPORTED.look, "Only reported")
    if any_sams and not scene.step:
        yield key.icon_entry(SAM, FOE, "SAM: missiles")
    if scene.aaa.level and not scene.step:
        yield key.icon_entry(AAA, FOE, "AAA: guns")


def overview_alt(scene: Scene, marked: str | None = None) -> str:
    return alt_text(
        [
            f"Tactical Overview of {scene.target.name}, {moment(scene)}",
            mark_alt(marked_name(scene, marked)),
            *_facts(scene),
        ]
    )


def replay_alt(scenes: Sequence[Scene]) -> str:
    facts = [f"Animated replay of {scenes[-1].target.name}"]
    for scene in scenes:
        flying = f"{counted(len(scene.flying), 'Hornet')} and {len(scene.migs_flying)} enemy aircraft flying"
        facts.append(f"{moment(scene)}: {_progress(scene)}, {flying}")
    return alt_text(facts)


def _progress(scene: Scene) -> str:
    if all_in_the_air(scene):
        return sky.tally(scene)
    return "Target destroyed" if scene.target_destroyed else f"Target has {scene.hits} of {scene.hits_needed} hits"


def _with_tags(name: str, tags: Sequence[Tag | None]) -> str:
    words = ", ".join(tag.words for tag in tags if tag)
    return f"{name} ({words})" if words else name


def _sizes(sites: Sequence[SiteView]) -> str:
    return " + ".join(each.site.label for each in sites)


def _facts(scene: Scene) -> Iterator[str]:
    yield _progress(scene)
    flights: dict[Area, list[str]] = {}
    for hornet in hornets_on_show(scene):
        area = Area.AIR_COMBAT if all_in_the_air(scene) else hornet.area
        tags = [*hornet_tags(scene, hornet)[:2], *option_tags(hornet)]
        flights.setdefault(area, []).append(_with_tags(hornet.name, tags))
    for area, names in flights.items():
        yield f"{area.label}: {', '.join(names)}"
    if scene.tomcats:
        yield f"{counted(scene.tomcats, 'Tomcat')} in support"
    if not all_in_the_air(scene):
        sams = ", ".join(f"{area.label} {_sizes(sites)}" for area, sites in scene.sams.items())
        yield f"{'SAMs' if scene.confirmed else 'Reported SAMs'}: {sams or 'none'}"
        yield f"AAA: {scene.aaa.value}"
    migs = [_with_tags(mig.name, [mig_tag(scene, mig)]) for mig in migs_on_show(scene)]
    yield f"Enemy aircraft: {', '.join(migs)}" if migs else AirCombat(scene).outlook()
    yield from (f"{kind.type.name}: {how_many(kind)}, worth {kind.points} each" for kind in scene.expected)
    yield from (f"{note.subject}: {note.text}" for note in scene.notes)
