"""§11.0: attacks on the Target, the SAMs and the AAA."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from rules.core.copying import changed
from rules.core.decisions import Orders, Refusal, of_kind
from rules.core.rolls import Term, chance, total_of
from rules.hornet.model import events
from rules.hornet.model.aims import Aim
from rules.hornet.model.aircraft import Hornet
from rules.hornet.model.areas import AIR_COMBAT, DEFENDED, RANGE, TARGET_AREA
from rules.hornet.model.content import BaseContent
from rules.hornet.model.effects import GROUND_ATTACK
from rules.hornet.model.mission import Mission, Sortie
from rules.hornet.model.orders import Attack
from rules.hornet.model.phase import Phase
from rules.hornet.model.tracers import GroundShot
from rules.hornet.model.vocabulary import (
    BOMBS,
    DENSITIES,
    GROUND_MISSILES,
    HARM,
    HARPOON,
    N_POD,
    STEPS,
    Density,
    Installation,
    Store,
)

TARGET = Aim(Installation.TARGET)
AAA = Aim(Installation.AAA)
SAMS = {area: Aim(Installation.SAMS, area) for area in DEFENDED}
AIMS = (TARGET, *SAMS.values(), AAA)
_AT_SAMS = Installation.SAMS
"""A shortcut for speed: Python 3.11 is slow to find a member of an Enum."""

LATE_WEAPONS = (HARPOON, Store.MAVERICK, *BOMBS)
"""The weapons that attack after the SAMs and AAA have fired, as the cannon does."""
_LAST_USEFUL_STEP = {Installation.TARGET: STEPS, Installation.SAMS: STEPS - 1, Installation.AAA: STEPS - 2}
"""For those weapons, the last Step in which a hit still counts or stops any fire."""


def stands(mission: Mission, aim: Aim) -> bool:
    """Whether anything is left to hit at this aim."""
    if aim.at is _AT_SAMS:
        sams = mission.sams[aim.area]
        return sams.normal is not None or sams.long is not None
    return not mission.target_destroyed if aim == TARGET else mission.aaa is not Density.NONE


def thresholds(content: BaseContent, store: Store | None, distance: int) -> Sequence[int]:
    """The totals that a weapon needs for one, two and three hits. Empty if it is out of range."""
    if store is None:
        return (content.ground_attack.strafe,) if distance == 0 else ()
    by_range = content.stores[store].hits
    return by_range[distance] if distance < len(by_range) else ()


def hits_scored(needed: Sequence[int], total: int) -> int:
    return len([threshold for threshold in needed if total >= threshold])


@lru_cache(maxsize=1024)
def mean_hits(needed: Sequence[int], bonus: int) -> float:
    """The hits that one roll should score."""
    return sum([chance(total, bonus) for total in needed])


def attacker_refusal(hornet: Hornet) -> Refusal | None:
    """Why a Hornet can make no ground attack at all in this Step."""
    if hornet.area is AIR_COMBAT:
        return Refusal("No ground attack is made from Air Combat.", "11.0")
    if hornet.damaged:
        return Refusal(f"{hornet.name} is damaged and has aborted.", "14.0")
    if hornet.evasive:
        return Refusal(f"{hornet.name} is Evasive, and makes no attack in this Step.", "10.0")
    if hornet.near_miss:
        return Refusal(f"{hornet.name} loses this attack to a Near Miss.", "10.0")
    return None


def mode_refusal(hornet: Hornet, store: Store | None, used: Sequence[Store]) -> Refusal | None:
    """Why a weapon cannot join those already `used` in this Step: a Hornet bombs, fires missiles or strafes."""
    if hornet.fired_harm and store not in GROUND_MISSILES:
        return Refusal(f"{hornet.name} fired a HARM in this Step, so may now fire only missiles.", "11.0")
    if used and (store is None or (store in BOMBS) != (used[0] in BOMBS)):
        return Refusal("In one Step a Hornet drops bombs, fires missiles or strafes, but only one of these.", "11.0")
    return None


def aim_refusal(
    content: BaseContent, mission: Mission, hornet: Hornet, store: Store | None, aim: Aim
) -> Refusal | None:
    if store is HARM and aim.at is not _AT_SAMS:
        return Refusal("A HARM attacks only SAMs.", "11.0")
    if store is HARPOON and not mission.target.naval:
        return Refusal("A Harpoon is of use only against a naval target.", "11.0")
    if not stands(mission, aim):
        return Refusal(f"There is nothing left to hit: {aim.label}.", "11.0")
    if not thresholds(content, store, RANGE[hornet.area][aim.area]):
        weapon = store.label if store else "cannon"
        return Refusal(f"Out of the {weapon}'s range from the {hornet.area.label}: {aim.label}.", "11.0")
    for option in mission.options:
        if refusal := option.attack_refusal(content, mission, hornet, store, aim):
            return refusal
    return None


def attack_modifiers(
    content: BaseContent, mission: Mission, hornet: Hornet, store: Store | None, aim: Aim
) -> Iterator[Term]:
    tables = content.ground_attack
    yield "air-to-ground skill", hornet.aviator.ground
    if hornet.high_visibility and aim.area is TARGET_AREA:
        yield "High Visibility", tables.high_visibility
    if mission.setup.briefing.night:
        all_weather = store is not None and content.stores[store].all_weather
        if not all_weather and not hornet.carries(N_POD):
            yield "night", tables.night
    if aim == AAA:
        yield f"{mission.aaa.label} AAA", tables.aaa_penalty.get(mission.aaa, 0)
    yield from mission.card_modifiers(GROUND_ATTACK, store)
    for option in mission.options:
        yield from option.ground_attack(content, mission, hornet, store, aim)


def expected_hits(content: BaseContent, mission: Mission, hornet: Hornet, store: Store | None, aim: Aim) -> float:
    bonus = total_of(attack_modifiers(content, mission, hornet, store, aim))
    return mean_hits(thresholds(content, store, RANGE[hornet.area][aim.area]), bonus)


def aims_in_reach(
    content: BaseContent, mission: Mission, hornet: Hornet, store: Store | None, among: Sequence[Aim] = AIMS
) -> list[Aim]:
    """All that one of the Hornet's weapons may be aimed at now, if he uses no other."""
    return list(_aims_in_reach(content, mission, hornet, store, among))


def _aims_in_reach(
    content: BaseContent, mission: Mission, hornet: Hornet, store: Store | None, among: Sequence[Aim]
) -> Iterator[Aim]:
    if (store and not hornet.carries(store)) or attacker_refusal(hornet) or mode_refusal(hornet, store, ()):
        return
    reach, ranges = len(content.stores[store].hits) if store else 1, RANGE[hornet.area]
    for aim in among:
        if ranges[aim.area] < reach and stands(mission, aim) and not aim_refusal(content, mission, hornet, store, aim):
            yield aim


def has_a_use_for(content: BaseContent, mission: Mission, hornet: Hornet, store: Store | None) -> bool:
    """Whether the weapon could hit the Target, or a defence that has yet to fire again."""
    if store and not hornet.carries(store):
        return False
    for aim in _aims_in_reach(content, mission, hornet, store, AIMS):
        last_useful_step = STEPS if store is HARM else _LAST_USEFUL_STEP[aim.at]
        is_in_time = mission.step <= last_useful_step or mission.defences_fire_on_rescue
        if is_in_time and expected_hits(content, mission, hornet, store, aim):
            return True
    return False


def loses_an_attack(content: BaseContent, mission: Mission, hornet: Hornet, weapons: Sequence[Store | None]) -> bool:
    """§10.0: whether a Near Miss is all that stops the Hornet from attacking now with one of these weapons."""
    if not hornet.near_miss:
        return False
    unhindered = changed(hornet, near_miss=False)
    return any(aims_in_reach(content, mission, unhindered, weapon) for weapon in weapons)


def note_lost_attacks(sortie: Sortie, weapons: Sequence[Store | None]) -> None:
    """§10.0: mark the strikers whose opportunity to use these weapons goes to a Near Miss."""
    for hornet in sortie.mission.hornets:
        if hornet.near_miss and hornet.present and loses_an_attack(sortie.content, sortie.mission, hornet, weapons):
            hornet.attack_lost = True


def fire_harms(sortie: Sortie, orders: Orders) -> Phase:
    if sortie.mission.air_only:
        return Phase.STEP_END
    note_lost_attacks(sortie, [HARM])
    _resolve(sortie, orders)
    return Phase.LOCK_ON


def attack(sortie: Sortie, orders: Orders) -> Phase:
    """The attacks that follow the defences' fire. A Near Miss is over once it has cost an attack in this Step."""
    note_lost_attacks(sortie, [*LATE_WEAPONS, None])
    _resolve(sortie, orders)
    for hornet in sortie.mission.hornets:
        if hornet.attack_lost and hornet.near_miss:
            hornet.near_miss = False
            sortie.record(events.ActionForfeited(hornet.who))
    return Phase.STEP_END


def _resolve(sortie: Sortie, orders: Orders) -> None:
    """§11.2, §13.0: every attack is rolled before any hit is scored, so all face the same AAA penalty."""
    if orders:
        for aim, hits in roll_attacks(sortie, orders).items():
            score_hits(sortie, aim, hits)


def roll_attacks(sortie: Sortie, orders: Orders) -> dict[Aim, int]:
    """The hits on each aim, yet to be scored."""
    content, mission = sortie.content, sortie.mission
    scored: dict[Aim, int] = {}
    for order in of_kind(orders, Attack):
        if order.aim is None:
            continue
        hornet, store, aim = mission.hornet(order.hornet), order.store, order.aim
        needed = thresholds(content, store, RANGE[hornet.area][aim.area])
        modifiers = attack_modifiers(content, mission, hornet, store, aim)
        roll = sortie.roll(f"attack {aim.at}", "11.2", modifiers, needed[0])
        hits = hits_scored(needed, roll.total)
        if store is not None:
            hornet.release(store, mission.step, fired=True)
        hornet.fired_harm |= store is HARM
        if aim == TARGET:
            # The attacks are made together, so each counts for its aviator even if the Target needed fewer.
            hornet.target_hits += hits
        scored[aim] = scored.get(aim, 0) + hits
        mission.tracers.ground.append(GroundShot(hornet.number, store, aim, hits))
        if sortie.recorded:
            sortie.record(events.GroundAttacked(hornet.who, store, aim, roll, tuple(needed), hits))
    return scored


def score_hits(sortie: Sortie, aim: Aim, hits: int) -> None:
    """§12.0: apply hits to the Target, an area's SAMs or the AAA. Hits beyond what destroys it are lost."""
    mission = sortie.mission
    if not hits:
        return
    if aim.at is Installation.TARGET:
        counted = min(hits, mission.hits_needed - mission.hits)
        mission.hits += counted
        sortie.record(events.TargetHit(counted, mission.hits, mission.hits_needed))
    elif aim.at is Installation.SAMS:
        before = mission.sams[aim.area]
        mission.sams[aim.area] = before.after_hits(hits)
        sortie.record(events.SamsHit(aim.area, before, mission.sams[aim.area]))
    else:
        level = mission.aaa
        mission.aaa = DENSITIES[max(0, level.level - hits)]
        sortie.record(events.AaaHit(level, mission.aaa))
