"""A doctrine's orders for every force at sea or ready to sail."""

from typing import NamedTuple

from rules.atlantic.cargo import spare_troops
from rules.atlantic.command.decisions.forces import as_if_at_sea, mission_refusal, turns_to_sail
from rules.atlantic.command.model import orders
from rules.atlantic.command.model.state import Contact
from rules.atlantic.command.model.vocabulary import Cargo
from rules.atlantic.command.staff.appraisal import Appraisal
from rules.atlantic.command.staff.doctrine import JOB, POINTS, SAFETY, Doctrine
from rules.atlantic.command.turn.forming import cost_to_sail
from rules.atlantic.vocabulary import ISLANDS, TASK_OF, TRANSPORTS, BaseId, Duty, Side, Task
from rules.atlantic.war import Force, laden
from rules.core.decisions import Order


class Errand(NamedTuple):
    """One force's orders."""

    force: Force
    task: Task
    goal: str
    via: str = ""
    hunts: bool = False
    active_ew: bool = False
    cargo: Cargo = Cargo.UNLOAD
    load: Cargo | None = None
    """For a transport force that sails now."""

    def orders(self) -> list[Order]:
        who = self.force.side, self.force.name
        given: list[Order] = [
            orders.SetMission(*who, self.task),
            orders.SetDestination(*who, self.goal),
            orders.SetRoute(*who, self.via),
            orders.SetEwMode(*who, self.active_ew),
        ]
        if self.load:
            given.append(orders.LoadShips(*who, self.load))
        if self.task is Task.TRANSPORT:
            given.append(orders.SetCargoWork(*who, self.cargo))
        if self.task in (Task.COMBAT, Task.SUBMARINE):
            given.append(orders.SetHunting(*who, self.hunts))
        return given


class FleetPlan:
    def __init__(self, appraisal: Appraisal, doctrine: Doctrine) -> None:
        self.seen, self.doctrine = appraisal, doctrine
        self.theatre, self.side, self.distance = appraisal.theatre, appraisal.side, appraisal.distance
        self.errands: list[Errand] = []
        self.objective: BaseId | None = None
        """The enemy island that its landing forces are making for."""
        forces = [force for force in self.theatre.war.afloat(self.side) if force.task is not Task.RETURN]
        forces += self._sailings()
        self._plan_landings([force for force in forces if force.duty is Duty.LANDING])
        self.errands += [self._convoy(force) for force in forces if force.duty is Duty.CONVOY]
        for force in forces:
            if force.duty is Duty.PATROL:
                self.errands.append(self._patrol(force))
            elif force.duty not in (Duty.LANDING, Duty.CONVOY):
                self.errands.append(self._warships(force))
        self.errands += self._cripples_with_cargo()

    def _sailings(self) -> list[Force]:
        """The formations that are worth sending, and that their ports can pay for."""
        theatre, forces = self.theatre, []
        stores = {key: theatre.war.bases[key].supplies[self.side] for key in theatre.ports(self.side)}
        for formation in theatre.formations(self.side):
            force = as_if_at_sea(theatre, self.side, formation)
            force.task = TASK_OF[theatre.duty(force)]
            cost = cost_to_sail(theatre, formation.port, formation.ships)
            cargo = theatre.card.supplies.forward_stock if force.task is Task.TRANSPORT else 0
            if stores[formation.port] >= cost + cargo and self._is_fit_to_sail(force):
                stores[formation.port] -= cost
                forces.append(force)
        return forces

    def _is_fit_to_sail(self, force: Force) -> bool:
        theatre, group = self.theatre, self.theatre.group(force)
        if len(force.ships) > theatre.card.command.largest_force or mission_refusal(theatre, force, force.task):
            return False
        if force.duty is Duty.CONVOY and theatre.port(force) is BaseId.SCAPA_FLOW:
            return False
        if force.duty is Duty.LANDING and spare_troops(theatre, theatre.port(force)) < self._troops(force) / 2:
            return False
        is_escort_only = group.duty is not force.duty and force.name == group.name
        return not is_escort_only and (force.duty is Duty.PATROL or 3 * len(force.ships) >= len(group.roster))

    def _troops(self, force: Force) -> int:
        """Aboard, or for a force that sails now, what it will load."""
        if force.number:
            return sum(ship.troops for ship in force.ships)
        models = map(self.theatre.model, force.ships)
        room = sum(model.capacity for model in models if model.hull in TRANSPORTS)
        return room * self.theatre.troop_share(Cargo.MOSTLY_TROOPS) // 100

    def _turns(self, force: Force, goal: str, via: str = "") -> int:
        return turns_to_sail(self.theatre, force, len(self.theatre.course(force.area, via, goal)) - 1)

    def _route(self, force: Force, goal: str, spare: int) -> str:
        """The course that is least exposed for its length, of those that arrive with turns to spare."""
        seen = self.seen

        def cost(via: str) -> float:
            course = self.theatre.course(force.area, via, goal)
            is_late = via and turns_to_sail(self.theatre, force, len(course) - 1) > seen.turns_left - spare
            if is_late or len(set(course)) < len(course):
                return float("inf")
            return sum(seen.exposure(area) + self.doctrine.detour for area in course[1:])

        return min(["", *self.distance], key=cost)

    def _home(self, force: Force) -> Errand:
        return Errand(force, Task.RETURN, self.theatre.area_of(self.theatre.port(force)))

    def _convoy(self, force: Force) -> Errand:
        if force.number and not laden(force):
            return self._home(force)
        via = self._route(force, self.seen.britain, spare=2)
        load = None if force.number else Cargo.MOSTLY_SUPPLIES
        return Errand(force, Task.TRANSPORT, self.seen.britain, via, load=load)

    def _cripples_with_cargo(self) -> list[Errand]:
        """Where cargo scores, a laden cripple makes for Britain instead of home."""
        if not self.theatre.scenario.cargo_points or self.side is not Side.NATO:
            return []
        homeward = [force for force in self.theatre.war.afloat(self.side) if force.task is Task.RETURN]
        return [Errand(force, Task.RETURN, self.seen.britain) for force in homeward if laden(force)]

    def _plan_landings(self, forces: list[Force]) -> None:
        """All the landing forces go for one island, and wait for each other short of it."""
        theatre, seen = self.theatre, self.seen
        self.errands += [self._home(force) for force in forces if force.number and not self._troops(force)]
        forces = [force for force in forces if self._troops(force)]
        if not forces:
            return
        island = self._island_for(sum(map(self._troops, forces)))
        goal = theatre.area_of(island)
        is_assault = not seen.holds(island) and not theatre.war.bases[island].contested
        self.objective = island if not seen.holds(island) else None
        turns = {force.name: self._turns(force, goal) for force in forces}
        last = max((turn for turn in turns.values() if turn <= seen.turns_left - 4), default=0)
        for force in forces:
            load = None if force.number else Cargo.MOSTLY_TROOPS
            is_enough = self._troops(force) >= 2 * seen.garrison(island)
            if is_assault and not is_enough and turns[force.name] < last - 2 and force.area != goal:
                self.errands.append(Errand(force, Task.TRANSPORT, force.area, cargo=Cargo.WAIT, load=load))
            else:
                self.errands.append(Errand(force, Task.TRANSPORT, goal, self._route(force, goal, 6), load=load))

    def _island_for(self, troops: int) -> BaseId:
        """A battle, else the weaker enemy island if the odds are good enough, else the weaker friendly one."""
        seen = self.seen
        if seen.battle:
            return seen.battle
        theirs = sorted((key for key in ISLANDS if not seen.holds(key)), key=seen.garrison)
        ours = sorted((key for key in ISLANDS if seen.holds(key)), key=seen.garrison)
        if theirs and (not ours or troops >= self.doctrine.odds * seen.garrison(theirs[0])):
            return theirs[0]
        return seen.threatened or ours[0]

    def _front(self) -> str | None:
        """The island where the side's job lies, if any."""
        key = self.seen.battle or self.seen.threatened or self.objective
        return self.theatre.area_of(key) if key else None

    def _ahead_of_convoy(self, force: Force, course: list[str]) -> str:
        """The first area on a convoy's course that a force can reach in time, at half as much speed again."""
        return next((area for n, area in enumerate(course) if self.distance[force.area][area] <= 1.5 * n), course[-1])

    def _ambush(self, force: Force) -> str:
        """Where to meet the enemy's convoy: ahead of it if it has been found, or else in the approaches."""
        seen, chart = self.seen, self.theatre.chart
        if convoy := seen.enemy_convoy:
            return self._ahead_of_convoy(force, chart.course(convoy.area, seen.britain)[:-1] or [seen.britain])
        return chart.course(self.theatre.area_of(BaseId.AMERICA), seen.britain)[-2]

    def _prey(self, force: Force) -> Contact | None:
        """The contact that is worth most for the way to it."""

        def appeal(contact: Contact) -> float:
            worth = self.theatre.contact_worth(contact) * (1.5 if contact.laden else 1)
            return worth / (1 + self.distance[force.area][contact.area]) / (1 + self.seen.war.turn - contact.seen)

        near = [each for each in self.seen.surface_contacts if self.distance[force.area][each.area] <= 3]
        return max(near, key=appeal, default=None)

    def _patrol(self, force: Force) -> Errand:
        seen, station = self.seen, self.theatre.group(force).station
        if self.doctrine is POINTS and (prey := self._prey(force)):
            return Errand(force, Task.SUBMARINE, prey.area, hunts=True)
        if front := self._front():
            return Errand(force, Task.SUBMARINE, front, hunts=self.doctrine is not SAFETY)
        goal = self._ambush(force) if seen.expects(Duty.CONVOY) else station
        return Errand(force, Task.SUBMARINE, goal, hunts=self.doctrine is not SAFETY)

    def _warships(self, force: Force) -> Errand:
        front = self._front()
        task = Task.BOMBARDMENT if force.duty is Duty.GUNFIRE else Task.COMBAT
        if mission_refusal(self.theatre, force, task):
            task = Task.COMBAT
        if self.doctrine is SAFETY:
            goal = self._haven(force, front or self._duty_area(force))
        elif self.doctrine is POINTS and (prey := self._prey(force)):
            goal, task = self._stand_off(force, prey.area), Task.COMBAT
        else:
            goal = front or self._duty_area(force)
        is_exposed = max(self.seen.danger[goal], self.seen.danger[force.area]) > 0
        hunts = self.doctrine is POINTS and force.duty is not Duty.CARRIER
        return Errand(force, task, goal, hunts=hunts, active_ew=is_exposed)

    def _duty_area(self, force: Force) -> str:
        """With no island at stake: with the convoy, against it, or else at its usual station."""
        convoys = [each for each in self.errands if each.force.duty is Duty.CONVOY and each.task is Task.TRANSPORT]
        if convoys:
            convoy = min(convoys, key=lambda each: self.distance[each.force.area][each.goal])
            course = self.theatre.course(convoy.force.area, convoy.via, convoy.goal)
            exposed = [area for area in course[1:] if self.seen.danger[area]]
            return self._ahead_of_convoy(force, exposed or course)
        if self.doctrine is JOB and self.seen.enemy_convoy and force.duty is Duty.SURFACE:
            return self._stand_off(force, self._ambush(force))
        return self.theatre.group(force).station

    def _stand_off(self, force: Force, target: str) -> str:
        """The least exposed area from which its aircraft or missiles reach a target."""
        near = [area for area, distance in self.distance[target].items() if distance <= 1]
        return min(near, key=lambda area: self.seen.exposure(area) + 8 * self.distance[force.area][area])

    def _haven(self, force: Force, wanted: str) -> str:
        def cost(area: str) -> float:
            return self.seen.exposure(area) + 6 * self.distance[wanted][area] + 2 * self.distance[force.area][area]

        return min(self.distance, key=cost)
