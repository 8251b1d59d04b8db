"""§11.2: who the staff would send in High Visibility."""

from collections.abc import Iterator, Sequence

from rules.core.copying import changed
from rules.core.decisions import Advice, Aim
from rules.core.prose import agreeing, signed
from rules.hornet.mission import odds
from rules.hornet.mission.movement import visibility_refusal
from rules.hornet.model.aircraft import Hornet
from rules.hornet.model.areas import TARGET_AREA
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
    if mission.target_destroyed:
        return []
    over_target = [hornet for hornet in mission.strikers if hornet.area is TARGET_AREA and not hornet.damaged]
    return [] if not over_target or visibility_refusal(mission) else over_target


def worth_exposing(content: BaseContent, mission: Mission) -> list[Hornet]:
    over_target = _may_expose(mission)
    if not over_target:
        return []
    hits = [firepower(content, mission, hornet)[0] for hornet in over_target]
    if sum(hits) >= 1.5 * (mission.hits_needed - mission.hits) + 1:
        return []
    attempts = stakes.lock_attempts(content, mission, len(over_target))[TARGET_AREA] / len(over_target)
    hit_worth = stakes.hit_worth(mission)

    def worth(hornet: Hornet, hits: float) -> float:
        sams = NO_SHOT
        if attempts:
            sams = odds.sam_shot(content, hornet).times(attempts * odds.lock_on(content, mission, TARGET_AREA, hornet))
        aaa = NO_SHOT if mission.aaa is Density.NONE else odds.aaa_shot(content, mission, hornet)
        gets_through = max(0.0, 1 - sum(sams) - sum(aaa))
        return gets_through * hits * hit_worth - stakes.harm(content, sams) - stakes.harm(content, aaa)

    def pays(hornet: Hornet, usual_hits: float) -> bool:
        exposed = changed(hornet, high_visibility=True)
        return worth(exposed, firepower(content, mission, exposed)[0]) > worth(hornet, usual_hits)

    return [hornet for hornet, own in zip(over_target, hits, strict=True) if pays(hornet, own)]


def _expose(hornets: Sequence[Hornet]) -> list[Expose]:
    return [Expose(hornet.number, True) for hornet in hornets]


def attack_run_orders(content: BaseContent, mission: Mission) -> list[Expose]:
    return _expose(worth_exposing(content, mission))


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
    return Advice("go-in-high-visibility", title, why, _expose(exposed), True, Aim.JOB)


def attack_runs(content: BaseContent, mission: Mission) -> Iterator[Advice]:
    advised = worth_exposing(content, mission)
    yield _idea(content, advised)
    if everyone := _may_expose(mission):
        courses = []
        for exposed in (advised, [] if advised else everyone):
            forecast = outlook_with(content, mission, exposed)
            courses.append(Course(_idea(content, exposed), forecast, forecast.worth(mission)))
        yield from in_flight(mission, courses)
