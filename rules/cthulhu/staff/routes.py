"""The staff's moves: toward whatever each aircraft's weapons are for, by the safest way."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from rules.core.decisions import Advice, Orders
from rules.cthulhu import minds, movement, phobias, shots
from rules.cthulhu.areas import RANGE, TO_CENTER, Area
from rules.cthulhu.cards import WeaponCard
from rules.cthulhu.content import Content
from rules.cthulhu.enemy_attacks import VICTIMLESS
from rules.cthulhu.mission import Flier, Mission
from rules.cthulhu.orders import Enter, Move, Withdraw
from rules.cthulhu.questions.attack import beyond_hope
from rules.cthulhu.staff import stakes
from rules.cthulhu.state import Campaign
from rules.cthulhu.terms import Altitude, Phobia, Role, Side

Place = tuple[Area, Altitude]

ALREADY_PROVOKED = 0.3
"""An enemy attacks once however many are in its reach, so the second aircraft there adds little."""


class Approach(NamedTuple):
    title: str
    why: str
    haste: float
    """The pull of the Target while there are still turns to spare."""
    leaving: bool = False


PRESS_IN = Approach("Press in", "Everyone with something to fire at closes to range now", 1)
STAND_OFF = Approach("Hang back", "Keeps out of harm's way for as long as the turns allow", 0)
BREAK_OFF = Approach("Break off", "Everyone makes for open sky, and the Target is left as it is", 0, leaving=True)


@dataclass(slots=True)
class Chart:
    """The dangers of each place, as aircraft are sent to them."""

    content: Content
    mission: Mission
    menaces: list[float]
    taken: list[Area] = field(default_factory=list)
    _threats: dict[Place, list[int]] = field(default_factory=dict)

    @classmethod
    def of(cls, content: Content, mission: Mission) -> "Chart":
        return cls(content, mission, [stakes.menace(enemy.card) for enemy in mission.enemies])

    def threats(self, place: Place) -> list[int]:
        """The enemies that could attack there next turn, as places in the mission's list."""
        if place not in self._threats:
            ranges = RANGE[place[0]]
            self._threats[place] = [
                at
                for at, enemy in enumerate(self.mission.enemies)
                if ranges[enemy.area] <= (card := enemy.card).range + card.speed * (card.side is Side.BANDIT)
                and place[1] in card.altitudes
                and card.power not in VICTIMLESS
            ]
        return self._threats[place]

    def danger(self, flier: Flier, place: Place) -> float:
        mission, pilot = self.mission, flier.pilot
        danger = sum([self.menaces[at] for at in self.threats(place)]) * (2 if flier.damaged else 1)
        if mission.target.insanity and not pilot.drone and minds.exposes(mission, *place):
            danger += stakes.NEXT_LEVEL[pilot.insanity] * mission.target.insanity.number / 10
        if pilot.insanity >= 2:
            danger += phobias.dreaded_altitude(pilot) is place[1]
            danger += 2 * (pilot.phobia is Phobia.MONOPHOBIA and place[0] not in self.taken)
        return danger

    def send(self, place: Place) -> None:
        self.taken.append(place[0])
        for at in self.threats(place):
            self.menaces[at] = ALREADY_PROVOKED * stakes.menace(self.mission.enemies[at].card)


class Errand(NamedTuple):
    """Something that a flier's weapon wants to be in reach of."""

    areas: list[Area]
    weapon: WeaponCard
    reach: int
    worth: float
    vital: bool
    """It counts toward the Target, so it is worth nothing if he cannot get there in time."""


def _errands(content: Content, mission: Mission, flier: Flier) -> list[Errand]:
    errands = []
    farthest, hit = phobias.forbidden_range(content, flier.pilot) - 1, stakes.hit_worth(content, mission)
    for key, count in flier.load.items():
        weapon = content.weapons[key]
        reach = min(weapon.range, farthest)
        if hits := min(stakes.punch(mission, weapon) * count, mission.hits_wanted):
            errands.append(Errand([Area.CENTER], weapon, reach, hits * hit, vital=True))
        if weapon.role is Role.GROUND and not reach and not mission.target.objective:
            continue
        foes = [enemy for enemy in mission.enemies if shots.suits(mission, weapon, enemy)]
        if objectives := [enemy.area for enemy in foes if enemy.card.side is mission.target.objective]:
            errands.append(Errand(objectives, weapon, reach, min(count, 3) * hit / 2, vital=True))
        elif foes:
            errands.append(Errand([enemy.area for enemy in foes], weapon, reach, min(count, 3), vital=False))
    return errands


def _pull(mission: Mission, errands: list[Errand], place: Place, haste: float) -> float:
    ranges, moves_left = RANGE[place[0]], mission.turns - mission.turn - 1
    pull = 0.0
    for areas, weapon, reach, worth, vital in errands:
        short = max(0, min([ranges[area] for area in areas]) - reach) or (place[1] not in weapon.altitudes)
        if not vital:
            pull += worth / (1 + 2 * short)
        elif short <= moves_left:
            pull += (worth + 4) * (3 + haste * (2 - short - bool(short)))
    return pull


def _moves(content: Content, mission: Mission, approach: Approach) -> Orders:
    chart = Chart.of(content, mission)
    errands = {
        flier.pilot.id: [] if approach.leaving else _errands(content, mission, flier) for flier in mission.flying
    }
    orders = []
    for flier in sorted(mission.flying, key=lambda one: -sum([errand.worth for errand in errands[one.pilot.id]])):
        his = errands[flier.pilot.id]
        outward = 0 if his else 0.6 if approach.leaving else 0.1
        scored = [
            (
                _pull(mission, his, place, approach.haste) - chart.danger(flier, place) + outward * TO_CENTER[place[0]],
                place,
            )
            for place in movement.places(flier)
            if movement.move_refusal(mission, flier, *place) is None
        ]
        _, place = max(scored, key=lambda pair: pair[0])
        chart.send(place)
        orders.append(Move(flier.pilot.id, *place))
    return orders


def moves(content: Content, state: Campaign) -> Iterator[Advice]:
    mission = state.current
    approaches = [PRESS_IN, STAND_OFF, BREAK_OFF] if worth_staying(content, mission) else [BREAK_OFF, PRESS_IN]
    for approach in approaches:
        yield Advice(approach.title, approach.why, _moves(content, mission, approach))


def worth_staying(content: Content, mission: Mission) -> bool:
    """For the Target while there is a fair chance of it, and for Overkill only if it is all but certain."""
    if mission.target.objective:
        return not beyond_hope(content, mission)
    if mission.destroyed:
        on_the_spot = [flier for flier in mission.flying if flier.area is Area.CENTER]
        return 0 < 1.5 * mission.hits_wanted <= sum(stakes.punch_of(content, mission, one.load) for one in on_the_spot)
    punch = sum([stakes.punch_of(content, mission, flier.load) for flier in mission.flying])
    return punch >= 0.5 * (mission.hits_needed - mission.hits)


def withdrawals(content: Content, state: Campaign) -> Iterator[Advice]:
    ideas = [
        Advice("Go home", "Nothing left here is worth another turn under fire", [Withdraw(True)]),
        Advice("Fight on", "There are still hits to be had", [Withdraw(False)], minor=True),
    ]
    return iter(ideas[::-1] if worth_staying(content, state.current) else ideas)


def enter_at(mission: Mission, altitude: Altitude) -> Orders:
    willing = (flier for flier in mission.flying if not phobias.altitude_refusal(flier.pilot, altitude))
    return [Enter(flier.pilot.id, altitude) for flier in willing]


def entries(content: Content, state: Campaign) -> Iterator[Advice]:
    mission = state.current
    chart = Chart.of(content, mission)
    orders = []
    for flier in mission.flying:
        errands = _errands(content, mission, flier)
        places = [(flier.area, one) for one in Altitude if not phobias.altitude_refusal(flier.pilot, one)]
        scores = [_pull(mission, errands, place, 1) - chart.danger(flier, place) for place in places]
        orders.append(Enter(flier.pilot.id, places[scores.index(max(scores))][1]))
    yield Advice("As the weapons need", "Out of the Sites' reach, where each pilot's weapons allow it", orders)
    yield Advice("All High", "Above the guns, where most missiles can be fired", enter_at(mission, Altitude.HIGH))
    yield Advice("All Low", "Under the long-range Sites", enter_at(mission, Altitude.LOW))
