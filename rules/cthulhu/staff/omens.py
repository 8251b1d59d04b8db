"""The staff's reading of an Event's choices."""

from collections.abc import Iterator
from statistics import fmean
from typing import assert_never

from rules.core.decisions import Advice
from rules.cthulhu import effects
from rules.cthulhu.content import Content
from rules.cthulhu.effects import RollKind, Whom
from rules.cthulhu.mission import Flier, Mission
from rules.cthulhu.mission_events import branch_of, choices
from rules.cthulhu.orders import Choose
from rules.cthulhu.staff import stakes
from rules.cthulhu.state import Campaign
from rules.cthulhu.terms import MADNESS, Timing
from rules.cthulhu.wording import state_of_mind

A_POINT_ON = {
    RollKind.AIR: 3,
    RollKind.GROUND: 5,
    RollKind.SUPPRESSION: 1.5,
    RollKind.ENEMY: -7,
    RollKind.SANITY: 1,
    RollKind.RESCUE: 0.5,
}


def _personal(content: Content, mission: Mission, effect: effects.Personal, flier: Flier) -> float:
    pilot, fighting = flier.pilot, mission.leg is not Timing.HOME_BOUND
    load = stakes.load_worth(content, mission, flier) * fighting
    match effect:
        case effects.Stress():
            return -stakes.stress_cost(mission, pilot, max(effect.value, -pilot.stress), load)
        case effects.Insanity():
            level = min(max(pilot.insanity + effect.value, 0), MADNESS)
            return sum(stakes.NEXT_LEVEL[level : pilot.insanity]) - sum(stakes.NEXT_LEVEL[pilot.insanity : level])
        case effects.Experience():
            return 0.5 * effect.value
        case effects.Awareness():
            return effect.value * fighting
        case effects.Abort():
            return -load - 3
        case effects.Displace():
            return -0.1 * load
        case effects.Expend():
            return -stakes.MISSILE * effect.count * (0.1 + 1.5 * fighting)
        case _:
            assert_never(effect)


def _general(content: Content, mission: Mission, effect: effects.General) -> float:
    match effect:
        case effects.Modify():
            return A_POINT_ON[effect.roll] * effect.value
        case effects.Attunement():
            return 1.5 * sum(flier.pilot.insanity for flier in mission.flying)
        case effects.Turns():
            return 4 * effect.value
        case effects.InsanityRolls():
            return -1.5 * effect.value
        case effects.Defenders():
            return -3 * effect.value
        case effects.Toughness():
            return -effect.value * stakes.hit_worth(content, mission)
        case effects.SoPoints():
            return 0.8 * effect.value * (mission.day < mission.days)
        case effects.MoveTrack():
            return effect.value * (mission.day < mission.days)
        case effects.Ambush():
            return -4 * effect.count
        case _:
            assert_never(effect)


def _worth(content: Content, mission: Mission, choice: Choose) -> float:
    worth = 0.0
    for effect in branch_of(mission, choice).effects:
        if not isinstance(effect, effects.Personal):
            worth += _general(content, mission, effect)
            continue
        fliers = [mission.flier(choice.pilot)] if effect.who is Whom.CHOSEN and choice.pilot else mission.crewed
        each = [_personal(content, mission, effect, flier) for flier in fliers] or [0]
        worth += fmean(each) if effect.who is Whom.RANDOM else sum(each)
    return worth


def card_choices(content: Content, state: Campaign) -> Iterator[Advice]:
    """The best pilot for each branch comes before anyone's second best."""
    mission = state.current
    ranked = sorted(choices(content, state), key=lambda choice: -_worth(content, mission, choice))
    places = {choice: [other.branch for other in ranked[:at]].count(choice.branch) for at, choice in enumerate(ranked)}
    for choice in sorted(ranked, key=lambda choice: bool(places[choice])):
        label = branch_of(mission, choice).label
        if choice.pilot is None:
            yield Advice(label, "", [choice])
        else:
            pilot = mission.flier(choice.pilot).pilot
            yield Advice(f"{label}: {pilot.name}", f"He is {state_of_mind(pilot)}", [choice])
