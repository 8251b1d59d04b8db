"""The staff's advice on an Event's options."""

from collections import defaultdict
from collections.abc import Iterator
from typing import assert_never

from rules.core.copying import changed
from rules.core.decisions import Advice, Aim
from rules.core.rolls import chance
from rules.cthulhu.mission.event_cards import branch_of, choices
from rules.cthulhu.mission.preflight import is_support
from rules.cthulhu.model import effects
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.effects import RollKind, Whom
from rules.cthulhu.model.mission import Flier, Mission
from rules.cthulhu.model.orders import Choose
from rules.cthulhu.model.state import Campaign
from rules.cthulhu.model.vocabulary import MAX_INSANITY, Timing
from rules.cthulhu.model.wording import describe_all, stress_and_phobia
from rules.cthulhu.staff import valuation
from rules.cthulhu.staff.flights import likely_wear
from rules.cthulhu.staff.matchups import forecast_of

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
    effects.Defenders: Aim.SAFETY,
    effects.Experience: Aim.POINTS,
    effects.SoPoints: Aim.POINTS,
    effects.MoveTrack: Aim.POINTS,
}
"""What each kind of effect bears on. The others bear on the job."""
WORTH_A_VOTE = {Aim.JOB: 3.0, Aim.SAFETY: 1.5, Aim.POINTS: 2.0, Aim.REST: 0.7}
"""Two options are a dilemma if each leads by this much at an aim of its own."""
MAX_WORTH_GIVEN_UP = 6.0
WEAR_COST = 3.0
"""The cost of a point of `likely_wear`, if another day follows."""
AMPLE_TURNS = 4
"""A flight seldom has a use for more turns than these."""


def _strike_worth(content: Content, mission: Mission, without: Flier | None = None, toughness: int = 0) -> float:
    """What the strike is likely to earn without one aircraft, or against a Target that takes `toughness` more hits."""
    if toughness and not mission.target.objective:
        mission = changed(mission, hits_needed=max(1, mission.hits_needed + toughness))
    flight = [(flier.pilot, flier.load) for flier in mission.flying if flier is not without]
    forecast = forecast_of(content, mission, flight)
    return (forecast.points + forecast.chance * (0.5 + mission.target.overlord)) * valuation.VICTORY_POINT


def _turns_worth(turns: int) -> float:
    return 4 * min(turns, AMPLE_TURNS) + 0.4 * max(0, turns - AMPLE_TURNS)


def _ambush_worths(content: Content, mission: Mission, effect: effects.Ambush) -> Iterator[tuple[Aim, float]]:
    """Its costs, if any aircraft is as likely to be hit. It takes a third number, or earlier damage, to down one."""
    stressed, damaged, destroyed = [*(chance(number, 0) for number in sorted(effect.numbers)), 0.0, 0.0][:3]
    stress = (stressed - damaged) * content.combat.hit_stress + damaged * content.combat.damage_stress
    for flier in mission.flying:
        share, pilot = effect.count / len(mission.flying), flier.pilot
        loss = valuation.DRONE_LOSS if pilot.drone else valuation.PILOT_LOSS
        yield Aim.SAFETY, -share * loss * (damaged if flier.damaged else destroyed)
        yield Aim.REST, -share * stress * valuation.stress_cost(mission, pilot, 1, 0)
        if mission.leg is not Timing.HOME_BOUND:
            yield Aim.JOB, -share * damaged * valuation.load_worth(content, mission, flier)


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
        case effects.Abort() if is_support(content, pilot):
            return fighting * (_strike_worth(content, mission, without=flier) - _strike_worth(content, mission))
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
            return _turns_worth(mission.turns + effect.value) - _turns_worth(mission.turns)
        case effects.InsanityRolls():
            return -1.5 * effect.value
        case effects.Defenders():
            return -3 * effect.value
        case effects.Toughness():
            return _strike_worth(content, mission, toughness=effect.value) - _strike_worth(content, mission)
        case effects.SoPoints():
            return 0.8 * effect.value * (mission.day < mission.days)
        case effects.MoveTrack():
            return effect.value * (mission.day < mission.days)
        case effects.Ambush():
            return sum(worth for _, worth in _ambush_worths(content, mission, effect))
        case _:
            assert_never(effect)


def _effect_worths(
    content: Content, mission: Mission, effect: effects.Effect, chosen: str | None
) -> Iterator[tuple[Aim, float]]:
    aim = AIMS.get(type(effect), Aim.JOB)
    if isinstance(effect, effects.Ambush):
        yield from _ambush_worths(content, mission, effect)
    elif isinstance(effect, effects.Personal):
        fliers = [mission.flier(chosen)] if effect.who is Whom.CHOSEN and chosen else mission.crewed
        for flier in fliers:
            share = 1 / len(fliers) if effect.who is Whom.RANDOM else 1
            yield aim, share * _personal_worth(content, mission, effect, flier)
            if isinstance(effect, effects.Abort) and mission.leg is not Timing.HOME_BOUND:
                # He still takes the mission's own Stress, and is spared only what happens over the Target.
                spared = max(0, likely_wear(mission, flier.pilot)) / 2
                yield Aim.REST, share * WEAR_COST * spared * (mission.day < mission.days)
    else:
        yield aim, _general_worth(content, mission, effect)


def _worths(content: Content, mission: Mission, choice: Choose) -> dict[Aim, float]:
    worths: dict[Aim, float] = defaultdict(float)
    for effect in branch_of(mission, choice).effects:
        for aim, worth in _effect_worths(content, mission, effect, choice.pilot):
            worths[aim] += worth
    return worths


def card_choices(content: Content, state: Campaign) -> Iterator[Advice]:
    """The best option with its best pilot, and any other that gains at one aim and pays at another."""
    mission = state.current
    worths = {choice: _worths(content, mission, choice) for choice in choices(content, state)}
    totals = {choice: sum(by_aim.values()) for choice, by_aim in worths.items()}
    by_branch: dict[int, Choose] = {}
    for choice in sorted(totals, key=lambda choice: -totals[choice]):
        by_branch.setdefault(choice.branch, choice)
    best, *rivals = by_branch.values()

    def lead(one: Choose, other: Choose) -> tuple[float, Aim]:
        """The aim at which it leads most, and by how many times what is worth a vote."""
        return max(((worths[one][aim] - worths[other][aim]) / WORTH_A_VOTE[aim], aim) for aim in Aim)

    taken = [lead(best, rivals[0])[1] if rivals else max(worths[best], key=worths[best].__getitem__, default=Aim.JOB)]
    yield _advice(mission, best, taken[0])
    for rival in rivals:
        ahead, aim = lead(rival, best)
        is_a_trade = min(ahead, lead(best, rival)[0]) >= 1
        if is_a_trade and aim not in taken and totals[best] - totals[rival] <= MAX_WORTH_GIVEN_UP:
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
