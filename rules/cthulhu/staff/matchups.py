"""What a whole mission is likely to bring, judged before launch. The formulas are fitted to staff-flown missions."""

from collections.abc import Sequence
from math import exp, log
from typing import NamedTuple

from rules.cthulhu.mission import arming
from rules.cthulhu.mission.preflight import is_support
from rules.cthulhu.mission.shots import average_hits_of_load
from rules.cthulhu.mission.weapon_charts import Traits, chart_of_target
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.memo import per_content
from rules.cthulhu.model.mission import Load, Mission
from rules.cthulhu.model.pilots import Pilot
from rules.cthulhu.model.vocabulary import Role, Side, Status
from rules.cthulhu.staff.flights import USUAL_MARGIN, likely_wear
from rules.cthulhu.staff.loadouts import expected_bandits, expected_sites, share_for_bandits

MARGINS = (1.15, USUAL_MARGIN, 1.8, 2.3)
"""The bomb loads that the staff chooses among, as multiples of the hits needed."""
HITS_PER_SKILL = 0.19
"""The share that a point of ground skill adds to a pilot's hits."""
NUCLEAR_CHANCE = 0.95
OVERKILL_TAKEN = 0.9
"""The flight sometimes goes home with Overkill in reach."""
EXTRA_HITS = 1.5
"""The last bomb overshoots the load that is wanted, and the best bombers carry most."""
FILLED = 0.8
"""The share of its room for missiles that a flight fills: some aircraft take none, and counters run out."""
WEAR_IN_POINTS = 0.2
"""What a point of wear costs the days that follow."""
CLEAR_CHANCE, CLEAR_POINTS = 0.04, 0.25
CLEAR_WEAR, CLEAR_WEAR_SHARE = 0.2, 0.05
"""Leads that the formulas can be trusted on. One in wear must be this much, and this share besides."""


class Forecast(NamedTuple):
    chance: float
    """Of destroying the Target."""
    points: float
    wear: float
    unanswered: float = 0
    """The Bandits that the flight has too few missiles to keep off."""

    def worth(self, mission: Mission) -> float:
        """In Victory Points, counting the cost to the days that follow."""
        return self.points - WEAR_IN_POINTS * self.wear * (mission.day < mission.days)

    def earns_more(self, other: "Forecast") -> bool:
        return self.chance - other.chance >= CLEAR_CHANCE or self.points - other.points >= CLEAR_POINTS

    def wears_less(self, other: "Forecast") -> bool:
        return other.wear - self.wear >= CLEAR_WEAR + CLEAR_WEAR_SHARE * other.wear

    def trades_with(self, other: "Forecast") -> bool:
        """Whether one clearly earns more, and the other clearly wears less."""
        bolder, gentler = (self, other) if self.wear > other.wear else (other, self)
        return bolder.earns_more(gentler) and gentler.wears_less(bolder)


def skill_factor(pilot: Pilot) -> float:
    """His hits, as a multiple of those that his weapons average."""
    rating = pilot.rating
    return 1 + HITS_PER_SKILL * (rating.ground if pilot.status is Status.OKAY else rating.shaken_ground)


def _odds(score: float) -> float:
    return 1 / (1 + exp(-score))


class Matchup(NamedTuple):
    """A crew against a Target's defenders, whatever it is armed with."""

    content: Content
    mission: Mission
    fighters: list[Pilot]
    bandits: float
    edge: float
    """What the crew and the Sites add to the log of the odds of success."""
    wear: float
    """If every Bandit is kept off."""

    @classmethod
    def of(cls, content: Content, mission: Mission, crew: Sequence[Pilot]) -> "Matchup":
        fighters, fast, room_for_stress, likely = [], 0, 0, 0.0
        for pilot in crew:
            likely += likely_wear(mission, pilot)
            if not is_support(content, pilot):
                fighters.append(pilot)
                fast += pilot.rating.fast
                if not pilot.drone and pilot.stress < pilot.rating.okay:
                    room_for_stress += pilot.rating.okay - pilot.stress
        supported = len(crew) > len(fighters)
        bandits, sites = expected_bandits(mission), expected_sites(mission)
        if mission.target.objective:
            edge = 0.73 * fast + 1.5 * supported + 0.11 * room_for_stress - 0.6 * sites - 0.54 * bandits - 1.8
        else:
            edge = 0.19 * fast + 0.44 * supported + 0.066 * room_for_stress - 0.48 * sites - 0.58
        usual = max(0, likely)
        wear = usual * (0.4 + 0.025 * min(usual, 9)) + 0.1 * sites + 0.3 * (len(fighters) - fast) - 0.15
        return cls(content, mission, fighters, bandits, edge, max(wear, 0))

    def forecast(self, punch: float, air_missiles: float, nuclear: bool = False) -> Forecast:
        """`punch` is the hits that the bombs average in these pilots' hands, or the counters for the Objectives."""
        mission, target = self.mission, self.mission.target
        unanswered = self.bandits * exp(-air_missiles / (2 * self.bandits + 1))
        chance = NUCLEAR_CHANCE if nuclear else self._chance_of(mission.hits_needed, punch, unanswered)
        points = chance * target.points
        if target.overkill:
            overkill = chance if nuclear else OVERKILL_TAKEN * self._chance_of(mission.hits_wanted, punch, unanswered)
            points += overkill * self.content.scoring.overkill
        lost_with_pilots = 0.04 + unanswered * (0.03 + 0.008 * unanswered + 0.035 * self.wear)
        return Forecast(chance, points - lost_with_pilots, self.wear + 0.48 * unanswered, unanswered)

    def _chance_of(self, wanted: int, punch: float, unanswered: float) -> float:
        surplus = log(punch / (wanted or 1) + 0.1)
        if self.mission.target.objective:
            return _odds(self.edge + 3 * surplus)
        # Many rolls even out, so the same surplus is surer against a large Target.
        return _odds(self.edge - 0.49 * unanswered + 2.29 * wanted**0.3 * surplus)

    def best_margin(self, campaign: str, budget: int) -> tuple[float, Forecast]:
        """The best of `MARGINS` and its forecast, judged from Weight Points without arming anyone."""
        content, mission, fighters = self.content, self.mission, self.fighters
        capacity, tanker_cost = 0, content.costs.tanker
        for pilot in fighters:
            payload = arming.payload(content, mission, pilot, False)
            if tanker_cost <= budget:
                refuelled = arming.payload(content, mission, pilot, True)
                if refuelled - payload > tanker_cost:
                    payload, budget = refuelled, budget - tanker_cost
            capacity += payload
        for_bandits = share_for_bandits(mission)
        if mission.target.objective or not fighters:
            for_objectives = for_bandits if mission.target.objective is Side.BANDIT else 1 - for_bandits
            return USUAL_MARGIN, self.forecast(FILLED * for_objectives * capacity, FILLED * for_bandits * capacity)
        free, special = hits_per_weight(content, mission, campaign)
        skill = sum([skill_factor(pilot) for pilot in fighters]) / len(fighters)
        room = max(0, capacity - len(fighters))
        affordable = min(budget / max(content.costs.special_weapon, 1), room)

        def loaded_for(margin: float) -> tuple[float, Forecast]:
            wanted = margin * mission.hits_needed
            bought = min(wanted / special, affordable)
            plain = min((wanted - bought * special) / free, room - bought)
            hits = bought * special + plain * free
            return margin, self.forecast(hits * skill + EXTRA_HITS, FILLED * for_bandits * (capacity - bought - plain))

        return max(map(loaded_for, MARGINS), key=lambda choice: choice[1].worth(mission))


def forecast_of(content: Content, mission: Mission, flight: Sequence[tuple[Pilot, Load]]) -> Forecast:
    """For pilots who are armed."""
    counters = [(content.weapons[key], count) for _, load in flight for key, count in load.items()]
    air_missiles = sum([count for weapon, count in counters if weapon.role is Role.AIR])
    punch: float
    if mission.target.objective is Side.BANDIT:
        punch = air_missiles
    elif mission.target.objective:
        punch = sum([count for weapon, count in counters if weapon.role is Role.GROUND])
    else:
        punch = sum([average_hits_of_load(content, mission, load) * skill_factor(pilot) for pilot, load in flight])
    matchup = Matchup.of(content, mission, [pilot for pilot, _ in flight])
    return matchup.forecast(punch, air_missiles, nuclear=any(weapon.nuclear for weapon, _ in counters))


def hits_per_weight(content: Content, mission: Mission, campaign: str) -> tuple[float, float]:
    """The average hits from a Weight Point of the best free weapon, and of the best at any price."""
    return _hits_per_weight(content, campaign, mission.year, mission.target.traits)


@per_content
def _hits_per_weight(content: Content, campaign: str, year: int, traits: Traits) -> tuple[float, float]:
    free = best = 0.1
    for key, line in chart_of_target(content, year, traits).items():
        if weight := content.weapons[key].weight:
            best = max(best, line.average_hits / weight)
            if not arming.price(content, campaign, key):
                free = max(free, line.average_hits / weight)
    return free, best
