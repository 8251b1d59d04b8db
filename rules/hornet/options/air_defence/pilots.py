"""The altitudes that one aviator is offered for his Section."""

from collections.abc import Iterator
from statistics import fmean

from rules.core.decisions import Advice, Aim, Orders, of_kind
from rules.core.prose import percent
from rules.hornet.model.aircraft import Hornet
from rules.hornet.model.areas import RANGE, Area
from rules.hornet.model.content import BaseContent
from rules.hornet.model.mission import Mission
from rules.hornet.options.air_defence.bombing import Profile
from rules.hornet.options.air_defence.decisions import profile_name, profiles_for
from rules.hornet.options.air_defence.orders import FlyAt
from rules.hornet.options.air_defence.phases import sections_over_the_ground
from rules.hornet.options.air_defence.risks import flown_at, risk
from rules.hornet.staff.targeting import firepower

MIN_HITS = 0.3
MIN_SAVING = 0.03
"""By how much another altitude must beat the staff's, in hits or in the chance of being hit."""


def altitudes(content: BaseContent, mission: Mission, hornet: Hornet, draft: Orders) -> Iterator[Advice]:
    """The staff's altitude, the best to hit from, and the safest."""
    section = next((section for section in sections_over_the_ground(mission) if hornet in section), None)
    if section is None:
        return
    briefed = next(order.profile for order in of_kind(draft, FlyAt) if order.hornet == section[0].number)
    hits: dict[Profile, float] = {}
    danger: dict[Profile, float] = {}
    for profile in profiles_for(mission, section):
        flown = flown_at(mission, section, profile)
        hits[profile] = sum(firepower(content, flown, each)[RANGE[each.area][Area.TARGET]] for each in section)
        danger[profile] = fmean(risk(content, flown, each).overall.hit for each in section)
    hardest = max(hits, key=lambda profile: (hits[profile], -danger[profile]))
    safest = min(hits, key=lambda profile: (danger[profile], -hits[profile]))
    others = {}
    if hits[hardest] >= hits[briefed] + MIN_HITS:
        others[hardest] = Aim.JOB
    if danger[safest] <= danger[briefed] - MIN_SAVING:
        others[safest] = Aim.SAFETY
    for profile, aim in ({briefed: Aim.JOB if Aim.SAFETY in others.values() else Aim.SAFETY} | others).items():
        gain = f"About {hits[profile]:.1f} hits from your Section; " if hits[profile] else "About "
        why = f"{gain}{percent(danger[profile])} each to be hit."
        title, is_minor = f"Fly at {profile_name(section, profile)}", profile == briefed or not mission.step
        yield Advice(title, title, why, [FlyAt(section[0].number, profile)], is_minor, aim)
