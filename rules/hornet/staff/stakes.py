"""What the staff thinks that things are worth, in Mission Points."""

from collections.abc import Mapping
from functools import cache, lru_cache

from rules.core.rolls import chance, total_of
from rules.hornet.model.areas import GROUND, RANGE, Area
from rules.hornet.model.content import BaseContent
from rules.hornet.model.effects import AAA_FIRE, LOCK_ON
from rules.hornet.model.mission import Mission
from rules.hornet.model.outcomes import NO_SHOT, Outcomes, on_table, on_table_if
from rules.hornet.model.sams import Battery
from rules.hornet.model.vocabulary import Density

LOSS_TO_THE_CAMPAIGN = 3.0
"""What a lost Hornet costs in later missions, beyond its Mission Points."""
DAMAGE = 1.5
NEAR_MISS = 0.3

Sites = tuple[tuple[Area, int, Battery], ...]
"""Each SAM site's area, Value and weapon."""


def loss_cost(content: BaseContent) -> float:
    """What losing a Hornet costs, given that about half of the aviators shot down never come home."""
    scoring = content.scoring
    return LOSS_TO_THE_CAMPAIGN - scoring.hornet_lost - scoring.aviator_lost / 2


def harm(content: BaseContent, shot: Outcomes, damaged: bool = False) -> float:
    """The expected cost of one shot at a Hornet."""
    loss = loss_cost(content)
    return shot.destroyed * loss + shot.damaged * (loss if damaged else DAMAGE) + shot.near_miss * NEAR_MISS


def hit_worth(mission: Mission) -> float:
    """What a hit on the Target is worth. It rises as the bonus for destroying the Target comes within reach."""
    return mission.target.points + mission.target.bonus / max(2, mission.hits_needed - mission.hits)


def sam_fire(content: BaseContent, mission: Mission, adjacent: bool = False) -> Outcomes:
    """The odds of one lock-on attempt and its shot, against an ordinary Hornet."""
    tables = content.sams
    bonus = total_of(mission.card_modifiers(LOCK_ON)) + (tables.adjacent if adjacent else 0)
    bonus += tables.exposure.night if mission.setup.briefing.night else 0
    return on_table_if(chance(tables.lock_on, bonus), tables.results, 0)


def aaa_fire(content: BaseContent, mission: Mission) -> Outcomes:
    if mission.aaa is Density.NONE:
        return NO_SHOT
    tables = content.aaa
    bonus = tables.levels.get(mission.aaa, 0) + total_of(mission.card_modifiers(AAA_FIRE))
    return on_table(tables.results, bonus + (tables.exposure.night if mission.setup.briefing.night else 0))


@cache
def _beyond(at: Area, reach: int) -> list[Area]:
    return [area for area in GROUND if 0 < RANGE[at][area] <= reach]


def sites_of(content: BaseContent, mission: Mission) -> Sites:
    values = content.sams.values
    standing = mission.sams.items()
    return tuple([(at, values[site], mission.battery(at, site)) for at, sams in standing for site in sams.sites])


def lock_attempts(content: BaseContent, mission: Mission, hornets: int) -> Mapping[Area, float]:
    """For each ground area, the attempts that a group of this size would face there in one Step."""
    return attempts_by(sites_of(content, mission), hornets)


@lru_cache(maxsize=64)
def attempts_by(sites: Sites, hornets: int) -> Mapping[Area, float]:
    """`lock_attempts`, for these sites."""
    attempts = dict.fromkeys(GROUND, 0.0)
    for at, value, battery in sites:
        tries = min(value, hornets) * battery.menace
        attempts[at] += tries
        for area in _beyond(at, battery.reach):
            attempts[area] += 0.8 * tries
    return attempts
