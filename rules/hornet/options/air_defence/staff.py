"""The altitudes that the staff would fly, and how it would send the helicopter."""

from collections.abc import Iterator, Sequence
from functools import partial

from rules.core.decisions import Advice, Aim
from rules.core.prose import listed, percent
from rules.hornet.mission.ground_attack import aims_in_reach, expected_hits
from rules.hornet.model.aircraft import Hornet
from rules.hornet.model.areas import RANGE, Area
from rules.hornet.model.content import BaseContent
from rules.hornet.model.mission import Mission
from rules.hornet.model.outcomes import worst_of
from rules.hornet.model.vocabulary import Store
from rules.hornet.options.air_defence.bombing import Profile
from rules.hornet.options.air_defence.decisions import profiles_for
from rules.hornet.options.air_defence.orders import FlyAt, SendHelicopter
from rules.hornet.options.air_defence.phases import sections_over_the_ground
from rules.hornet.options.air_defence.rescue import awaiting_rescue
from rules.hornet.options.air_defence.risks import chance_of_rescue, flown_at, risk
from rules.hornet.options.air_defence.tables import Approach
from rules.hornet.staff import stakes
from rules.hornet.staff.targeting import firepower

HARM_HIT = 0.5
"""In Mission Points."""
WARY = 8.0
"""How heavily the safest altitudes weigh danger against aim."""
MIN_SAVING = 0.5
"""The Mission Points of harm that the safest altitudes must avoid, to be worth proposing."""
MAX_COST = 3.5


def _stakes(content: BaseContent, mission: Mission, section: Sequence[Hornet], profile: Profile) -> tuple[float, float]:
    """What the Section would gain by its attacks and lose to the defences, in Mission Points."""
    flown = flown_at(mission, section, profile)
    # The Sections over the ground share the hits that are still wanted.
    share = 1.5 * (mission.hits_needed - mission.hits) / len(mission.strikers)
    gain = loss = 0.0
    for hornet in section:
        danger = risk(content, flown, hornet)
        power = firepower(content, flown, hornet)
        hits = power[RANGE[hornet.area][Area.TARGET]] * (1 - sum(worst_of(danger.before_release)))
        gain += stakes.hit_worth(mission) * (min(hits, share) + 0.3 * max(0.0, hits - share))
        aims = aims_in_reach(content, flown, hornet, Store.HARM)
        harm_hits = max((expected_hits(content, flown, hornet, Store.HARM, aim) for aim in aims), default=0)
        gain += HARM_HIT * hornet.count(Store.HARM) * harm_hits
        loss += stakes.harm(content, danger.overall, hornet.damaged)
        if hornet.area is not Area.TARGET:
            # A Hornet that is hit on the way in takes its bombs with it.
            loss += 0.5 * danger.overall.hit * power[0] * stakes.hit_worth(mission)
    return gain, loss


def altitudes(content: BaseContent, mission: Mission) -> Iterator[Advice]:
    weighed = {
        section[0].number: {
            profile: _stakes(content, mission, section, profile) for profile in profiles_for(mission, section)
        }
        for section in sections_over_the_ground(mission)
    }

    def choose(caution: float) -> list[FlyAt]:
        return [
            FlyAt(lead, max(profiles, key=lambda profile: profiles[profile][0] - caution * profiles[profile][1]))
            for lead, profiles in weighed.items()
        ]

    best = choose(1)
    why = "Each Section flies where its aim is worth the defences that can reach it."
    yield (idea := Advice("fly-best-altitudes", "Fly for the aim", why, best, minor=True, aim=Aim.JOB))
    safest = choose(WARY)
    changes = [
        (weighed[usual.hornet][usual.profile], weighed[usual.hornet][wary.profile])
        for usual, wary in zip(best, safest, strict=True)
    ]
    forgone = sum(usual[0] - wary[0] for usual, wary in changes)
    saved = sum(usual[1] - wary[1] for usual, wary in changes)
    if saved >= MIN_SAVING and forgone - saved <= MAX_COST:
        hits, harm = f"about {forgone / stakes.hit_worth(mission):.1f} hits", f"about {saved:.1f} points"
        yield idea._replace(why=f"The best altitudes to hit from: {hits} more, for {harm} more in damage and losses.")
        why = f"Out of reach of as much as possible: saves {harm} in damage and losses, for {hits} fewer."
        yield Advice("fly-safest-altitudes", "Fly the safest altitudes", why, safest, minor=True, aim=Aim.SAFETY)


def helicopters(content: BaseContent, mission: Mission) -> Iterator[Advice]:
    """Only the pickup counts, so there is one sensible answer."""
    downed = awaiting_rescue(mission)
    best = [(hornet, max(Approach, key=partial(chance_of_rescue, content, mission, hornet))) for hornet in downed]
    orders = [SendHelicopter(hornet.number, approach) for hornet, approach in best]
    chances = listed(
        f"{percent(chance_of_rescue(content, mission, hornet, approach))} for {hornet.name}"
        for hornet, approach in best
    )
    why = f"Against the defences that still stand, it is {chances}."
    yield Advice("best-chance-of-pickup", "The best chance of a pickup", why, orders, aim=Aim.SAFETY)
