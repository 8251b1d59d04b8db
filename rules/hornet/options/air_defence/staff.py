"""The altitudes that the staff would fly, and how it would send the helicopter."""

from collections.abc import Iterator, Sequence
from functools import partial

from rules.core.decisions import Advice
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
CAUTIONS = (
    (
        1.0,
        "fly-best-altitudes",
        "Fly the best altitudes",
        "Weighs each Section's aim against the defences that can reach it.",
    ),
    (
        8.0,
        "fly-safest-altitudes",
        "Fly the safest altitudes",
        "Out of reach of as much as possible, at some cost in aim.",
    ),
    (0.1, "fly-for-accuracy", "Fly for accuracy", "The best altitude to hit from, whatever can reach it."),
)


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
        section[0].number: {profile: _stakes(content, mission, section, profile) for profile in profiles_for(section)}
        for section in sections_over_the_ground(mission)
    }
    seen = []
    for caution, idea, title, why in CAUTIONS:
        orders = []
        for lead, profiles in weighed.items():
            worth = {profile: gain - caution * loss for profile, (gain, loss) in profiles.items()}
            orders.append(FlyAt(lead, max(worth, key=worth.__getitem__)))
        if orders not in seen:
            seen.append(orders)
            yield Advice(idea, title, why, orders, minor=True)


def helicopters(content: BaseContent, mission: Mission) -> Iterator[Advice]:
    downed = awaiting_rescue(mission)
    best = [max(Approach, key=partial(chance_of_rescue, content, mission, hornet)) for hornet in downed]
    orders = [SendHelicopter(hornet.number, approach) for hornet, approach in zip(downed, best, strict=True)]
    yield Advice(
        "best-chance-of-pickup",
        "The best chance of a pickup",
        "Weighs the search against the defences that still stand.",
        orders,
    )
    for approach, idea, title, why in (
        (Approach.LOW, "go-in-low", "Go in Low", "The quickest search, in full view of the defences."),
        (Approach.VERY_LOW, "go-in-very-low", "Go in Very Low", "A slower search, under most of the missiles."),
    ):
        yield Advice(idea, title, why, [SendHelicopter(hornet.number, approach) for hornet in downed])
