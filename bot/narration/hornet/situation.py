"""The battle in words: all that the Tactical Overview and the loadouts show."""

from collections.abc import Iterator

from bot.narration.beats import Beat, Passage, Weight
from bot.narration.hornet import words
from bot.narration.hornet.words import ours
from bot.narration.markup import escape
from rules.core.prose import signed
from rules.hornet.aircraft import Hornet, Mig
from rules.hornet.areas import Area
from rules.hornet.mission import Mission
from rules.hornet.terms import Density


def situation(mission: Mission) -> Passage:
    return [*objective(mission), *defences(mission), *_enemies(mission), *_positions(mission)]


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
    sites = " · ".join(f"{words.side(area)} {sams.label}" for area, sams in mission.sams.items() if sams.size)
    yield Beat(f"**{'SAMs' if mission.confirmed else 'Reported SAMs'}** {sites or 'none'}", Weight.VITAL)
    if mission.aaa is not Density.NONE:
        yield Beat(f"**AAA** {mission.aaa.label}", Weight.VITAL)


def _enemies(mission: Mission) -> Iterator[Beat]:
    if migs := mission.fight.present:
        summary = words.force(mig.type.name for mig in migs)
        notable = [mig for mig in migs if not mig.type.strike or mig.defense or _state(mig)]
        yield Beat(f"**Bandits** {summary}", Weight.VITAL, " · ".join(map(_bandit, notable)))
    elif mission.air_only and mission.confirmed:
        yield Beat("**Bandits** none left", Weight.VITAL)


def _bandit(mig: Mig) -> str:
    notes = [] if mig.type.strike else [mig.style.label]
    if mig.defense:
        notes.append(f"{signed(mig.defense)} to our shots")
    return ", ".join([" ".join([escape(mig.name), *notes[:1]]), *notes[1:], *_state(mig)])


def _state(aircraft: Hornet | Mig) -> list[str]:
    return ["damaged"] if aircraft.damaged else ["loses next attack"] if aircraft.near_miss else []


def _positions(mission: Mission) -> Iterator[Beat]:
    if mission.air_only and mission.confirmed and not mission.fight.present:
        return
    for area in Area:
        if hornets := [hornet for hornet in mission.flying if hornet.area is area]:
            names = ", ".join(ours(hornet.who) + "".join(f" ({note})" for note in _state(hornet)) for hornet in hornets)
            yield Beat(f"✈️ {area.label}: {names}", Weight.VITAL, _loads(hornets))


def _loads(hornets: list[Hornet]) -> str:
    """Hornets with the same load are named together."""
    carriers: dict[str, list[str]] = {}
    for hornet in hornets:
        if not hornet.damaged:
            carriers.setdefault(words.load(hornet.stores.values()) or "cannon only", []).append(escape(hornet.name))
    if len(carriers) == 1 and not any(hornet.damaged for hornet in hornets):
        return f"{'each: ' * (len(hornets) > 1)}{next(iter(carriers))}"
    return " · ".join(f"{', '.join(names)}: {load}" for load, names in carriers.items())
