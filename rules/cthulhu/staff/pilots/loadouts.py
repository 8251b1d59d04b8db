"""The loads that a pilot is offered, and how the staff's jets are armed around the ones chosen."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules.core.decisions import Advice, Aim, Order, Orders, of_kind
from rules.core.prose import capital, counted
from rules.cthulhu.mission import arming, shots
from rules.cthulhu.mission.arming import WeaponSupply
from rules.cthulhu.mission.preflight import FlightSeat, seat_cost, seats_of
from rules.cthulhu.mission.shots import average_hits_of_load
from rules.cthulhu.model.cards import WeaponCard
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.mission import Load, Mission
from rules.cthulhu.model.orders import Arm, Assign, Refuel
from rules.cthulhu.model.state import Campaign
from rules.cthulhu.model.vocabulary import Role, Side
from rules.cthulhu.staff.loadouts import Armoury, Job, LoadoutBuilder, arm_flight

MIN_SHARE_OF_BOMBS = 0.65
"""Of the hits that the plan counts on from him, those that every load still carries."""
WORTH_MORE_BOMBS = 0.7
"""The fewest hits that a heavier strike load must add."""
WORTH_MORE_REACH = 0.4
"""The least that a longer-ranged load must add to the average range of his missiles."""
MAX_EXTRA_SO = 2
"""What a pilot's own load may cost beyond the briefed one, if the squadron could pay as much for every seat."""
TITLES = {Job.STRIKE: "striker", Job.SITES: "Site hunter", Job.ESCORT: "escort"}


def job_of(mission: Mission, weapon: WeaponCard) -> Job:
    """What a counter is mainly carried for."""
    if weapon.role is Role.AIR:
        return Job.ESCORT
    is_for_sites = weapon.against_sites or weapon.only_against or mission.target.objective
    return Job.SITES if is_for_sites else Job.STRIKE


class Loadout(NamedTuple):
    """One aircraft's load, with the figures by which a pilot compares it."""

    content: Content
    state: Campaign
    seat: FlightSeat

    @property
    def counters(self) -> list[WeaponCard]:
        return [self.content.weapons[key] for key, count in self.seat.load.items() for _ in range(count)]

    @property
    def hits(self) -> float:
        return average_hits_of_load(self.content, self.state.current, self.seat.load)

    def for_job(self, job: Job) -> list[WeaponCard]:
        return [one for one in self.counters if one.role is not Role.POD and job_of(self.state.current, one) is job]

    def reach(self, job: Job) -> float:
        """The average range of the counters for a job."""
        counters = self.for_job(job)
        return sum(one.range for one in counters) / max(len(counters), 1)

    @property
    def role(self) -> str:
        if any(one.nuclear for one in self.counters):
            return "nuclear bomber"
        mission, weights = self.state.current, dict.fromkeys(Job, 0)
        for key, count in self.seat.load.items():
            weapon = self.content.weapons[key]
            job = Job.STRIKE if shots.average_hits(self.content, mission, key) else job_of(mission, weapon)
            weights[job] += weapon.weight * count
        return TITLES[max(Job, key=weights.__getitem__)]

    @property
    def why(self) -> str:
        mission, missiles, for_sites = self.state.current, self.for_job(Job.ESCORT), self.for_job(Job.SITES)
        sentences = []
        if any(one.nuclear for one in self.counters):
            sentences.append("one bomb that ends it")
        elif self.hits:
            sentences.append(f"about {self.hits:.1f} hits, with {mission.hits_needed} needed")
        if for_sites and mission.enemies:
            sentences.append(f"{counted(len(for_sites), 'weapon')} good against Sites")
        if missiles:
            sentences.append(f"{counted(len(missiles), 'missile')} for Bandits, out to range {_farthest(missiles)}")
        if any(not one.range for one in self.for_job(Job.STRIKE)):
            sentences.append("you must fly over the Target")
        if not missiles and _expects_bandits(mission):
            sentences.append("no missile if a Bandit comes")
        if cost := seat_cost(self.content, self.state, self.seat):
            sentences.append(f"{cost} SO")
        return ". ".join(capital(sentence) for sentence in sentences if sentence)


def _farthest(weapons: Sequence[WeaponCard]) -> int:
    return max(weapon.range for weapon in weapons)


def _expects_bandits(mission: Mission) -> bool:
    target = mission.target
    return target.objective is Side.BANDIT or target.bandits.approach > 0 or mission.center_draws[Side.BANDIT] > 0


class Armourer(NamedTuple):
    """Makes other loads for one seat of a plan. They keep his tanker, and a nuclear bomb."""

    briefed: Loadout
    others: list[FlightSeat]

    @property
    def budget(self) -> int:
        """The SO points for his weapons."""
        content, state, seat = self.briefed
        spare = state.log.so - sum(seat_cost(content, state, one) for one in (seat, *self.others))
        return seat_cost(content, state, seat._replace(tanker=False)) + min(
            MAX_EXTRA_SO, spare // (len(self.others) + 1)
        )

    def load(self, hits: float, fill: Sequence[Job], min_range: int = 0) -> Loadout:
        """Bombs for `hits`, then one counter for each job of `fill` in turn, and the last job until he is full."""
        content, state, seat = self.briefed
        mission = state.current
        supply = WeaponSupply(content, state.card, self.budget)
        for key, count in (item for other in self.others for item in other.load.items()):
            supply.taken[key] = supply.taken.get(key, 0) + count
        builder = Armoury(content, mission).builder(seat.pilot, seat.tanker)
        choices = {
            job: [key for key in keys if content.weapons[key].range >= min_range or job is not fill[-1]]
            for job, keys in builder.choices.items()
        }
        builder.add_first(supply, [key for key in seat.load if content.weapons[key].nuclear])
        while average_hits_of_load(content, mission, builder.load) < hits:
            if not builder.add_first(supply, choices[Job.STRIKE]):
                break
        for job in fill[:-1]:
            builder.add_first(supply, choices[job])
        for job in (fill[-1], Job.ESCORT, Job.SITES):
            while builder.add_first(supply, choices[job]):
                pass
        return Loadout(content, state, seat._replace(load=builder.load))

    def alternatives(self) -> Iterator[tuple[str, Aim, Loadout]]:
        """Each is better than the briefed load at what its title says."""
        briefed = self.briefed
        mission = briefed.state.current
        objective, has_bandits = mission.target.objective, _expects_bandits(mission)
        is_nuclear = any(one.nuclear for one in briefed.counters)
        share = MIN_SHARE_OF_BOMBS * min(briefed.hits, mission.hits_needed)
        one_missile = [Job.ESCORT] * has_bandits

        def has_more(loadout: Loadout, job: Job) -> bool:
            return len(loadout.for_job(job)) > len(briefed.for_job(job))

        def keeps_his_job(loadout: Loadout) -> bool:
            if objective is None:
                return loadout.hits >= share
            job = Job.ESCORT if objective is Side.BANDIT else Job.SITES
            return len(loadout.for_job(job)) >= MIN_SHARE_OF_BOMBS * len(briefed.for_job(job))

        def hedged(job: Job) -> Loadout:
            """As many counters for `job` as leave him his share of the Target or its Objectives."""
            if objective is None:
                return self.load(share, [*one_missile, job])
            main = Job.ESCORT if objective is Side.BANDIT else Job.SITES
            loads = (self.load(0, [*[main] * count, job]) for count in range(len(briefed.counters) + 1))
            return next(filter(keeps_his_job, loads), briefed)

        found = []
        if not (objective or is_nuclear):
            heavy = self.load(0, [*one_missile, Job.STRIKE])
            if heavy.hits < briefed.hits + WORTH_MORE_BOMBS:
                heavy = self.load(0, [Job.STRIKE])
            if heavy.hits >= briefed.hits + WORTH_MORE_BOMBS:
                found.append(("More for the Target", Aim.JOB, heavy))
        if has_bandits and has_more(escort := hedged(Job.ESCORT), Job.ESCORT):
            found.append(("More for the Bandits", Aim.JOB if objective is Side.BANDIT else Aim.SAFETY, escort))
        if mission.enemies and has_more(hunter := hedged(Job.SITES), Job.SITES):
            found.append(("More for the Sites", Aim.JOB if objective is Side.SITE else Aim.SAFETY, hunter))
        if not is_nuclear and any(not one.range for one in briefed.for_job(Job.STRIKE)):
            distant = self.load(0, [*one_missile, Job.STRIKE], min_range=1)
            found.append(("Strike from a distance", Aim.SAFETY, distant))
        elif objective is Side.BANDIT:
            distant = self.load(0, [Job.ESCORT], min_range=2)
            if distant.reach(Job.ESCORT) >= briefed.reach(Job.ESCORT) + WORTH_MORE_REACH:
                found.append(("Longer reach", Aim.SAFETY, distant))
        yield from (idea for idea in found if idea[2].counters and keeps_his_job(idea[2]))


def _orders(content: Content, mission: Mission, number: int, seat: FlightSeat) -> list[Order]:
    fuel = [Refuel(number, seat.tanker)] if arming.needs_fuel(content, mission, seat.pilot) else []
    weapons = arming.carriable(content, seat.pilot.aircraft, mission.year)
    return [*fuel, *(Arm(number, key, seat.load.get(key, 0)) for key in weapons)]


def loadouts(content: Content, state: Campaign, pilot: str, draft: Orders) -> Iterator[Advice]:
    seats = seats_of(state, draft)
    number = next((number for number, seat in seats.items() if seat.pilot.id == pilot), None)
    if number is None:
        return
    briefed = Loadout(content, state, seats.pop(number))
    title = f"Briefed as {briefed.role}" if briefed.counters else "Fly unarmed"
    yield Advice("briefed", title, briefed.why, _orders(content, state.current, number, briefed.seat))
    offered: list[Load] = [briefed.seat.load]
    for title, aim, loadout in Armourer(briefed, list(seats.values())).alternatives():
        if loadout.seat.load not in offered:
            offered.append(loadout.seat.load)
            yield Advice(title, title, loadout.why, _orders(content, state.current, number, loadout.seat), aim=aim)


def fit(content: Content, state: Campaign, draft: Orders, fixed: Orders) -> Orders:
    """The staff's jets are armed again from what is left, for the hits and the cost of the plan as it was voted."""
    mission, crew = state.current, of_kind(draft, Assign)
    filled = {order.seat for order in crew if order.pilot}

    def seats_by(orders: Orders) -> dict[int, FlightSeat]:
        arming_orders = [order for order in orders if isinstance(order, Arm | Refuel) and order.seat in filled]
        return seats_of(state, [*crew, *{order.key: order for order in arming_orders}.values()])

    planned, chosen = seats_by(draft), seats_by([*draft, *fixed])
    theirs = {order.seat for order in fixed if isinstance(order, Arm | Refuel)} & filled
    if chosen == planned:
        return draft
    left = state.log.so - sum(seat_cost(content, state, chosen[number]) for number in theirs)
    allotted = sum(seat_cost(content, state, planned[number]) for number in filled - theirs)
    saved = sum(seat_cost(content, state, planned[one]) - seat_cost(content, state, chosen[one]) for one in theirs)
    supply = WeaponSupply(content, state.card, max(0, min(left, allotted + max(saved, 0))))
    builders = {}
    for number in sorted(theirs):
        seat = chosen[number]
        builders[number] = LoadoutBuilder(seat.pilot, seat.tanker, 0, {job: [] for job in Job}, seat.load)
        for key, count in seat.load.items():
            supply.taken[key] = supply.taken.get(key, 0) + count
    for number in sorted(filled - theirs):
        builders[number] = _with_tanker_and_bomb(content, mission, supply, planned[number])
    hits = sum(average_hits_of_load(content, mission, seat.load) for seat in planned.values())
    arm_flight(content, mission, supply, list(builders.values()), hits / mission.hits_needed)
    orders: list[Order] = [*crew]
    for number in sorted(filled - theirs):
        builder = builders[number]
        orders += _orders(content, mission, number, FlightSeat(builder.pilot, builder.tanker, builder.load))
    return orders


def _with_tanker_and_bomb(content: Content, mission: Mission, supply: WeaponSupply, seat: FlightSeat) -> LoadoutBuilder:
    """The seat with its planned tanker and nuclear bomb, where they can still be had, and nothing else."""
    tanker = seat.tanker and content.costs.tanker <= supply.so
    supply.so -= content.costs.tanker * tanker
    builder = Armoury(content, mission).builder(seat.pilot, tanker)
    builder.add_first(supply, [key for key in seat.load if content.weapons[key].nuclear])
    return builder
