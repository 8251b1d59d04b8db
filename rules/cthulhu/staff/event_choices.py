"""The staff's advice on an Event's options."""

from collections.abc import Iterator
from statistics import fmean
from typing import assert_never

from rules.core.decisions import Advice
from rules.cthulhu.mission.event_cards import branch_of, choices
from rules.cthulhu.model import effects
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.effects import RollKind, Whom
from rules.cthulhu.model.mission import Flier, Mission
from rules.cthulhu.model.orders import Choose
from rules.cthulhu.model.state import Campaign
from rules.cthulhu.model.vocabulary import MAX_INSANITY, Timing
from rules.cthulhu.model.wording import stress_and_phobia
from rules.cthulhu.staff import valuation

MODIFIER_WORTH = {
    RollKind.AIR: 3,
    RollKind.GROUND: 5,
    RollKind.SUPPRESSION: 1.5,
    RollKind.ENEMY: -7,
    RollKind.SANITY: 1,
    RollKind.RESCUE: 0.5,
}
"""The worth of +1 to each kind of roll."""


def _personal_worth(content: Content, mission: Mission, effect: effects.Personal, flier: Flier) -> float:
    """The worth of an effect on one pilot. Home-bound, his weapons and Situational Awareness count for little."""
    pilot, fighting = flier.pilot, mission.leg is not Timing.HOME_BOUND
    load = valuation.load_worth(content, mission, flier) * fighting
    match effect:
        case effects.Stress():
            return -valuation.stress_cost(mission, pilot, max(effect.value, -pilot.stress), load)
        case effects.Insanity():
            level = min(max(pilot.insanity + effect.value, 0), MAX_INSANITY)
            retreated = valuation.ADVANCE_COST[level : pilot.insanity]
            advanced = valuation.ADVANCE_COST[pilot.insanity : level]
            return sum(retreated) - sum(advanced)
        case effects.Experience():
            return 0.5 * effect.value
        case effects.Awareness():
            return effect.value * fighting
        case effects.Abort():
            return -load - 3
        case effects.Displace():
            return -0.1 * load
        case effects.Expend():
            return -valuation.SPARE_COUNTER * effect.count * (0.1 + 1.5 * fighting)
        case _:
            assert_never(effect)


def _general_worth(content: Content, mission: Mission, effect: effects.General) -> float:
    """The worth of an effect on the mission or the campaign. SO points and tracks are worthless on the last day."""
    match effect:
        case effects.Modify():
            return MODIFIER_WORTH[effect.roll] * effect.value
        case effects.Attunement():
            return 1.5 * sum(flier.pilot.insanity for flier in mission.flying)
        case effects.Turns():
            return 4 * effect.value
        case effects.InsanityRolls():
            return -1.5 * effect.value
        case effects.Defenders():
            return -3 * effect.value
        case effects.Toughness():
            return -effect.value * valuation.hit_worth(content, mission)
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
            worth += _general_worth(content, mission, effect)
            continue
        fliers = [mission.flier(choice.pilot)] if effect.who is Whom.CHOSEN and choice.pilot else mission.crewed
        each = [_personal_worth(content, mission, effect, flier) for flier in fliers] or [0]
        worth += fmean(each) if effect.who is Whom.RANDOM else sum(each)
    return worth


def card_choices(content: Content, state: Campaign) -> Iterator[Advice]:
    """The best pilot for each option comes before any option's second best."""
    mission = state.current
    ranked = sorted(choices(content, state), key=lambda choice: -_worth(content, mission, choice))
    best: dict[int, Choose] = {}
    for choice in ranked:
        best.setdefault(choice.branch, choice)
    others = [choice for choice in ranked if choice != best[choice.branch]]
    for choice in (*best.values(), *others):
        label = branch_of(mission, choice).label
        if choice.pilot is None:
            yield Advice(f"{choice.key}.{choice.branch}", label, "", [choice])
        else:
            pilot = mission.flier(choice.pilot).pilot
            yield Advice(
                f"{choice.key}.{choice.branch}.{choice.pilot}",
                f"{label}: {pilot.name}",
                f"He is {stress_and_phobia(pilot)}",
                [choice],
            )
