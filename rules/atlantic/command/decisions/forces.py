"""The questions about a task force, at sea or about to sail: its mission, where it goes, and what it does there."""

from collections.abc import Generator
from dataclasses import dataclass
from math import ceil
from typing import Any

from rules.atlantic.cargo import spare_troops
from rules.atlantic.command.model import orders
from rules.atlantic.command.model.state import ForceOrders
from rules.atlantic.command.model.theatre import CommandTheatre, Formation
from rules.atlantic.command.model.vocabulary import FIGHTING, LOADS, Cargo
from rules.atlantic.command.turn.at_sea import evacuees, must_return
from rules.atlantic.command.turn.forming import cost_to_sail
from rules.atlantic.passage import HOURS_A_TURN, speed
from rules.atlantic.vocabulary import ISLANDS, TRANSPORTS, BaseId, Hull, Side, Task, companies, may_perform, supplies
from rules.atlantic.war import Force, laden
from rules.core.decisions import Form, Label, Question, Refusal, Subject, Topic
from rules.core.prose import capital, counted, listed

MISSIONS = "TF Missions"
_MISSION_HINTS = {
    Task.COMBAT: "Fights what it finds, with missiles and guns",
    Task.BOMBARDMENT: "Its guns support a land battle in its area",
    Task.TRANSPORT: "Carries troops and supplies",
    Task.EVACUATION: "Takes infantry off a friendly base",
    Task.SUBMARINE: "Patrols its area and those beside it",
    Task.RETURN: "Docks, to repair, refit and rearm",
}
_LETTERS = dict(zip(Task, "CBTEUR", strict=True))
_MISSION_ALIASES = {Task.RETURN: ("dock", "home"), Task.EVACUATION: ("evacuate",)}
_CARGO_WORDS = {
    Cargo.UNLOAD: "Unload",
    Cargo.WAIT: "Wait offshore",
    Cargo.SUPPLIES: "Load supplies",
    Cargo.MOSTLY_SUPPLIES: "Load mostly supplies",
    Cargo.MOSTLY_TROOPS: "Load mostly troops",
    Cargo.TROOPS: "Load troops",
}


def as_if_at_sea(theatre: CommandTheatre, side: Side, formation: Formation) -> Force:
    """A formation as the force that it would be, off its port."""
    name, port, ships = formation
    area, group = theatre.area_of(port), theatre.flagship(ships).group
    endurance = theatre.card.movement.endurance[Task.COMBAT]
    return Force(0, group, side, Task.COMBAT, area, ships, endurance, name=name, duty=theatre.duty_of(ships), port=port)


def turns_to_sail(theatre: CommandTheatre, force: Force, areas: int) -> int:
    """In fair weather and open water."""
    miles = areas * theatre.card.movement.miles_per_area - force.miles
    return max(areas, ceil(miles / (speed(theatre, force) * HOURS_A_TURN))) + force.halted if areas else 0


def mission_refusal(theatre: CommandTheatre, force: Force, task: Task) -> Refusal | None:
    """TF MISSIONS 1 to 4, and the ships without which a mission means nothing."""
    for ship in force.ships:
        hull = theatre.model(ship).hull
        if not may_perform(hull, task):
            return Refusal(
                f"{ship.name} cannot sail on {'an' if task is Task.EVACUATION else 'a'} {task} mission.", MISSIONS
            )
    if task is Task.TRANSPORT and not theatre.has(force.ships, *TRANSPORTS):
        return Refusal("It has no ship that carries cargo.", MISSIONS)
    if task is Task.EVACUATION and not theatre.has(force.ships, Hull.AMPHIBIOUS):
        return Refusal("It has no amphibious ship.", MISSIONS)
    return None


@dataclass(slots=True)
class ForceForm:
    theatre: CommandTheatre
    force: Force
    standing: ForceOrders
    threats: dict[str, int]
    """The enemy aircraft that are known to reach each area."""
    stores: dict[BaseId, int] | None = None
    """For a formation in port: the supplies that each port has left, after the forces that sail before it."""

    @property
    def subject(self) -> Subject:
        return Subject(f"{self.force.side}.{self.force.name}", self.force.name, self.force.side.value)

    def questions(self) -> Form:
        force, standing, who = self.force, self.standing, (self.force.side, self.force.name)
        task = yield from self._ask_mission()
        if task is None:
            return
        is_laden = laden(force)
        if self.stores is not None:
            self.stores[self.theatre.port(force)] -= self._cost()
            if task is Task.TRANSPORT:
                loads = [orders.LoadShips(*who, cargo) for cargo in (Cargo.WAIT, *LOADS)]
                is_laden = (yield Question(Topic.ARM, self.subject, "Cargo", loads, self._load_label)).cargo in LOADS
        if goal := (yield from self._ask_destination(task)):
            vias = dict.fromkeys([standing.via, "", *self.theatre.card.map.areas])
            routes = [orders.SetRoute(*who, via) for via in vias]
            yield Question(Topic.MOVE, self.subject, "Route", routes, lambda order: self._route_label(order.via, goal))
            if task is Task.TRANSPORT:
                yield self._cargo_question(goal, is_laden)
            if task in FIGHTING:
                postures = [orders.SetPosture(*who, hunts) for hunts in (standing.hunts, not standing.hunts)]
                yield Question(Topic.MOVE, self.subject, "Posture", postures, _posture_label)
        modes = [orders.SetEwMode(*who, active) for active in (standing.active_ew, not standing.active_ew)]
        yield Question(Topic.EVADE, self.subject, "EW mode", modes, _ew_label)

    def _cost(self) -> int:
        return cost_to_sail(self.theatre, self.theatre.port(self.force), self.force.ships)

    def _ask_mission(self) -> Generator[Question, Any, Task | None]:
        force = self.force
        tasks = dict.fromkeys([force.task if self.stores is None else None, *Task])
        missions = [orders.SetMission(force.side, force.name, task) for task in tasks]
        answer = yield Question(
            Topic.PLAN, self.subject, "Mission", missions, self._mission_label, self._refuse_mission
        )
        task: Task | None = answer.task
        return task

    def _refuse_mission(self, order: orders.SetMission) -> Refusal | None:
        theatre, force = self.theatre, self.force
        if order.task is None or (self.stores is None and order.task in (force.task, Task.RETURN)):
            return None
        if self.stores is None:
            why = must_return(theatre, force)
            return Refusal(f"It must go home: it is {why}.", "") if why else mission_refusal(theatre, force, order.task)
        port, largest = theatre.port(force), theatre.card.command.largest_force
        if order.task is Task.RETURN:
            return Refusal("It is in port already.", MISSIONS)
        if len(force.ships) > largest:
            return Refusal(f"A task force has at most {largest} ships.", "")
        if self._cost() > self.stores[port]:
            return Refusal(f"It needs {supplies(self._cost())}, and {port.label} has {self.stores[port]}.", "Supplies")
        return mission_refusal(theatre, force, order.task)

    def _mission_label(self, order: orders.SetMission) -> Label:
        force = self.force
        if order.task is None:
            where = f"{counted(len(force.ships), 'ship')} at {self.theatre.port(force).label}"
            return Label("Stay in port", where, aliases=("stay", "none"), idle=True)
        hint, warning = _MISSION_HINTS[order.task], ""
        if self.stores is not None and self._cost():
            hint += f" · costs {supplies(self._cost())}"
        elif self.stores is None:
            hint += f" · fuel for {counted(force.endurance, 'turn')}"
            if force.task is Task.RETURN and order.task is not Task.RETURN and self.standing.why:
                warning = f"It had turned for home, {self.standing.why}"
        aliases = (_LETTERS[order.task], *_MISSION_ALIASES.get(order.task, ()))
        return Label(order.task.label, hint, warning=warning, aliases=aliases)

    def _load_label(self, order: orders.LoadShips) -> Label:
        if order.cargo is Cargo.WAIT:
            return Label("Sail empty", aliases=("none", "nothing"), idle=True)
        return Label(capital(order.cargo), self._load_hint(order.cargo, self.theatre.port(self.force)))

    def _load_hint(self, cargo: Cargo, key: BaseId) -> str:
        theatre, ships = self.theatre, self.force.ships
        holds = [ship for ship in ships if theatre.model(ship).hull in TRANSPORTS]
        room = sum(theatre.model(ship).capacity - ship.troops - ship.supplies for ship in holds)
        if not room:
            return "Its holds are full already"
        share = theatre.troop_share(cargo)
        stocks = [f"{companies(spare_troops(theatre, key))} to spare"] * (share > 0)
        stocks += [supplies(theatre.war.bases[key].supplies[self.force.side])] * (share < 100)
        return f"Room for {room}, {share}% of it troops · {key.label} has {listed(stocks)}"

    def _ask_destination(self, task: Task) -> Generator[Question, Any, str]:
        """Returns the area, which is empty for an escort."""
        theatre, force, who = self.theatre, self.force, (self.force.side, self.force.name)
        # A force that is newly sent home makes for its own port, wherever it was going.
        first = theatre.area_of(theatre.port(force)) if task is Task.RETURN else force.goal or force.area
        areas = sorted(theatre.card.map.areas, key=theatre.distance[force.area].__getitem__)
        charges = theatre.transports(force.side) if task in FIGHTING else []
        present = ("", self.standing.escorts) if self.standing.escorts and charges else (first, "")
        places = dict.fromkeys([present, *(("", charge.name) for charge in charges), *((area, "") for area in areas)])

        def describe(order: orders.SetDestination) -> Label:
            if order.escorts:
                return Label(f"Escort {order.escorts}", "It joins that force, and goes where it goes")
            return self._destination_label(order.area, task)

        def refuse(order: orders.SetDestination) -> Refusal | None:
            key = theatre.base_in(order.area)
            if task is Task.RETURN and key not in theatre.ports(force.side):
                ports = " or ".join(port.label for port in theatre.ports(force.side))
                return Refusal(f"It can dock only at {ports}.", "")
            if task is Task.EVACUATION and (key is None or theatre.war.bases[key].holder is not force.side):
                return Refusal("An evacuation force loads only at a friendly base.", MISSIONS)
            return None

        candidates = [orders.SetDestination(*who, *place) for place in places]
        answer = yield Question(Topic.MOVE, self.subject, "Destination", candidates, describe, refuse)
        area: str = answer.area
        return area

    def _destination_label(self, area: str, task: Task) -> Label:
        theatre, force = self.theatre, self.force
        key, name = theatre.base_in(area), theatre.area_name(area)
        turns = turns_to_sail(theatre, force, theatre.distance[force.area][area])
        facts = [counted(turns, "turn") if turns else "here"]
        if key and task is Task.EVACUATION and theatre.war.bases[key].holder is force.side:
            facts.append(f"{companies(evacuees(theatre, key))} to take off")
        facts += [contact.name for contact in theatre.live_contacts(force.side) if contact.area == area]
        if not theatre.submerged(force) and (threat := self.threats[area]):
            facts.append(f"{threat} enemy aircraft can strike it")
        is_late = turns > theatre.scenario.turns - theatre.war.turn and task is not Task.RETURN
        warning = "The war will be over before it arrives" if is_late else ""
        text = name if key is None or key.label == name else f"{name} ({key.label})"
        return Label(text, " · ".join(facts), warning=warning, aliases=(name, key.label) if key else ())

    def _route_label(self, via: str, goal: str) -> Label:
        theatre, force = self.theatre, self.force
        course = theatre.course(force.area, via, goal)
        facts = [counted(turns_to_sail(theatre, force, len(course) - 1), "turn")]
        if not theatre.submerged(force):
            exposed = sum(self.threats[area] > 0 for area in course[1:])
            facts.append(f"{counted(exposed, 'area')} in reach of enemy aircraft")
        if not via:
            return Label("Shortest course", " · ".join(facts), aliases=("direct",), idle=True)
        return Label(f"Via {theatre.area_name(via)}", " · ".join(facts))

    def _cargo_question(self, goal: str, is_laden: bool) -> Question:
        theatre, force, key = self.theatre, self.force, self.theatre.base_in(goal)
        is_friendly = key is not None and theatre.war.bases[key].holder is force.side

        def refuse(order: orders.SetCargoWork) -> Refusal | None:
            return (
                Refusal("It can load only at a friendly base.", "")
                if order.cargo in LOADS and not is_friendly
                else None
            )

        def describe(order: orders.SetCargoWork) -> Label:
            words = _CARGO_WORDS[order.cargo]
            if order.cargo is Cargo.WAIT:
                return Label(words, "It keeps its cargo aboard")
            if order.cargo in LOADS:
                return Label(words, self._load_hint(order.cargo, key) if key and is_friendly else "")
            if not is_friendly and key not in ISLANDS:
                return Label(words, warning="There is nowhere to unload there" if is_laden else "")
            hint = (
                f"Then it makes for {theatre.port(force).label}"
                if is_friendly
                else "An opposed landing, which needs troops"
            )
            return Label(words, hint, warning="" if is_laden else "It has no cargo", aliases=("land",))

        works = dict.fromkeys([self.standing.cargo, *Cargo])
        candidates = [orders.SetCargoWork(force.side, force.name, cargo) for cargo in works]
        return Question(Topic.ARM, self.subject, "On arrival", candidates, describe, refuse)


def _posture_label(order: orders.SetPosture) -> Label:
    if order.hunts:
        return Label("Hunt", "It closes on contacts in and beside its destination")
    return Label("Hold an area", "It goes to a destination that you choose, and stays there", idle=True)


def _ew_label(order: orders.SetEwMode) -> Label:
    if order.active:
        return Label("Active EW", "SAMs always fire and jamming is stronger, but it is easier to find", aliases=("on",))
    return Label("Passive EW", "Harder to find, but a surprise attack meets no SAMs", aliases=("off",), idle=True)
