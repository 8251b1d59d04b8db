"""The battle in words: all that the Tactical Overview and the loadouts show."""

from collections.abc import Iterator

from bot.narration.beats import Beat, Passage, Weight
from bot.narration.hornet import words
from bot.narration.markup import bold, escape, small
from bot.narration.people import ours
from rules.core.prose import signed
from rules.hornet.decisions.routine import position_matters
from rules.hornet.model.aircraft import Hornet, Mig
from rules.hornet.model.areas import Area
from rules.hornet.model.mission import Mission
from rules.hornet.model.vocabulary import STEPS, Density
from rules.hornet.model.wording import stores_tally


def situation(mission: Mission) -> Passage:
    return [
        *objective(mission),
        *defences(mission),
        *_enemies(mission, rated=True),
        *_positions(mission),
        *notes(mission),
    ]


def outlook(mission: Mission) -> Passage:
    """After a Step: what still bears on the next. The launch report has the enemy's ratings."""
    if mission.step == STEPS or not position_matters(mission):
        return list(objective(mission))
    enemies = _enemies(mission, rated=False)
    return [*objective(mission), *defences(mission), *enemies, *_positions(mission), *notes(mission)]


def objective(mission: Mission) -> Iterator[Beat]:
    if mission.air_only:
        return
    hits = min(mission.hits, mission.hits_needed)
    gauge = "▰" * hits + "▱" * (mission.hits_needed - hits)
    state = "destroyed" if mission.target_destroyed else f"{hits} of {words.hits(mission.hits_needed)}"
    yield Beat(f"**Target** {gauge} {state}", Weight.VITAL)


def defences(mission: Mission) -> Iterator[Beat]:
    if mission.air_only:
        return
    sites = " · ".join(_sites(mission, area) for area, sams in mission.sams.items() if sams.size)
    yield Beat(f"**{'SAMs' if mission.confirmed else 'Reported SAMs'}** {sites or 'none'}", Weight.VITAL)
    if mission.aaa is not Density.NONE:
        yield Beat(f"**AAA** {mission.aaa.label}", Weight.VITAL)


def _sites(mission: Mission, area: Area) -> str:
    """With its system after each site that has a name."""
    names = [dict.fromkeys((site.label, mission.battery(area, site).name)) for site in mission.sams[area].sites]
    return f"{words.side(area)}: {' + '.join(' '.join(map(escape, name)) for name in names)}"


def notes(mission: Mission) -> Iterator[Beat]:
    """From the optional rules. No picture has them."""
    for note in mission.notes():
        yield Beat(small(f"{bold(note.subject)} {note.text}"))


def _enemies(mission: Mission, rated: bool) -> Iterator[Beat]:
    if migs := mission.fight.present:
        summary = words.force(mig.type.name for mig in migs)
        facts = ((mig, [*(_ratings(mig) if rated else []), *_state(mission, mig)]) for mig in migs)
        notes = (f"{escape(mig.name)} {', '.join(known)}" for mig, known in facts if known)
        yield Beat(f"**Bandits** {summary}", Weight.VITAL, " · ".join(notes))
    elif mission.air_only and mission.confirmed:
        yield Beat("**Bandits** none left", Weight.VITAL)


def _ratings(mig: Mig) -> list[str]:
    style = [] if mig.type.strike else [mig.style.label]
    return [*style, f"{signed(mig.defense)} to our shots"] if mig.defense else style


def _state(mission: Mission, aircraft: Hornet | Mig) -> list[str]:
    harm = ["damaged"] if aircraft.damaged else ["loses next attack"] if aircraft.near_miss else []
    return harm + [status.words.lower() for status in mission.status(aircraft)]


def _roll_call(mission: Mission, area: Area, hornets: list[Hornet]) -> str:
    """An altitude that they all share is given once."""
    heights = {tuple(status.words for status in mission.status(hornet) if not status.trouble) for hornet in hornets}
    shared = [height.lower() for height in heights.pop()] if len(heights) == 1 else []
    names = []
    for hornet in hornets:
        state = ", ".join(note for note in _state(mission, hornet) if note not in shared)
        names.append(f"{ours(hornet.who)} ({state})" if state else ours(hornet.who))
    return f"{', '.join([area.label, *shared])}: {', '.join(names)}"


def _positions(mission: Mission) -> Iterator[Beat]:
    if mission.air_only and mission.confirmed and not mission.fight.present:
        return
    for area in Area:
        if hornets := [hornet for hornet in mission.flying if hornet.area is area]:
            yield Beat(f"✈️ {_roll_call(mission, area, hornets)}", Weight.VITAL, _loads(mission, hornets))


def _loads(mission: Mission, hornets: list[Hornet]) -> str:
    """Hornets with the same load are named together."""
    carriers: dict[str, list[str]] = {}
    for hornet in hornets:
        if not hornet.damaged:
            bare = "unarmed" if any(option.cannon_silent(hornet) for option in mission.options) else "cannon only"
            carriers.setdefault(stores_tally(hornet.stores.values()) or bare, []).append(escape(hornet.name))
    if len(carriers) == 1 and not any(hornet.damaged for hornet in hornets):
        return f"{'each: ' * (len(hornets) > 1 and bool(hornets[0].stores))}{next(iter(carriers))}"
    return " · ".join(f"{', '.join(names)}: {load}" for load, names in carriers.items())
