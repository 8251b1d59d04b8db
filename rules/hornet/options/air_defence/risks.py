"""The odds of each altitude, and of each way in for the helicopter."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from rules.core.content import DIE_FACES, look_up
from rules.core.rolls import total_of
from rules.hornet.mission import odds
from rules.hornet.mission.exposure import exposure_to_aaa
from rules.hornet.mission.postflight import search_modifiers
from rules.hornet.model.aircraft import Hornet
from rules.hornet.model.areas import RANGE, Area
from rules.hornet.model.content import BaseContent
from rules.hornet.model.mission import Mission
from rules.hornet.model.outcomes import Outcomes, worst_of
from rules.hornet.model.vocabulary import Fate, Result
from rules.hornet.options.air_defence import fire
from rules.hornet.options.air_defence.bombing import Profile, main_weapon
from rules.hornet.options.air_defence.rescue import helicopter_odds, rescue_modifiers
from rules.hornet.options.air_defence.state import AirDefence
from rules.hornet.options.air_defence.tables import Approach, Calibre, air_defence_tables


class Risk(NamedTuple):
    """The shots that one Hornet faces in this Step, if it attacks and no HARM or evasion intervenes."""

    before_release: list[Outcomes]
    after_release: list[Outcomes]

    @property
    def overall(self) -> Outcomes:
        """The odds of all the shots together, where two Damaged results destroy."""
        shots = self.before_release + self.after_release
        near_miss, damaged, destroyed = worst_of(shots)
        untouched, once = 1.0, 0.0
        for shot in shots:
            once = once * (1 - shot.hit) + untouched * shot.damaged
            untouched *= 1 - shot.hit
        return Outcomes(near_miss, once, destroyed + damaged - once)


def flown_at(mission: Mission, section: Sequence[Hornet], profile: Profile) -> Mission:
    """A read-only copy of the mission, in which the Section flies that profile."""
    state = mission.option(AirDefence)
    changed = replace(state, profiles=state.profiles | {hornet.number: profile for hornet in section})
    return replace(mission, options=[changed if option is state else option for option in mission.options])


def risk(content: BaseContent, mission: Mission, hornet: Hornet) -> Risk:
    """A Hornet's risk, if sites share their tries evenly among the Hornets in reach and fire independently."""
    tables, state = air_defence_tables(content), mission.option(AirDefence)
    quarry, profile = state.quarry(content, mission, hornet), state.profile(hornet)
    before: list[Outcomes] = []
    after: list[Outcomes] = []
    for at, sams in mission.sams.items():
        for site in sams.sites:
            placed = state.emplacement(at, site)
            if fire.can_engage(tables, placed.system, RANGE[at][hornet.area], quarry):
                company = sum(RANGE[at][other.area] <= placed.reach for other in mission.strikers)
                tried = min(1.0, content.sams.values[site] / max(company, 1))
                locked = tried * odds.lock_on(content, mission, at, hornet)
                before.append(fire.missile_odds(tables, [placed], quarry).times(locked))
    if hornet.area is Area.TARGET:
        release = profile.release_point(tables.bombing, main_weapon(hornet))
        exposure = total_of(exposure_to_aaa(content, mission, hornet))
        for gun in state.guns.get(mission.aaa, ()):
            shot = fire.gun_odds(tables, [gun], quarry, exposure)
            if fire.waits_for_release(tables, gun, release):
                after.append(shot)
            else:
                before.append(shot)
        blast = fire.damage_odds(tables, tables.guns.damage.get(Calibre.LIGHT, 0), quarry)
        bombs = [store for store in hornet.stores.values() if profile.endangers(tables.bombing, store)]
        after += [blast.times(tables.bombing.own_bombs / DIE_FACES)] * len(bombs)
    return Risk(before, after)


def chance_of_rescue(content: BaseContent, mission: Mission, hornet: Hornet, approach: Approach) -> float:
    """The chance that a downed aviator comes home, wounded or not."""
    shot = helicopter_odds(content, mission, hornet.area, approach)
    bonus = total_of(search_modifiers(content, mission, hornet))
    total = 0.0
    for suffered, likelihood in zip(Result, (1 - sum(shot), *shot), strict=True):
        shift = bonus + total_of(rescue_modifiers(content, approach, suffered))
        fates = [look_up(content.post_flight.rescue, face + shift) for face in range(1, DIE_FACES + 1)]
        total += likelihood * (fates.count(Fate.RESCUED) + fates.count(Fate.WOUNDED)) / DIE_FACES
    return total
