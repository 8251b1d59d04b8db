"""The battle in words: all that the Tactical Overview and the loadouts show."""

from collections.abc import Iterator

from bot.narration.hornet import vocabulary
from bot.narration.lines import Line, Passage, Weight
from bot.narration.markup import bold, escape, small
from bot.narration.people import ours
from rules.core.prose import signed
from rules.hornet.model.areas import Area
from rules.hornet.model.scene import HornetView, MigView, Scene, SiteView
from rules.hornet.model.vocabulary import Density
from rules.hornet.model.wording import stores_tally


def situation(scene: Scene) -> Passage:
    return [
        *objective(scene),
        *defences(scene),
        *_enemies(scene, rated=True),
        *_positions(scene),
        *notes(scene),
    ]


def outlook(scene: Scene) -> Passage:
    """After a Step: what still bears on the next. The launch report has the enemy's ratings."""
    if scene.step == scene.steps or not scene.position_matters:
        return list(objective(scene))
    enemies = _enemies(scene, rated=False)
    return [*objective(scene), *defences(scene), *enemies, *_positions(scene), *notes(scene)]


def objective(scene: Scene) -> Iterator[Line]:
    if scene.air_only:
        return
    hits = min(scene.hits, scene.hits_needed)
    gauge = "▰" * hits + "▱" * (scene.hits_needed - hits)
    state = "destroyed" if scene.target_destroyed else f"{hits} of {vocabulary.hits(scene.hits_needed)}"
    yield Line(f"**Target** {gauge} {state}", Weight.VITAL)


def defences(scene: Scene) -> Iterator[Line]:
    if scene.air_only:
        return
    sites = " · ".join(_sites(area, sites) for area, sites in scene.sams.items())
    yield Line(f"**{'SAMs' if scene.confirmed else 'Reported SAMs'}** {sites or 'none'}", Weight.VITAL)
    if scene.aaa is not Density.NONE:
        yield Line(f"**AAA** {scene.aaa.label}", Weight.VITAL)


def _sites(area: Area, sites: list[SiteView]) -> str:
    """An area's SAM sites, each with its system if it has one."""
    names = [dict.fromkeys((each.site.label, each.system or each.site.label)) for each in sites]
    return f"{vocabulary.side(area)}: {' + '.join(' '.join(map(escape, name)) for name in names)}"


def notes(scene: Scene) -> Iterator[Line]:
    """The optional rules' notes, which no picture shows."""
    for note in scene.notes:
        yield Line(small(f"{bold(note.subject)} {note.text}"))


def _enemies(scene: Scene, rated: bool) -> Iterator[Line]:
    if migs := scene.migs_flying:
        summary = vocabulary.bandits(mig.who for mig in migs)
        facts = ((mig, [*(_ratings(mig) if rated else []), *_state(mig)]) for mig in migs)
        notes = (f"{escape(mig.name)} {', '.join(known)}" for mig, known in facts if known)
        yield Line(f"**Bandits** {summary}", Weight.VITAL, " · ".join(notes))
    elif scene.air_only and scene.confirmed:
        yield Line("**Bandits** none left", Weight.VITAL)


def _ratings(mig: MigView) -> list[str]:
    style = [] if mig.type.strike else [mig.style.label]
    return [*style, f"{signed(mig.defense)} to our shots"] if mig.defense else style


def _state(aircraft: HornetView | MigView) -> list[str]:
    harm = ["damaged"] if aircraft.damaged else ["loses next attack"] if aircraft.near_miss else []
    return harm + [status.words.lower() for status in aircraft.statuses]


def _roll_call(area: Area, hornets: list[HornetView]) -> str:
    """The Hornets in an area, with their states. An altitude that they all share is given once."""
    heights = {tuple(status.words for status in hornet.statuses if not status.trouble) for hornet in hornets}
    shared = [height.lower() for height in heights.pop()] if len(heights) == 1 else []
    names = []
    for hornet in hornets:
        state = ", ".join(note for note in _state(hornet) if note not in shared)
        names.append(f"{ours(hornet.aviator)} ({state})" if state else ours(hornet.aviator))
    return f"{', '.join([area.label, *shared])}: {', '.join(names)}"


def _positions(scene: Scene) -> Iterator[Line]:
    if scene.air_only and scene.confirmed and not scene.migs_flying:
        return
    for area in Area:
        if hornets := [hornet for hornet in scene.flying if hornet.area is area]:
            yield Line(f"✈️ {_roll_call(area, hornets)}", Weight.VITAL, _loads(hornets))


def _loads(hornets: list[HornetView]) -> str:
    """What the Hornets carry. Those with the same load are named together."""
    carriers: dict[str, list[str]] = {}
    for hornet in hornets:
        if not hornet.damaged:
            bare = "unarmed" if hornet.cannon_silent else "cannon only"
            carriers.setdefault(stores_tally(hornet.stores) or bare, []).append(escape(hornet.name))
    if len(carriers) == 1 and not any(hornet.damaged for hornet in hornets):
        return f"{'each: ' * (len(hornets) > 1 and bool(hornets[0].stores))}{next(iter(carriers))}"
    return " · ".join(f"{', '.join(names)}: {load}" for load, names in carriers.items())
