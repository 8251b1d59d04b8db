"""The staff's advice on choosing the squadron and Replacement Pilots."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from rules.core.decisions import Advice, Orders
from rules.cthulhu.campaign import replacements, squadron
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.orders import Enlist, Muster, Recruit
from rules.cthulhu.model.pilots import rating_of
from rules.cthulhu.model.state import Campaign
from rules.cthulhu.model.vocabulary import Rank


class SquadronPolicy(NamedTuple):
    """One way of trading SO points for aircraft."""

    id: str
    title: str
    why: str
    so_weight: float
    """How much an SO point weighs against a pilot's merits."""
    max_share_spent: float
    """The most to spend, as a share of the campaign's SO points."""


SQUADRON_POLICIES = (
    SquadronPolicy(
        "balanced-air-wing",
        "A balanced air wing",
        "Good pilots in a mix of aircraft, with most of the SO kept",
        0.5,
        0.25,
    ),
    SquadronPolicy("better-jets", "Better jets", "Costly aircraft now, with less SO for weapons later", -0.2, 0.6),
    SquadronPolicy(
        "full-war-chest", "A full war chest", "Plain and old aircraft, and every SO point kept for weapons", 1.5, 0
    ),
)


def _pilot_merit(content: Content, pilot: str, rank: Rank, chosen: list[str]) -> float:
    """How much a pilot would add to those already chosen. Variety in aircraft counts."""
    aircraft, rating = content.aircraft[content.pilots[pilot].aircraft], rating_of(content, pilot, rank)
    alike = sum(content.pilots[other].aircraft == content.pilots[pilot].aircraft for other in chosen)
    if aircraft.support:
        return 0 if alike else 8 + rating.awareness / 2
    skill = rating.air + rating.ground + 1.5 * rating.fast + rating.awareness / 2
    stamina = 5 if aircraft.drone else rating.okay / 2 + rating.cool
    extras = 1.5 * bool(aircraft.stealth) + 3 * aircraft.jamming * (not alike)
    return skill + stamina + extras + 0.7 * aircraft.payload - alike * (2 if aircraft.drone else 0.2)


def _squadron(content: Content, state: Campaign, policy: SquadronPolicy) -> Orders:
    table, so = content.lengths[state.length], state.log.so
    cost = partial(squadron.aircraft_cost, content, state)
    chosen: list[str] = []

    def appeal(rank: Rank, pilot: str) -> tuple[bool, float]:
        within_means = sum(map(cost, [*chosen, pilot])) <= policy.max_share_spent * so
        price = policy.so_weight * cost(pilot) / max(table.cost_multiplier, 1)
        return within_means, _pilot_merit(content, pilot, rank, chosen) - price

    for rank in table.squadron:
        chosen.append(max(squadron.enlistable(content, state, rank, chosen, so), key=partial(appeal, rank)))
    return [Muster(False), *(Enlist(place, pilot) for place, pilot in enumerate(chosen))]


def squadrons(content: Content, state: Campaign) -> Iterator[Advice]:
    for policy in SQUADRON_POLICIES:
        yield Advice(policy.id, policy.title, policy.why, _squadron(content, state, policy))
    yield Advice("let-dice-choose", "Let the dice choose", "Whoever comes, and extra SO for the risk", [Muster(True)])


def replacement_pilots(content: Content, state: Campaign) -> Iterator[Advice]:
    serving = [pilot.id for pilot in state.serving]
    pool = sorted(
        replacements.reserves(content, state)[0], key=lambda one: -_pilot_merit(content, one, Rank.AVERAGE, serving)
    )
    for pilot in pool:
        card = content.pilots[pilot]
        why = f"Flies the {content.aircraft[card.aircraft].name}"
        yield Advice(f"recruit.{pilot}", f"Send for {card.call_sign}", why, [Recruit(state.vacancies[0], pilot)])
