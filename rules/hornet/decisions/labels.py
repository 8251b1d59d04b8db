"""Wording that several kinds of question share."""

from collections.abc import Iterable, Sized

from rules.core.decisions import Label, Subject
from rules.core.prose import listed
from rules.hornet.mission.defences import covers
from rules.hornet.model.aircraft import Hornet
from rules.hornet.model.areas import PRE_APPROACHES, RANGE, Area
from rules.hornet.model.mission import Mission
from rules.hornet.model.vocabulary import Density


def subject(hornet: Hornet) -> Subject:
    return Subject(str(hornet.number), hornet.name, owner=hornet.aviator.id)


def names(hornets: Iterable[Hornet]) -> str:
    return listed(hornet.name for hornet in hornets)


def is_everyone(some: Sized, everyone: Sized) -> bool:
    """Whether a summary says "all" in place of the names. One or two are always named."""
    return len(some) == len(everyone) and len(everyone) > 2


def area_aliases(area: Area) -> tuple[str, ...]:
    if area is Area.AIR_COMBAT:
        return ("air", "escort", "cap")
    if area is Area.TARGET:
        return ("target", "centre", "center")
    side = area.value.split()[0]
    if area in PRE_APPROACHES:
        return (f"{side} pre", f"{side[0]} pre", f"{side[0]} pre-approach")
    return (side, side[0], f"{side[0]} approach")


def area_label(mission: Mission, area: Area, text: str | None = None, idle: bool = False) -> Label:
    """An area, with what can shoot at a Hornet there."""
    if area not in RANGE:
        hint = "fights the MiGs; safe from SAMs"
    else:
        threats = [
            ("" if at is area else f"{at.label.split()[0]}'s ") + f"{mission.battery(at, site).name} SAM"
            for at, sams in mission.sams.items()
            for site in sams.sites
            if covers(mission, site, at, area)
        ]
        if area is Area.TARGET and mission.aaa is not Density.NONE:
            threats.append(f"{mission.aaa.label} AAA")
        hint = ", ".join(threats) or "out of the SAMs' reach"
    aliases = (area.label, *area_aliases(area), *(("hold", "stay") if idle else ()))
    return Label(text or area.label, hint, aliases=aliases, idle=idle)
