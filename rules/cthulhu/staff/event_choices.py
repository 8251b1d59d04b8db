"""The staff's advice on an Event's options."""

from collections import defaultdict
from collections.abc import Iterator
from statistics import fmean
from typing import assert_never

from rules.core.decisions import Advice, Aim
from rules.cthulhu.mission.event_cards import branch_of, choices
from rules.cthulhu.model import effects
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.effects import RollKind, Whom
from rules.cthulhu.model.mission import Flier, Mission
from rules.cthulhu.model.orders import Choose
from rules.cthulhu.model.state import Campaign
from rules.cthulhu.model.vocabulary import MAX_INSANITY, Timing
from rules.cthulhu.model.wording import describe_all, stress_and_phobia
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
AIMS: dict[type, Aim] = {
    effects.Stress: Aim.REST,
    effects.Insanity: Aim.REST,
    effects.InsanityRolls: Aim.REST,
    effects.Ambush: Aim.SAFETY,
    effects.Defenders: Aim.SAFETY,
    effects.Experience: Aim.POINTS,
    effects.SoPoints: Aim.POINTS,
    effects.MoveTrack: Aim.POINTS,
}
"""What each kind of effect bears on. The others bear on the job."""
WORTH_A_VOTE = 1.0
"""Two options are a dilemma if each leads by this much at an aim of its own."""
MAX_WORTH_GIVEN_UP = 6.0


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


def _worths(content: Content, mission: Mission, choice: Choose) -> dict[Aim, float]:
    worths: dict[Aim, float] = defaultdict(float)
    for effect in branch_of(mission, choice).effects:
        if isinstance(effect, effects.Personal):
            fliers = [mission.flier(choice.pilot)] if effect.who is Whom.CHOSEN and choice.pilot else mission.crewed
            each = [_personal_worth(content, mission, effect, flier) for flier in fliers] or [0]
            worth = fmean(each) if effect.who is Whom.RANDOM else sum(each)
        else:
            worth = _general_worth(content, mission, effect)
        worths[AIMS.get(type(effect), Aim.JOB)] += worth
    return worths


def card_choices(content: Content, state: Campaign) -> Iterator[Advice]:
    """The best option with its best pilot, and any other that is nearly as good for a different reason."""
    mission = state.current
    worths = {choice: _worths(content, mission, choice) for choice in choices(content, state)}
    totals = {choice: sum(by_aim.values()) for choice, by_aim in worths.items()}
    by_branch: dict[int, Choose] = {}
    for choice in sorted(totals, key=lambda choice: -totals[choice]):
        by_branch.setdefault(choice.branch, choice)
    best, *rivals = by_branch.values()

    def lead(one: Choose, other: Choose) -> tuple[float, Aim]:
        return max((worths[one][aim] - worths[other][aim], aim) for aim in Aim)

    taken = [lead(best, rivals[0])[1] if rivals else max(worths[best], key=worths[best].__getitem__, default=Aim.JOB)]
    yield _advice(mission, best, taken[0])
    for rival in rivals:
        ahead, aim = lead(rival, best)
        if ahead >= WORTH_A_VOTE and aim not in taken and totals[best] - totals[rival] <= MAX_WORTH_GIVEN_UP:
            taken.append(aim)
            yield _advice(mission, rival, aim)


def _advice(mission: Mission, choice: Choose, aim: Aim) -> Advice:
    branch, idea = branch_of(mission, choice), f"{choice.key}.{choice.branch}"
    if choice.pilot is None:
        why = (
            describe_all(branch.effects).removesuffix(".") if branch.effects else "Nothing is gained, and nothing paid"
        )
        return Advice(idea, branch.label, why, [choice], aim=aim)
    pilot = mission.flier(choice.pilot).pilot
    why = f"{describe_all(branch.effects, pilot.name)} He is {stress_and_phobia(pilot)}"
    return Advice(f"{idea}.{choice.pilot}", f"{branch.label}: {pilot.name}", why, [choice], aim=aim)
