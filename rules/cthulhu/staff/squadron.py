"""The staff's advice on choosing the squadron and Replacement Pilots."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from rules.core.decisions import Advice, Aim
from rules.core.prose import counted
from rules.cthulhu.campaign import replacements, squadron
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.orders import Enlist, Muster, Recruit
from rules.cthulhu.model.pilots import rating_of
from rules.cthulhu.model.state import Campaign
from rules.cthulhu.model.vocabulary import Rank


class SquadronPolicy(NamedTuple):
    """One way of weighing a pilot's skill against his stamina."""

    id: str
    title: str
    gain: str
    aim: Aim
    stamina_weight: float


SQUADRON_POLICIES = (
    SquadronPolicy(
        "balanced-air-wing", "An air wing that lasts", "Gives up some skill for those who bear Stress", Aim.REST, 1
    ),
    SquadronPolicy("best-shots", "The best shots", "Skill before all, however soon they are Shaken", Aim.POINTS, 0),
)
SO_WEIGHT = 0.5
"""How much an SO point weighs against a pilot's merits."""
MAX_SHARE_SPENT = 0.25
"""The most to spend on aircraft, as a share of the campaign's SO points."""


def _pilot_merit(content: Content, pilot: str, rank: Rank, chosen: list[str], stamina_weight: float = 1) -> float:
    """How much a pilot would add to those already chosen. Variety in aircraft counts."""
    aircraft, rating = content.aircraft[content.pilots[pilot].aircraft], rating_of(content, pilot, rank)
    alike = sum(content.pilots[other].aircraft == content.pilots[pilot].aircraft for other in chosen)
    if aircraft.support:
        return 0 if alike else 8 + rating.awareness / 2
    skill = rating.air + rating.ground + 1.5 * rating.fast + rating.awareness / 2
    stamina = 5 if aircraft.drone else rating.okay / 2 + rating.cool
    extras = 1.5 * bool(aircraft.stealth) + 3 * aircraft.jamming * (not alike)
    return skill + stamina_weight * stamina + extras + 0.7 * aircraft.payload - alike * (2 if aircraft.drone else 0.2)


def _squadron(content: Content, state: Campaign, policy: SquadronPolicy) -> list[str]:
    table, so = content.lengths[state.length], state.log.so
    cost = partial(squadron.aircraft_cost, content, state)
    chosen: list[str] = []

    def appeal(rank: Rank, pilot: str) -> tuple[bool, float]:
        within_means = sum(map(cost, [*chosen, pilot])) <= MAX_SHARE_SPENT * so
        price = SO_WEIGHT * cost(pilot) / max(table.cost_multiplier, 1)
        return within_means, _pilot_merit(content, pilot, rank, chosen, policy.stamina_weight) - price

    for rank in table.squadron:
        chosen.append(max(squadron.enlistable(content, state, rank, chosen, so), key=partial(appeal, rank)))
    return chosen


def squadrons(content: Content, state: Campaign) -> Iterator[Advice]:
    ranks = content.lengths[state.length].squadron
    for policy in SQUADRON_POLICIES:
        chosen = _squadron(content, state, policy)
        fast = sum(rating_of(content, pilot, rank).fast for pilot, rank in zip(chosen, ranks, strict=True))
        drones = sum(content.aircraft[content.pilots[pilot].aircraft].drone for pilot in chosen)
        so = state.log.so - sum(squadron.aircraft_cost(content, state, pilot) for pilot in chosen)
        why = f"{policy.gain}: {fast} Fast, {counted(drones, 'drone')}, and {so} SO left"
        orders = [Muster(False), *(Enlist(place, pilot) for place, pilot in enumerate(chosen))]
        yield Advice(policy.id, policy.title, why, orders, aim=policy.aim)


def replacement_pilots(content: Content, state: Campaign) -> Iterator[Advice]:
    serving = [pilot.id for pilot in state.serving]
    pilot = max(
        replacements.reserves(content, state)[0], key=lambda one: _pilot_merit(content, one, Rank.AVERAGE, serving)
    )
    card = content.pilots[pilot]
    why = f"The best of the reserves. He flies the {content.aircraft[card.aircraft].name}"
    yield Advice(
        f"recruit.{pilot}", f"Send for {card.call_sign}", why, [Recruit(state.vacancies[0], pilot)], aim=Aim.JOB
    )
