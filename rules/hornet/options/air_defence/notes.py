"""A line of text for each SAM system, and one for the guns."""

from collections.abc import Iterable

from rules.core.prose import counted, signed
from rules.hornet.model.option_vocabulary import ALTITUDES, Altitude, Note
from rules.hornet.options.air_defence.fire import Emplacement, Gun
from rules.hornet.options.air_defence.tables import Guidance, System

_SEEKERS = {
    Guidance.IRH: "IR, not head-on",
    Guidance.IMPROVED_IRH: "IR",
    Guidance.RAD: "Radar",
    Guidance.CMD: "Command",
}


def effect_of(system: System) -> str:
    return "KILL" if system.effect is None else f"damage {signed(system.effect)}"


def site_note(site: Emplacement) -> Note:
    system = site.system
    hit = f"{site.missiles} shots, each hitting" if site.missiles > 1 else "hits"
    effect = "kills" if system.effect is None else effect_of(system)
    facts = [_SEEKERS[system.guidance], f"{hit} {system.hit} in 10", effect]
    facts += ["" if system.radar else "no radar", _envelope(site)]
    return Note(system.name, " · ".join(filter(None, facts)))


def _envelope(site: Emplacement) -> str:
    if not site.overhead:
        return f"reach {counted(site.reach, 'area')}, but not its own" if site.reach else "out of range"
    lowest, highest = site.overhead[0], site.overhead[-1]
    reach = f"reach {counted(site.reach, 'area')}" if site.reach else "own area"
    if lowest is not ALTITUDES[0]:
        return f"{reach}, overhead only from {lowest.label} up"
    return reach if highest is ALTITUDES[-1] else f"{reach}, up to {highest.label}"


def guns_note(guns: Iterable[Gun]) -> Note:
    by_ceiling: dict[Altitude, list[str]] = {}
    for gun in guns:
        by_ceiling.setdefault(gun.ceiling, []).append(gun.calibre.label)
    return Note("Guns", " · ".join(f"{', '.join(names)} to {top.label}" for top, names in by_ceiling.items()) or "none")
