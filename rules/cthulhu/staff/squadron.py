"""The staff's advice on choosing the squadron and Replacement Pilots."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rules.core.decisions import Advice, Aim
from rules.core.prose import counted
from rules.cthulhu.campaign import replacements, squadron
from rules.cthulhu.model.cards import AircraftCard
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.memo import per_content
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
    SquadronPolicy("best-shots", "The best shots", "They hit hardest, but are soon Shaken", Aim.POINTS, 0.5),
    SquadronPolicy(
        "balanced-air-wing", "An air wing that lasts", "They bear more Stress, but hit less often", Aim.REST, 2.5
    ),
)
SO_WEIGHT = 0.5
"""How much an SO point weighs against a pilot's merits."""
MAX_SHARE_SPENT = 0.25
"""The most to spend on aircraft, as a share of the campaign's SO points."""


@per_content
def _own_merit(content: Content, pilot: str, rank: Rank, stamina_weight: float) -> float:
    aircraft, rating = content.aircraft[content.pilots[pilot].aircraft], rating_of(content, pilot, rank)
    if aircraft.support:
        return 8 + rating.awareness / 2
    skill = rating.air + rating.ground + 1.5 * rating.fast + rating.awareness / 2
    stamina = 5 if aircraft.drone else rating.okay / 2 + rating.cool
    return skill + stamina_weight * stamina + 1.5 * bool(aircraft.stealth) + 0.7 * aircraft.payload


def _variety(aircraft: AircraftCard, alike: int) -> float:
    """What an aircraft adds to a squadron that already has this many of its kind."""
    if not alike:
        return 3 * aircraft.jamming
    return -alike * (10 if aircraft.support else 2 if aircraft.drone else 0.2)


def _merits(
    content: Content, pilots: Iterable[str], rank: Rank, chosen: list[str], stamina_weight: float = 1
) -> dict[str, float]:
    """How much each pilot would add to those already chosen."""
    cards = content.pilots
    flown = [cards[other].aircraft for other in chosen]
    variety = {key: _variety(aircraft, flown.count(key)) for key, aircraft in content.aircraft.items()}
    return {
        pilot: _own_merit(content, pilot, rank, stamina_weight) + variety[cards[pilot].aircraft] for pilot in pilots
    }


def _squadron(content: Content, state: Campaign, policy: SquadronPolicy) -> list[str]:
    table, so = content.lengths[state.length], state.log.so
    costs = {pilot: squadron.aircraft_cost(content, state, pilot) for pilot in squadron.pool(content, state)}
    per_so = SO_WEIGHT / max(table.cost_multiplier, 1)
    chosen: list[str] = []
    for rank in table.squadron:
        means = MAX_SHARE_SPENT * so - sum(costs[pilot] for pilot in chosen)
        merits = _merits(content, costs, rank, chosen, policy.stamina_weight)
        appeal = {pilot: (cost <= means, merits[pilot] - per_so * cost) for pilot, cost in costs.items()}
        best_first = sorted(appeal, key=appeal.__getitem__, reverse=True)
        chosen.append(
            next(one for one in best_first if not squadron.enlistment_refusal(content, state, one, rank, chosen, so))
        )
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
    merits = _merits(content, replacements.reserves(content, state)[0], Rank.AVERAGE, serving)
    pilot = max(merits, key=merits.__getitem__)
    card = content.pilots[pilot]
    why = f"The best of the reserves. He flies the {content.aircraft[card.aircraft].name}"
    yield Advice(
        f"recruit.{pilot}", f"Send for {card.call_sign}", why, [Recruit(state.vacancies[0], pilot)], aim=Aim.JOB
    )
