"""One aim's orders for every force: first the transports, and then the warships that serve them or hunt."""

from enum import Enum, auto

from rules.atlantic.command.decisions.forces import mission_refusal
from rules.atlantic.command.model.state import Contact
from rules.atlantic.command.staff.appraisal import Appraisal
from rules.atlantic.command.staff.errands import Errand, is_at_sea
from rules.atlantic.command.staff.transports import convoy_errands, landing_errands
from rules.atlantic.vocabulary import BaseId, Duty, Hull, Task
from rules.atlantic.war import Force
from rules.core.decisions import Aim

STATION_PULL = 14
"""The exposure that a force will bear to be one area nearer its station."""
RENDEZVOUS = 2
"""Light ships go no more areas than this to meet a convoy, since alone they are easy prey."""


class Caution(Enum):
    """What a plan for safety does besides sparing the light ships."""

    NO_MORE = auto()
    OTHER_ROUTE = auto()
    BOATS = auto()
    """The submarines stand aside."""
    EVERYTHING = auto()
    """So does every warship, and no strike is flown."""


class FleetPlan:
    def __init__(self, seen: Appraisal, aim: Aim, caution: Caution = Caution.NO_MORE) -> None:
        self.seen, self.aim, self.caution = seen, aim, caution
        self.theatre, self.side, self.distance = seen.theatre, seen.side, seen.distance
        landings, objective = landing_errands(seen, aim, seen.forces)
        self.objective = objective if any(errand.task is Task.TRANSPORT for errand in landings) else None
        """The enemy island that its landing forces are making for."""
        self.island: BaseId | None = seen.battle or seen.threatened or self.objective
        """The one at stake, if any."""
        self.is_pressed = bool(self.island or seen.own_convoys or seen.enemy_convoy or seen.awaits_the_convoy)
        """Whether the side's job cannot wait."""
        is_wary = caution in (Caution.BOATS, Caution.EVERYTHING) or not self.is_pressed
        self.boats_stand_aside = aim is Aim.SAFETY and is_wary
        self.spared: list[Force] = []
        """The warships that it keeps from the work that they would otherwise have, now or soon."""
        self.errands = [*landings, *convoy_errands(seen, aim, seen.forces, caution is Caution.OTHER_ROUTE)]
        for force in seen.forces:
            if force.duty is Duty.PATROL:
                self.errands.append(self._submarines(force))
            elif force.duty not in (Duty.LANDING, Duty.CONVOY):
                self._add_warships(force)

    @property
    def has_prey(self) -> bool:
        return any(errand.prey for errand in self.errands)

    def _submarines(self, force: Force) -> Errand:
        seen, convoy = self.seen, self._charge(force)
        if self.aim is Aim.POINTS and (prey := self._prey(force)):
            return Errand(force, Task.SUBMARINE, prey.area, hunts=True, prey=prey.name)
        if self.island:
            goal = self.theatre.area_of(self.island)
        elif convoy and not self.boats_stand_aside:
            return Errand(force, Task.SUBMARINE, convoy.area, escorts=convoy.name)
        elif convoy:
            goal = convoy.area
        else:
            goal = self._ambush(force) if seen.expects_convoys else self.theatre.group(force).station
        if self.boats_stand_aside:
            return Errand(force, Task.SUBMARINE, self._aside(force, goal))
        return Errand(force, Task.SUBMARINE, goal, hunts=self.is_pressed or seen.has_a_job)

    def _aside(self, force: Force, area: str) -> str:
        """Beside an area, and off the enemy's track: a boat there attacks less often, and is less often attacked."""
        seen = self.seen
        track = self.theatre.chart.course(seen.enemy_convoy.area, seen.britain) if seen.enemy_convoy else []
        busy = {*track, *(contact.area for contact in seen.contacts)}
        beside = [each for each, distance in self.distance[area].items() if distance == 1]
        return min(beside, key=lambda each: (each in busy, self.distance[force.area][each]))

    def _add_warships(self, force: Force) -> None:
        """With nothing to do, those at sea shelter and those in port stay there."""
        seen, errand = self.seen, self._work(force)
        if self._can_be_spared(force):
            is_needed_soon = seen.own_convoys and not is_at_sea(force)
            if is_needed_soon or (errand and errand.goal != seen.harbour(force)):
                self.spared.append(force)
            errand = None
        if errand is None and not is_at_sea(force):
            return
        errand = errand or Errand(force, Task.COMBAT, seen.harbour(force))
        if errand.task is Task.COMBAT and force.task is Task.BOMBARDMENT and not errand.escorts and not errand.prey:
            errand = errand._replace(task=Task.BOMBARDMENT)
        is_exposed = seen.danger[errand.goal] or seen.danger[force.area] or errand.escorts
        self.errands.append(errand._replace(active_ew=bool(is_exposed)))

    def _can_be_spared(self, force: Force) -> bool:
        """While the job presses, only light ships that are in danger, and none before a landing.

        They are safe enough under their own side's carrier, and safer in a convoy than leaving it alone.
        """
        seen = self.seen
        if self.aim is not Aim.SAFETY:
            return False
        if self.caution is Caution.EVERYTHING or not self.is_pressed:
            return True
        if self._is_heavy(force) or (self.island and not seen.battle):
            return False
        if seen.battle:
            return True
        if seen.own_convoys:
            is_escorting = is_at_sea(force) and self.theatre.orders(force).escorts
            return not is_escorting and not any(map(seen.has_a_deck, seen.forces))
        return seen.faces_a_carrier

    def _is_heavy(self, force: Force) -> bool:
        return self.theatre.has(force.ships, Hull.CARRIER, Hull.BATTLESHIP)

    def _work(self, force: Force) -> Errand | None:
        """Light ships have none that is near an enemy carrier, except at an island."""
        seen, convoy, is_heavy = self.seen, self._charge(force), self._is_heavy(force)
        if self.island:
            can_bombard = force.duty is Duty.GUNFIRE and not mission_refusal(self.theatre, force, Task.BOMBARDMENT)
            return Errand(force, Task.BOMBARDMENT if can_bombard else Task.COMBAT, self.theatre.area_of(self.island))
        if convoy:
            can_join = is_heavy or self.distance[force.area][convoy.area] <= RENDEZVOUS
            return Errand(force, Task.COMBAT, convoy.area, escorts=convoy.name) if can_join else None
        if self.aim is Aim.POINTS and (hunt := self._hunt(force)):
            errand = hunt
        elif force.duty is Duty.SURFACE and seen.enemy_convoy and seen.can_be_caught(seen.enemy_convoy):
            errand = Errand(force, Task.COMBAT, self._stand_off(force, seen.enemy_convoy.area))
        elif self.theatre.campaign_game:
            errand = Errand(force, Task.COMBAT, seen.haven(force, self.theatre.group(force).station, STATION_PULL))
        else:
            return None
        return errand if is_heavy or not seen.is_near_a_carrier(errand.goal) else None

    def _hunt(self, force: Force) -> Errand | None:
        """No prey is worth steaming to where several strikes can reach, away from the side's own fighters."""
        seen = self.seen
        if (prey := self._prey(force)) is None:
            return None
        goal = self._stand_off(force, prey.area)
        is_safe = seen.threats[goal] - seen.shelter[goal] <= self.theatre.card.air.largest_strike
        return Errand(force, Task.COMBAT, goal, prey=prey.name) if is_safe else None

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
        """The contact that is worth most for the way to it. Laden ships count double, and a carrier is let be.

        So are ships in her company, unless the job presses. Only submarines go for those on the enemy's own coast.
        """
        seen = self.seen

        def appeal(contact: Contact) -> float:
            worth = self.theatre.contact_worth(contact) * (2 if contact.laden else 1)
            return worth / (1 + self.distance[force.area][contact.area]) / (1 + seen.war.turn - contact.seen)

        barred = {each.area for each in seen.surface_contacts if seen.is_strong(each) and not self.is_pressed}
        barred.update(() if force.duty is Duty.PATROL else seen.harbours(self.side.enemy))
        near = [each for each in seen.surface_contacts if self.distance[force.area][each.area] <= 3]
        near = [each for each in near if not seen.is_strong(each) and each.area not in barred]
        return max(near, key=appeal, default=None)

    def _stand_off(self, force: Force, target: str) -> str:
        """The least exposed area from which its aircraft or missiles reach a target, off the enemy's coast."""
        seen, away = self.seen, self.distance[force.area]
        coast = seen.harbours(self.side.enemy)
        near = [area for area, distance in self.distance[target].items() if distance <= 1]
        return min(near, key=lambda area: (area in coast, seen.exposure[area] + 8 * away[area]))
