"""How the staff answers a Mission Event's choice."""

from collections import deque
from collections.abc import Iterator, Sequence
from functools import cached_property
from math import exp
from statistics import fmean

from rules.core.copying import changed, copied, field_values
from rules.core.decisions import Advice, Aim, Orders
from rules.core.rolls import chance, total_of
from rules.hornet.decisions.mission_events import open_choice
from rules.hornet.mission import odds
from rules.hornet.mission.scoring import job_done
from rules.hornet.model import effects
from rules.hornet.model.aircraft import Mig, ground_weapons
from rules.hornet.model.content import BaseContent
from rules.hornet.model.effects import RollKind
from rules.hornet.model.mission import InForce, Mission
from rules.hornet.model.orders import Choose
from rules.hornet.model.outcomes import Outcomes, on_table
from rules.hornet.model.phase import Phase
from rules.hornet.model.vocabulary import DENSITIES, Density, Installation, Style
from rules.hornet.staff import wear
from rules.hornet.staff.dilemmas import Course, Forecast, Scale, shortlist
from rules.hornet.staff.estimates import AirThreat
from rules.hornet.staff.projection import FIRES_FIRST, Workings, casualties, project_with
from rules.hornet.staff.targeting import firepower, harm_orders

SCALE = Scale(Forecast(job=0.02, loss=0.04, points=0.25, wear=0.2), max_cost=6.5, changes=True)
DAMAGED_BY_THE_END = 0.35
"""The Hornets that a flight on its way out can expect to land damaged."""
KILL = Forecast(job=0.12, loss=-0.03, points=2.5, wear=-0.1)
"""One more enemy put out, on an air-only mission."""
AIR_EDGES = {
    RollKind.MIG_FIRE: -0.25,
    RollKind.POSITIONING: -0.04,
    RollKind.FIGHTER_PRESENCE: -0.1,
    RollKind.HORNET_DOGFIGHT: 0.06,
    RollKind.HORNET_LONG_RANGE: 0.06,
}
"""The share of the MiGs' harm that +1 on each roll prevents."""


class _Strike:
    """The outlook of a strike that has just arrived, and what a card would change in it."""

    def __init__(self, content: BaseContent, mission: Mission) -> None:
        self.content, self.mission = content, mission
        self._workings = self._work_out(mission)
        self.outlook = project_with(content, mission, self._workings)
        self._under: dict[effects.Lasting, Forecast] = {}

    def _work_out(self, mission: Mission) -> Workings:
        return Workings.of(self.content, mission, harm_orders(self.content, mission))

    def _change_to(self, mission: Mission, workings: Workings | None) -> Forecast:
        """`workings` are those that still hold, if any do."""
        if workings is None or mission.target_destroyed != self.mission.target_destroyed:
            workings = self._work_out(mission)
        return project_with(self.content, mission, workings).plus(self.outlook, -1)

    def _with_other_sams(self, mission: Mission) -> Forecast:
        """A change to the lock-on rolls alone, which is nothing to a strike that meets no SAM."""
        are_met = self._workings.lock_ons
        return self._change_to(mission, changed(self._workings, lock_ons={})) if are_met else Forecast()

    def _with_other_aaa(self, mission: Mission) -> Forecast:
        """A change to the AAA alone, likewise."""
        is_met = self._workings.aaa_shots
        return self._change_to(mission, changed(self._workings, aaa_shots={})) if is_met else Forecast()

    @cached_property
    def hit(self) -> Forecast:
        return self._change_to(changed(self.mission, hits=self.mission.hits + 1), self._workings)

    def with_aaa_down_to(self, aaa: Density) -> Forecast:
        return self._with_other_aaa(changed(self.mission, aaa=aaa))

    def under(self, effect: effects.Lasting) -> Forecast:
        if effect not in self._under:
            self._under[effect] = self._change_under(effect)
        return self._under[effect]

    def _change_under(self, effect: effects.Lasting) -> Forecast:
        mission = changed(self.mission, effects=[*self.mission.effects, InForce("", effect)])
        match effect:
            case effects.Modify(roll=RollKind.LOCK_ON):
                return self._with_other_sams(mission)
            case effects.Modify(roll=RollKind.AAA):
                return self._with_other_aaa(mission)
            case effects.Toughness():
                return self._change_to(mission, self._workings)
            case _:
                return self._change_to(mission, None)

    def is_of(self, content: BaseContent, mission: Mission) -> bool:
        # A Hornet is equal only to itself, so the flights are compared field by field.
        if content is not self.content or changed(mission, hornets=self.mission.hornets) != self.mission:
            return False
        return list(map(field_values, mission.hornets)) == list(map(field_values, self.mission.hornets))


_last_strikes: deque[_Strike] = deque(maxlen=3)
"""Kept because the play-outs of each of a vote's plans all draw their outbound cards in the same position."""


def _strike_ahead(content: BaseContent, mission: Mission) -> _Strike:
    # A projection reads only those who fly, so the rest need not be copied and compared.
    setup = changed(mission.setup, aviators=[], airframes=[])
    arrived = changed(mission, setup=setup, step=1, frames=[], events_drawn=[], phase=Phase.JETTISON)
    for strike in list(_last_strikes):
        if strike.is_of(content, arrived):
            return strike
    _last_strikes.append(strike := _Strike(content, copied(arrived)))
    return strike


class _Appraiser:
    """What each effect would change in the mission's outlook."""

    def __init__(self, content: BaseContent, mission: Mission) -> None:
        self.content, self.mission = content, mission
        self.outbound = mission.step == 0
        self.has_a_strike_ahead = self.outbound and not mission.air_only

    @cached_property
    def _strike(self) -> _Strike:
        return _strike_ahead(self.content, self.mission)

    def _under(self, effect: effects.Lasting) -> Forecast:
        return self._strike.under(effect) if self.has_a_strike_ahead else Forecast()

    @property
    def _hit(self) -> Forecast:
        """One more hit on the Target, or on an enemy if there is no Target."""
        if not self.outbound:
            return Forecast()
        return self._strike.hit if self.has_a_strike_ahead else KILL

    @cached_property
    def _air(self) -> AirThreat:
        return AirThreat(self.content, self.mission)

    @cached_property
    def _mig(self) -> Forecast:
        """One more enemy fighter at the target."""
        shot = on_table(self.content.air_combat.results, 0).times(0.3 * self._air.menace)
        return casualties(self.content, shot).plus(self._hit, -0.3)

    def _shot_at_the_flight(self, shot: Outcomes) -> Forecast:
        """On the way out, a Hornet that is hit takes its weapons home."""
        return casualties(self.content, shot).plus(self._hit, -shot.hit * (1 if self.mission.air_only else 2.5))

    def _dogfight(self, enemies: Sequence[str]) -> Forecast:
        content, mission, total = self.content, self.mission, Forecast()
        if not (flying := mission.flying):
            return total
        for listed in enemies:
            kind = mission.setup.enemy.migs.get(listed, listed)
            aircraft = content.aircraft[kind]
            mig = Mig(0, kind, aircraft, Style.NORMAL, round(fmean(each.defense for each in aircraft.counters)))
            shot = odds.mig_shot(content, mission, mig, flying[0], False)
            total = total.plus(self._shot_at_the_flight(shot), FIRES_FIRST)
            kills = sum(odds.hornet_shot(content, mission, hornet, mig).destroyed for hornet in flying) / len(enemies)
            total = total.plus(Forecast(points=content.scoring.mig_kill), 1 - exp(-kills))
        # The Sidewinders are missed at the target.
        return total.plus(self._hit, -0.3) if mission.air_only else total

    def _hits_per_store(self) -> float:
        """What a Hornet taken at random would miss by the loss of its heaviest store."""
        content, mission = self.content, self.mission
        if mission.air_only or not mission.flying:
            return 0.2
        return fmean(
            max(firepower(content, mission, hornet)) / len(weapons) if (weapons := ground_weapons(hornet)) else 0.2
            for hornet in mission.flying
        )

    def _modified(self, effect: effects.Modify) -> Forecast:
        content, mission, bonus = self.content, self.mission, effect.value
        home = [hornet for hornet in mission.hornets if hornet.crash_site is None]
        match effect.roll:
            case RollKind.PILOT_CHECK:
                after, before = (
                    sum(wear.on_aviator(content, mission, hornet.aviator, added) for hornet in home)
                    for added in (bonus, 0)
                )
                return Forecast(wear=after - before)
            case RollKind.HORNET_CHECK:
                whole = [hornet.number for hornet in home if not hornet.damaged]
                jets = [airframe for airframe in mission.setup.airframes if airframe.number in whole]
                after, before = (wear.on_airframes(content, mission, jets, added) for added in (bonus, 0))
                return Forecast(wear=after - before)
            case RollKind.LANDING:
                damaged = sum(hornet.damaged for hornet in home) + DAMAGED_BY_THE_END * self.outbound
                crash, already = content.post_flight.crash, total_of(mission.card_modifiers(RollKind.LANDING))
                crashes = damaged * (chance(crash, already + bonus) - chance(crash, already))
                return casualties(content, Outcomes(0, 0, crashes))
            case RollKind.RESCUE:
                waiting = sum(hornet.crash_site is not None and hornet.fate is None for hornet in mission.hornets)
                return Forecast(points=-0.1 * bonus * content.scoring.aviator_lost * (waiting + 0.2 * self.outbound))
            case roll if roll in AIR_EDGES:
                return Forecast().plus(self._mig, -bonus * AIR_EDGES[roll] * self._air.migs * self.outbound)
            case _:
                return self._under(effect)

    def _supported(self, strike: effects.SupportStrike) -> Forecast:
        mission = self.mission
        hits = strike.attacks * sum(chance(needed, 0) for needed in strike.hits)
        if strike.aim is Installation.TARGET:
            return Forecast().plus(self._hit, hits)
        if strike.aim is Installation.AAA:
            aaa = DENSITIES[max(0, mission.aaa.level - round(hits))]
            return self._strike.with_aaa_down_to(aaa) if self.has_a_strike_ahead else Forecast()
        return self._under(effects.Modify(roll=RollKind.LOCK_ON, value=-round(hits)))

    def of(self, effect: effects.Lasting | effects.Instant) -> Forecast:
        mission, nothing = self.mission, Forecast()
        match effect:
            case effects.Modify():
                return self._modified(effect)
            case effects.Points(if_destroyed=True) if self.outbound:
                return Forecast(points=effect.value * (0.5 if mission.air_only else self._strike.outlook.job))
            case effects.Points():
                return Forecast(points=effect.value * (job_done(mission) or not effect.if_destroyed))
            case effects.GroundFire():
                shot = on_table(self.content.sams.results, effect.value)
                return nothing.plus(self._shot_at_the_flight(shot), min(effect.hornets, len(mission.flying)))
            case effects.Dogfight():
                return self._dogfight(effect.enemies)
            case effects.LoseStore():
                return nothing.plus(self._hit, -self._hits_per_store() * min(effect.hornets, len(mission.flying)))
            case effects.TurnBack():
                return nothing.plus(self._hit, -1 if mission.air_only else -2.5)
            case effects.SupportStrike():
                return self._supported(effect)
            case effects.MoreMigs() if self.outbound:
                # Each further MiG does more harm than the last, as the escort is outnumbered.
                return nothing.plus(self._mig, 1.5 * len(effect.enemies))
            case effects.Tomcats() | effects.FewerMigs() if self.outbound:
                return nothing.plus(self._mig, -min(effect.count, self._air.migs))
            case effects.MobileSams():
                return nothing.plus(self._under(effects.Modify(roll=RollKind.LOCK_ON, value=1)), effect.levels / 2)
            case effects.Toughness():
                return self._under(effect)
            case _:
                return nothing


def _courses(content: BaseContent, mission: Mission, choice: effects.Choice) -> list[Course]:
    """One for each branch, the best first."""
    appraiser, courses = _Appraiser(content, mission), []
    for number, branch in enumerate(choice.options):
        forecast = Forecast()
        for effect in branch.effects:
            forecast = forecast.plus(appraiser.of(effect))
        order = Choose(len(mission.frames[-1].effects), number)
        advice = Advice(f"{order.key}.{number}", branch.label, "", [order], aim=Aim.POINTS)
        courses.append(Course(advice, forecast, forecast.worth(mission)))
    return sorted(courses, key=lambda course: -course.worth)


def choice_orders(content: BaseContent, mission: Mission) -> Orders:
    choice = open_choice(mission)
    return () if choice is None else _courses(content, mission, choice)[0].advice.orders


def choices(content: BaseContent, mission: Mission) -> Iterator[Advice]:
    choice = open_choice(mission)
    assert choice is not None
    courses = _courses(content, mission, choice)
    yield courses[0].advice
    kept = shortlist(courses, SCALE.during(mission))
    if len(kept) > 1:
        yield from (course.advice for course in kept)
    else:
        yield courses[0].advice._replace(why=f"“{courses[1].advice.title}” would gain nothing worth its price.")
