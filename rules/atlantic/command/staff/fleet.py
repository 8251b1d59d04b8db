"""One aim's orders for every force: first the transports, and then the warships that serve them or hunt."""

from rules.atlantic.command.decisions.forces import mission_refusal
from rules.atlantic.command.model.state import Contact
from rules.atlantic.command.staff.appraisal import Appraisal
from rules.atlantic.command.staff.errands import Errand
from rules.atlantic.command.staff.transports import convoy_errands, landing_errands
from rules.atlantic.vocabulary import BaseId, Duty, Task
from rules.atlantic.war import Force
from rules.core.decisions import Aim


class FleetPlan:
    def __init__(self, seen: Appraisal, aim: Aim) -> None:
        self.seen, self.aim = seen, aim
        self.theatre, self.side, self.distance = seen.theatre, seen.side, seen.distance
        landings, objective = landing_errands(seen, aim, seen.forces)
        self.objective = objective if any(errand.task is Task.TRANSPORT for errand in landings) else None
        """The enemy island that its landing forces are making for."""
        self.island: BaseId | None = seen.battle or seen.threatened or self.objective
        """The one at stake, if any."""
        self.errands = [*landings, *convoy_errands(seen, aim, seen.forces)]
        for force in seen.forces:
            if force.duty is Duty.PATROL:
                self.errands.append(self._submarines(force))
            elif force.duty not in (Duty.LANDING, Duty.CONVOY):
                self.errands.append(self._warships(force))

    def _submarines(self, force: Force) -> Errand:
        seen, convoy = self.seen, self._charge(force)
        if self.aim is Aim.POINTS and (prey := self._prey(force)):
            return Errand(force, Task.SUBMARINE, prey.area, hunts=True, prey=prey.name)
        if self.island:
            goal = self.theatre.area_of(self.island)
        elif convoy:
            return Errand(force, Task.SUBMARINE, convoy.area, escorts=convoy.name)
        else:
            goal = self._ambush(force) if seen.expects_convoys else self.theatre.group(force).station
        if self.aim is Aim.SAFETY:
            return Errand(force, Task.SUBMARINE, self._aside(force, goal))
        return Errand(force, Task.SUBMARINE, goal, hunts=True)

    def _aside(self, force: Force, area: str) -> str:
        """Beside an area, and off the enemy's track: a boat there attacks less often, and is less often attacked."""
        seen = self.seen
        track = self.theatre.chart.course(seen.enemy_convoy.area, seen.britain) if seen.enemy_convoy else []
        busy = {*track, *(contact.area for contact in seen.contacts)}
        beside = [each for each, distance in self.distance[area].items() if distance == 1]
        return min(beside, key=lambda each: (each in busy, self.distance[force.area][each]))

    def _warships(self, force: Force) -> Errand:
        convoy, is_carrier = self._charge(force), force.duty is Duty.CARRIER
        if self.island:
            errand = self._at_island(force, self.theatre.area_of(self.island))
        elif convoy and (self.aim is Aim.JOB or (is_carrier and self.aim is Aim.POINTS)):
            errand = Errand(force, Task.COMBAT, convoy.area, escorts=convoy.name)
        elif self.aim is Aim.POINTS and (prey := self._prey(force)):
            errand = Errand(force, Task.COMBAT, self._stand_off(force, prey.area), prey=prey.name)
        elif self.aim is Aim.JOB and self.seen.enemy_convoy and force.duty is Duty.SURFACE:
            goal = self._stand_off(force, self._ambush(force))
            errand = Errand(force, Task.COMBAT, goal, prey=self.seen.enemy_convoy.name)
        else:
            errand = Errand(force, Task.COMBAT, self._haven(force, self.theatre.group(force).station))
        if errand.prey and not is_carrier and self.seen.is_near_a_carrier(errand.goal):
            errand = Errand(force, Task.COMBAT, self._haven(force, self.theatre.group(force).station))
        if errand.task is Task.COMBAT and force.task is Task.BOMBARDMENT and not errand.escorts and not errand.prey:
            errand = errand._replace(task=Task.BOMBARDMENT)
        is_exposed = self.seen.danger[errand.goal] or self.seen.danger[force.area] or errand.escorts
        return errand._replace(active_ew=bool(is_exposed))

    def _at_island(self, force: Force, area: str) -> Errand:
        can_bombard = force.duty is Duty.GUNFIRE and not mission_refusal(self.theatre, force, Task.BOMBARDMENT)
        if self.aim is Aim.SAFETY:
            return Errand(force, Task.COMBAT, self._haven(force, area))
        return Errand(force, Task.BOMBARDMENT if can_bombard else Task.COMBAT, area)

    def _charge(self, force: Force) -> Force | None:
        """The nearest laden convoy at sea."""
        return min(self.seen.own_convoys, key=lambda each: self.distance[force.area][each.area], default=None)

    def _ambush(self, force: Force) -> str:
        """Where to meet the enemy's convoy: the first area ahead of it that can be reached, or else the approaches."""
        seen, chart = self.seen, self.theatre.chart
        if seen.enemy_convoy is None:
            return chart.course(self.theatre.area_of(BaseId.AMERICA), seen.britain)[-2]
        course = chart.course(seen.enemy_convoy.area, seen.britain)[:-1] or [seen.britain]
        # A warship is about half as fast again as a convoy.
        return next((area for n, area in enumerate(course) if self.distance[force.area][area] <= 1.5 * n), course[-1])

    def _prey(self, force: Force) -> Contact | None:
        """The contact that is worth most for the way to it. Laden ships count double, and a carrier is let be."""

        def appeal(contact: Contact) -> float:
            worth = self.theatre.contact_worth(contact) * (2 if contact.laden else 1)
            return worth / (1 + self.distance[force.area][contact.area]) / (1 + self.seen.war.turn - contact.seen)

        near = [each for each in self.seen.surface_contacts if self.distance[force.area][each.area] <= 3]
        near = [each for each in near if not self.seen.is_strong(each)]
        return max(near, key=appeal, default=None)

    def _stand_off(self, force: Force, target: str) -> str:
        """The least exposed area from which its aircraft or missiles reach a target."""
        near = [area for area, distance in self.distance[target].items() if distance <= 1]
        return min(near, key=lambda area: self.seen.exposure[area] + 8 * self.distance[force.area][area])

    def _haven(self, force: Force, wanted: str) -> str:
        return self.seen.haven(force, wanted, pull=6 if self.aim is Aim.SAFETY else 14)
