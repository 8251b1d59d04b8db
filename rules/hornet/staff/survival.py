"""When the staff would evade."""

from collections.abc import Iterator, Sequence

from rules.core.copying import changed
from rules.core.decisions import Advice, Aim
from rules.core.prose import agreeing, percent, signed
from rules.hornet.decisions.evasion import gives_something_up
from rules.hornet.mission import odds
from rules.hornet.mission.engagement import opponents
from rules.hornet.mission.evasion import threatened
from rules.hornet.model.aircraft import Hornet
from rules.hornet.model.areas import AIR_COMBAT, RANGE, TARGET_AREA
from rules.hornet.model.content import BaseContent
from rules.hornet.model.mission import Mission
from rules.hornet.model.orders import Evade
from rules.hornet.model.vocabulary import HARM, STEPS, Threat
from rules.hornet.staff import stakes
from rules.hornet.staff.dilemmas import IN_FLIGHT, MIN_HOPE, Course, Forecast, Scale, few, in_flight
from rules.hornet.staff.dogfighting import profit
from rules.hornet.staff.projection import as_if, project
from rules.hornet.staff.targeting import firepower

LOST_ATTACK = 0.7
"""The share of an attack's worth that is gone for good when it is put off."""
SCALE = Scale(IN_FLIGHT.margins._replace(job=0.02), IN_FLIGHT.max_cost)
"""In play-outs, an attack put off costs about twice the chance to finish that the projection says."""


def evade(hornets: Sequence[Hornet], threat: Threat) -> list[Evade]:
    return [Evade(hornet.number, threat, True) for hornet in hornets]


def _shot_worth(content: BaseContent, mission: Mission, hornet: Hornet, threat: Threat) -> float:
    """What the Hornet would give up by evading."""
    if hornet.area is AIR_COMBAT:
        if not gives_something_up(content, mission, hornet, threat):
            return 0.0
        mig, evasive = mission.fight.mig(opponents(mission)[hornet.number]), changed(hornet, evasive=True)
        return 0.4 * (profit(content, mission, hornet, mig) - profit(content, mission, evasive, mig))
    hits = min(firepower(content, mission, hornet)[RANGE[hornet.area][TARGET_AREA]], mission.hits_needed - mission.hits)
    harms = hornet.count(HARM) if threat is Threat.MIGS else 0
    worth = LOST_ATTACK * hits * stakes.hit_worth(mission) + 0.5 * harms
    return worth if worth and gives_something_up(content, mission, hornet, threat) else 0.0


def _should_evade(content: BaseContent, mission: Mission, hornet: Hornet, threat: Threat) -> bool:
    pressing = odds.incoming(content, mission, hornet, threat)
    if not any(pressing):
        return False
    at_risk = stakes.harm(content, pressing, hornet.damaged)
    price = (1 - sum(pressing)) * _shot_worth(content, mission, hornet, threat)
    if price > at_risk:
        # Not even perfect safety would be worth it.
        return False
    evading = odds.incoming(content, mission, changed(hornet, evasive=True), threat)
    saved = at_risk - stakes.harm(content, evading, hornet.damaged)
    return saved > 0 and saved >= price


def _outlook(content: BaseContent, mission: Mission, evaders: Sequence[Hornet]) -> Forecast:
    return project(content, as_if(mission, {hornet.number: changed(hornet, evasive=True) for hornet in evaders}))


def _may_be_the_last_chance(mission: Mission) -> bool:
    return mission.step >= STEPS - 1 and not (mission.air_only or mission.frames or mission.target_destroyed)


def _throws_away_the_job(content: BaseContent, mission: Mission, evaders: Sequence[Hornet]) -> bool:
    """Whether they have the last chance to destroy the Target, which a standing order must not give up."""
    return not _outlook(content, mission, evaders).job and _outlook(content, mission, ()).job >= MIN_HOPE


def _idea(threat: Threat, hornets: Sequence[Hornet], evaders: Sequence[Hornet]) -> Advice:
    names = [hornet.name for hornet in evaders or hornets]
    if not evaders:
        return Advice("press-on", f"{few(names)} {agreeing(names, 'presses', 'press')} on", "", [], aim=Aim.JOB)
    idea = "evade" if len(evaders) == len(hornets) else f"evade.{len(evaders)}"
    title = f"{few(names)} {agreeing(names, 'evades', 'evade')}"
    return Advice(idea, title, "", evade(evaders, threat), aim=Aim.SAFETY)


def _careful(content: BaseContent, mission: Mission, threat: Threat) -> list[Hornet]:
    """Those whom the staff would have evade."""
    if not (hornets := threatened(mission, threat)):
        return []
    careful = [hornet for hornet in hornets if _should_evade(content, mission, hornet, threat)]
    if not careful or not _may_be_the_last_chance(mission):
        return careful
    idle = [hornet for hornet in careful if not gives_something_up(content, mission, hornet, threat)]
    return idle if idle != careful and _throws_away_the_job(content, mission, careful) else careful


def evasion_orders(threat: Threat, content: BaseContent, mission: Mission) -> list[Evade]:
    return evade(_careful(content, mission, threat), threat)


def evasions(threat: Threat, content: BaseContent, mission: Mission) -> Iterator[Advice]:
    hornets, careful = threatened(mission, threat), _careful(content, mission, threat)
    yield _idea(threat, hornets, careful)

    def worded(evaders: Sequence[Hornet]) -> Advice:
        flown = [changed(hornet, evasive=hornet in evaders) for hornet in hornets]
        worst = percent(max(odds.incoming(content, mission, hornet, threat).hit for hornet in flown))
        why = f"{'Up to ' * (len(hornets) > 1)}{worst} to be hit"
        if not evaders:
            why += ", with every shot kept."
        elif all(hornet.area is AIR_COMBAT for hornet in evaders):
            why += f", and {signed(content.air_combat.evasive)} to shoot back."
        else:
            why += ", and no attack while evading."
        return _idea(threat, hornets, evaders)._replace(why=why)

    if all(hornet.area is AIR_COMBAT for hornet in hornets):
        yield from map(worded, (careful, [] if careful else hornets))
        return
    idle = [hornet for hornet in hornets if not gives_something_up(content, mission, hornet, threat)]
    courses = []
    for evaders in (careful, hornets, idle):
        forecast = _outlook(content, mission, evaders)
        courses.append(Course(worded(evaders), forecast, forecast.worth(mission)))
    yield from in_flight(mission, courses, SCALE)
