"""The staff's advice in the Fast and Slow steps: the Target now, or its defenders first."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from rules.core.decisions import Advice, Aim, Orders
from rules.core.prose import counted, percent
from rules.cthulhu.decisions.salvo import Shooter
from rules.cthulhu.mission import shots
from rules.cthulhu.mission.attacks import STEPS, salvos
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.mission import Enemy, Flier, Load, Mission
from rules.cthulhu.model.state import Campaign
from rules.cthulhu.model.vocabulary import Occasion, Role
from rules.cthulhu.staff import forecast, routes, targeting, valuation
from rules.cthulhu.staff.forecast import HitChances, Prospect
from rules.cthulhu.staff.phrases import named

WORTH_A_VOTE_CHANCE = 0.15
WORTH_A_VOTE_FIRE = 2.0
"""Two volleys are a dilemma if one is this much surer of the job, and the other this much safer."""
MAX_CHANCE_GIVEN_UP = 0.5


@dataclass(slots=True)
class Volley:
    """One step's attack orders, and what they should do."""

    content: Content
    mission: Mission
    occasion: Occasion
    orders: Orders
    rolls: list[Sequence[float]] = field(default_factory=list)
    """The chances of each roll at the Target."""
    survival: dict[int, float] = field(default_factory=dict)
    """Of each enemy that is fired at, by its number."""
    loads: dict[str, Load] = field(default_factory=dict)
    """What each pilot has left."""
    diverted: list[Flier] = field(default_factory=list)
    """Those who fire only at defenders, although they have a counter that could score."""

    def __post_init__(self) -> None:
        content, mission = self.content, self.mission
        self.loads = {flier.pilot.id: dict(flier.load) for flier in mission.flying}
        scoring = forecast.scoring_foes(mission) if mission.hits_wanted else []
        for pilot, salvo in salvos(self.orders).items():
            flier = mission.flier(pilot)
            for number, key, count in salvo:
                chances = shots.hit_chances(content, mission, flier, key, foe := mission.foe(number), self.occasion)
                if foe is None:
                    self.rolls += [chances] * count
                else:
                    self.survival[number] = self.survival.get(number, 1) * (1 - chances[0]) ** count
                if content.weapons[key].role is not Role.CANNON:
                    self.loads[pilot][key] -= count
            if not any(mission.foe(shot.foe) in scoring for shot in salvo):
                shooter = Shooter(content, mission, flier, self.occasion)
                if any(key in flier.load for foe in scoring for key in shooter.usable(foe)):
                    self.diverted.append(flier)

    @property
    def marks(self) -> list[Enemy]:
        return [self.mission.enemy(number) for number in self.survival]

    def hits_now(self) -> HitChances:
        chances = HitChances.none_yet(forecast.hits_to_go(self.mission))
        kills = [
            [1 - self.survival[one.number]] for one in self.marks if one.card.side is self.mission.target.objective
        ]
        for roll in (*self.rolls, *kills):
            chances = chances.after(roll)
        return chances

    def job_chance(self) -> float:
        """The chance of destroying the Target, now or in the turns that are left."""
        content, mission = self.content, self.mission
        turns, next_places = mission.turns - mission.turn, routes.pressing_on(content, mission)
        prospects = []
        for flier in mission.flying:
            load = self.loads[flier.pilot.id]
            if self.occasion is Occasion.FAST and not flier.fast:
                prospects.append(Prospect(flier, (flier.area, flier.altitude), load, turns + 1))
            else:
                prospects.append(Prospect(flier, next_places[flier.pilot.id], load, turns))
        return forecast.later_hits(content, mission, self.hits_now(), prospects, self.fire_faced()).enough

    def fire_faced(self) -> float:
        """The cost of the attacks still to come in this turn, and in the next if the job is not finished."""
        mission = self.mission
        places = forecast.places_of(mission)

        def cost(after_moving: bool) -> float:
            attackers = forecast.attackers(mission, places, after_moving)
            return sum(valuation.average_attack_cost(one.card) * self.survival.get(one.number, 1) for one in attackers)

        this_turn = cost(after_moving=False) if self.occasion is Occasion.FAST else 0
        another_turn = (1 - self.hits_now().enough) * (mission.turn < mission.turns)
        return this_turn + another_turn * cost(after_moving=True)

    def advice(self, idea: str, aim: Aim) -> Advice:
        mission, marks = self.mission, self.marks
        if not self.orders:
            why = "No shot from here is worth its weapon"
            return Advice("hold-fire", "Hold fire", why, (), minor=True, aim=aim)
        if self.rolls:
            title = f"Hit {mission.target.name}" + (f", and {counted(len(marks), 'defender')}" if marks else "")
        else:
            title = f"Fire on {named(marks)}"
        return Advice(idea, title, ". ".join(self._reasons()), self.orders, aim=aim)

    def _reasons(self) -> Iterator[str]:
        mission = self.mission
        if self.rolls:
            goal = "for Overkill" if mission.destroyed else "to go"
            yield f"About {sum(map(sum, self.rolls)):.1f} hits, with {forecast.hits_to_go(mission)} {goal}"
        if len(self.survival) == 1:
            yield f"{percent(1 - sum(self.survival.values()))} to kill {self.marks[0].name}"
        elif self.survival:
            yield f"About {len(self.survival) - sum(self.survival.values()):.1f} kills"
        if self.diverted:
            yield f"The Target must wait for {named(self.diverted)}"
        attackers = forecast.attackers(mission, forecast.places_of(mission), self.occasion is Occasion.SLOW)
        if spared := [enemy for enemy in attackers if enemy.number not in self.survival]:
            yield f"Leaves {named(spared)} free to attack"


def attacks(content: Content, state: Campaign) -> Iterator[Advice]:
    """The best shots, and their opposite where that trades the job against safety."""
    mission, occasion = state.current, STEPS[state.phase]

    def volley(policy: targeting.FirePolicy) -> Volley:
        return Volley(content, mission, occasion, targeting.fire_orders(content, mission, occasion, policy))

    best = volley(targeting.BEST_SHOTS)
    yield best.advice("best-shots", Aim.SAFETY if best.diverted or not mission.hits_wanted else Aim.JOB)
    if mission.destroyed or not best.orders:
        return
    if best.diverted:
        if _is_dilemma(bold := volley(targeting.TARGET_FIRST), best):
            yield bold.advice("target-first", Aim.JOB)
    elif _is_dilemma(best, wary := volley(targeting.DEFENDERS_FIRST)):
        yield wary.advice("defenders-first", Aim.SAFETY)


def _is_dilemma(bold: Volley, wary: Volley) -> bool:
    if not (bold.orders and wary.orders) or bold.fire_faced() - wary.fire_faced() < WORTH_A_VOTE_FIRE:
        return False
    return WORTH_A_VOTE_CHANCE <= bold.job_chance() - wary.job_chance() <= MAX_CHANCE_GIVEN_UP
