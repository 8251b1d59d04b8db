"""The staff on deck: the squadron, the day's Target, and what to buy."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from rules.core.decisions import Advice, Order, Orders
from rules.cthulhu import arming, days, squadron
from rules.cthulhu.content import Content
from rules.cthulhu.mission import Mission
from rules.cthulhu.orders import Duty, Enlist, Muster, Rebuild, Recruit, ShoreLeave, Task
from rules.cthulhu.pilots import rating_of
from rules.cthulhu.preflight import prospect
from rules.cthulhu.questions.tasking import leave_is_useful, tasks, wrecks
from rules.cthulhu.staff.planning import bomb_weight, crew_for, is_useful
from rules.cthulhu.state import Campaign
from rules.cthulhu.terms import Rank, Side, Status
from rules.cthulhu.wording import job


class Taste(NamedTuple):
    title: str
    why: str
    thrift: float
    """How much an SO point weighs against a pilot's merits."""
    most_spent: float
    """As a share of the campaign's SO."""


TASTES = (
    Taste("A balanced air wing", "Good pilots in a mix of aircraft, with most of the SO kept", 0.5, 0.25),
    Taste("Better jets", "Costly aircraft now, with less SO for weapons later", -0.2, 0.6),
    Taste("A full war chest", "Plain and old aircraft, and every SO point kept for weapons", 1.5, 0),
)


def _promise(content: Content, pilot: str, rank: Rank, chosen: list[str]) -> float:
    aircraft, rating = content.aircraft[content.pilots[pilot].aircraft], rating_of(content, pilot, rank)
    alike = sum(content.pilots[other].aircraft == content.pilots[pilot].aircraft for other in chosen)
    if aircraft.support:
        return 0 if alike else 8 + rating.awareness / 2
    skill = rating.air + rating.ground + 1.5 * rating.fast + rating.awareness / 2
    stamina = 5 if aircraft.drone else rating.okay / 2 + rating.cool
    extras = 1.5 * bool(aircraft.stealth) + 3 * aircraft.jamming * (not alike)
    return skill + stamina + extras + 0.7 * aircraft.payload - alike * (2 if aircraft.drone else 0.2)


def _squadron(content: Content, state: Campaign, taste: Taste) -> Orders:
    table, so = content.lengths[state.length], state.log.so
    cost = partial(squadron.cost_of, content, state)
    chosen: list[str] = []

    def appeal(rank: Rank, pilot: str) -> tuple[bool, float]:
        within_means = sum(map(cost, [*chosen, pilot])) <= taste.most_spent * so
        price = taste.thrift * cost(pilot) / max(table.cost_multiplier, 1)
        return within_means, _promise(content, pilot, rank, chosen) - price

    for rank in table.squadron:
        chosen.append(max(squadron.enlistable(content, state, rank, chosen, so), key=partial(appeal, rank)))
    return [Muster(False), *(Enlist(place, pilot) for place, pilot in enumerate(chosen))]


def squadrons(content: Content, state: Campaign) -> Iterator[Advice]:
    for taste in TASTES:
        yield Advice(taste.title, taste.why, _squadron(content, state, taste))
    yield Advice("Let the dice choose", "Whoever comes, and extra SO for the risk", [Muster(True)])


def recruits(content: Content, state: Campaign) -> Iterator[Advice]:
    serving = [pilot.id for pilot in state.serving]
    pool = sorted(squadron.reserves(content, state)[0], key=lambda one: -_promise(content, one, Rank.AVERAGE, serving))
    for pilot in pool:
        card = content.pilots[pilot]
        why = f"Flies the {content.aircraft[card.aircraft].name}"
        yield Advice(f"Send for {card.call_sign}", why, [Recruit(state.vacancies[0], pilot)])


def _defenders(mission: Mission) -> float:
    target = mission.target
    center = sum(max(0, mission.center_draws[side]) for side in Side)
    return 0.8 * (4 * (target.sites.approach + target.bandits.approach) + center)


def _prospects(content: Content, state: Campaign, mission: Mission) -> float:
    """A rough chance of success, from the Weight Points on hand against those that the job takes."""
    crew = [pilot for pilot in crew_for(content, state, mission) if is_useful(content, state, mission, pilot)]
    lift = sum(
        arming.payload(content, mission, pilot, True) * (1 if pilot.status is Status.OKAY else 0.6) for pilot in crew
    )
    needed = 1.2 * bomb_weight(content, state, mission) + 1.8 * _defenders(mission)
    return min(max(lift / needed - 0.35, 0.02), 0.95)


def _appraise(content: Content, state: Campaign, task: Task) -> tuple[float, str, str]:
    """Its worth in Victory Points, a title, and why."""
    days_left = state.log.days - state.log.day
    if task.duty is Duty.RECONNOITRE:
        return 1.1, "Look for something better", "More cards may bring an easier Target, or another Overlord"
    if task.target is None:
        tired = sum(pilot.status is not Status.OKAY for pilot in state.serving)
        if state.flown_today:
            return 0.9 * bool(days_left), "Stand down", "Those on deck rest, and keep their wits"
        return 0.1 * tired * bool(days_left) - 0.2, "A day off", "Everyone rests, and each track falls back 1"
    mission = prospect(content, state, task.target)
    target, odds = mission.target, _prospects(content, state, mission)
    prize = target.points + min(days_left, 4) * (0.08 * sum(target.tracks.values()) + 0.15 * bool(target.improvement))
    outlook = "well within our strength" if odds > 0.75 else "a fair chance" if odds > 0.5 else "long odds"
    why = f"{target.points} VP for {job(target, mission.hits_needed)}: {outlook}"
    if target.overlord:
        overlords, limit = len(days.overlords(content, state.in_play)), content.insanity.overlords
        prize += 40 if overlords >= limit else bool(days_left) * (2.5 if overlords == limit - 1 else 0.7)
        why += f". It is an Overlord, and {limit} of them end the world"
    elif target.improvement:
        why += ". It hampers every mission while it stands"
    return odds * prize - 0.05 * _defenders(mission), target.name, why


def taskings(content: Content, state: Campaign) -> Iterator[Advice]:
    legal = [task for task in tasks(content, state) if days.task_refusal(content, state, task) is None]
    if len(legal) == 1 and not state.flown_today:
        yield from _before_launch(content, state, legal[0])
        return
    appraised = sorted([(_appraise(content, state, task), task) for task in legal], key=lambda pair: -pair[0][0])
    for (_, title, why), task in appraised:
        shopping = [] if state.flown_today or task.duty is Duty.RECONNOITRE else _purchases(content, state)
        yield Advice(title, why, [task, *shopping])


def _before_launch(content: Content, state: Campaign, task: Task) -> Iterator[Advice]:
    """A Scramble leaves only the shopping to argue about."""
    ideas = [Advice("Keep the SO", "Buys nothing before the mission", [task])]
    if leave_is_useful(content, state):
        ideas.append(Advice("Shore leave first", "Fresher pilots, and less SO for weapons", [task, ShoreLeave(True)]))
    if wrecks(state) and state.log.so >= content.costs.drone:
        rebuilt = Rebuild(wrecks(state)[0], True)
        ideas.append(Advice("Replace the drone", "One more aircraft, and less SO for weapons", [task, rebuilt]))
    wanted = _purchases(content, state)
    return iter(sorted(ideas, key=lambda idea: -sum(order in wanted for order in idea.orders)))


def _purchases(content: Content, state: Campaign) -> list[Order]:
    costs, days_left = content.costs, state.log.days - state.log.day
    spare = state.log.so - 2 * days_left
    relief = sum(min(pilot.stress, pilot.rating.cool + content.combat.rest) for pilot in state.serving)
    worn = sum(pilot.stress >= pilot.rating.okay for pilot in state.serving if not pilot.drone)
    leave = spare >= costs.shore_leave and relief >= 1.5 * costs.shore_leave and 2 * worn >= len(state.serving)
    spare -= costs.shore_leave * leave
    orders: list[Order] = [ShoreLeave(leave)]
    for drone in wrecks(state):
        bought = spare >= costs.drone and days_left > 0
        spare -= costs.drone * bought
        orders.append(Rebuild(drone, bought))
    return orders
