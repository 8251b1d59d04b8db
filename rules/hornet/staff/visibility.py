"""§11.2: who the staff would send in High Visibility."""

from collections.abc import Iterator, Sequence

from rules.core.copying import changed
from rules.core.decisions import Advice, Aim
from rules.core.prose import agreeing, signed
from rules.hornet.mission import odds
from rules.hornet.mission.movement import visibility_refusal
from rules.hornet.model.aircraft import Hornet
from rules.hornet.model.areas import Area
from rules.hornet.model.content import BaseContent
from rules.hornet.model.mission import Mission
from rules.hornet.model.orders import Expose
from rules.hornet.model.outcomes import NO_SHOT
from rules.hornet.model.vocabulary import Density
from rules.hornet.staff import stakes
from rules.hornet.staff.dilemmas import Course, Forecast, few, in_flight
from rules.hornet.staff.projection import as_if, project
from rules.hornet.staff.targeting import firepower, harm_orders


def _may_expose(mission: Mission) -> list[Hornet]:
    if visibility_refusal(mission) or mission.target_destroyed:
        return []
    return [hornet for hornet in mission.strikers if hornet.area is Area.TARGET and not hornet.damaged]


def worth_exposing(content: BaseContent, mission: Mission) -> list[Hornet]:
    over_target = _may_expose(mission)
    wanted = 1.5 * (mission.hits_needed - mission.hits) + 1
    if not over_target or sum(firepower(content, mission, hornet)[0] for hornet in over_target) >= wanted:
        return []
    attempts = stakes.lock_attempts(content, mission, len(over_target))[Area.TARGET] / len(over_target)
    return [hornet for hornet in over_target if _exposure_pays(content, mission, hornet, attempts)]


def _exposure_pays(content: BaseContent, mission: Mission, hornet: Hornet, attempts: float) -> bool:
    """`attempts` is his share of the lock-on attempts."""

    def worth(flown: Hornet) -> float:
        sams = odds.sam_shot(content, flown).times(attempts * odds.lock_on(content, mission, Area.TARGET, flown))
        aaa = NO_SHOT if mission.aaa is Density.NONE else odds.aaa_shot(content, mission, flown)
        gets_through = max(0.0, 1 - sum(sams) - sum(aaa))
        hits = firepower(content, mission, flown)[0]
        return gets_through * hits * stakes.hit_worth(mission) - stakes.harm(content, sams) - stakes.harm(content, aaa)

    return worth(changed(hornet, high_visibility=True)) > worth(hornet)


def outlook_with(content: BaseContent, mission: Mission, exposed: Sequence[Hornet]) -> Forecast:
    flown = as_if(mission, {hornet.number: changed(hornet, high_visibility=True) for hornet in exposed})
    return project(content, flown, harm_orders(content, flown))


def _idea(content: BaseContent, exposed: Sequence[Hornet]) -> Advice:
    if not exposed:
        why = "No better aim, and no help to the gunners."
        return Advice("normal-attack-runs", "Roll in at normal visibility", why, [], minor=True, aim=Aim.SAFETY)
    names = [hornet.name for hornet in exposed]
    title = f"{few(names)} {agreeing(names, 'goes', 'go')} in High Visibility"
    why = f"{signed(content.ground_attack.high_visibility)} to hit, and easier to shoot at."
    return Advice("go-in-high-visibility", title, why, [Expose(each.number, True) for each in exposed], True, Aim.JOB)


def attack_runs(content: BaseContent, mission: Mission) -> Iterator[Advice]:
    advised = worth_exposing(content, mission)
    yield _idea(content, advised)
    if everyone := _may_expose(mission):
        courses = []
        for exposed in (advised, [] if advised else everyone):
            forecast = outlook_with(content, mission, exposed)
            courses.append(Course(_idea(content, exposed), forecast, forecast.worth(mission)))
        yield from in_flight(mission, courses)
