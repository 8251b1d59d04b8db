"""The staff's advice on the day's Target, and on what to buy."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.core.decisions import Advice, Order
from rules.cthulhu.campaign import days
from rules.cthulhu.campaign.briefing import mission_against
from rules.cthulhu.campaign.overlords import overlords_in_play
from rules.cthulhu.decisions.days import leave_is_useful, tasks, wrecked_drones
from rules.cthulhu.mission import arming
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.mission import Mission
from rules.cthulhu.model.orders import Duty, Rebuild, ShoreLeave, Task
from rules.cthulhu.model.state import Campaign
from rules.cthulhu.model.vocabulary import Side, Status
from rules.cthulhu.model.wording import hits_or_objectives
from rules.cthulhu.staff.planning import bomb_weight, crew_for, is_useful


def _expected_defenders(mission: Mission) -> float:
    target = mission.target
    center = sum(max(0, mission.center_draws[side]) for side in Side)
    return 0.8 * (4 * (target.sites.approach + target.bandits.approach) + center)


def _success_chance(content: Content, state: Campaign, mission: Mission) -> float:
    """A rough chance of success, from the Weight Points on hand against those that the Target takes."""
    crew = [pilot for pilot in crew_for(content, state, mission) if is_useful(content, state, mission, pilot)]
    capacity = sum(
        arming.payload(content, mission, pilot, True) * (1 if pilot.status is Status.OKAY else 0.6) for pilot in crew
    )
    needed = 1.2 * bomb_weight(content, state, mission) + 1.8 * _expected_defenders(mission)
    return min(max(capacity / needed - 0.35, 0.02), 0.95)


class Appraisal(NamedTuple):
    worth: float
    """In Victory Points."""
    title: str
    why: str


def _appraise(content: Content, state: Campaign, task: Task) -> Appraisal:
    if task.duty is Duty.RECONNOITRE:
        why = "More cards may bring an easier Target, or another Overlord"
        return Appraisal(1.1, "Look for something better", why)
    if task.target is not None:
        return _appraise_strike(content, state, task.target)
    last_day = state.log.day == state.log.days
    if state.flown_today:
        return Appraisal(0 if last_day else 0.9, "Stand down", "Those on deck rest, and keep their wits")
    tired = sum(pilot.status is not Status.OKAY for pilot in state.serving)
    rest_worth = 0 if last_day else 0.1 * tired
    return Appraisal(rest_worth - 0.2, "A day off", "Everyone rests, and each track falls back 1")


def _appraise_strike(content: Content, state: Campaign, key: str) -> Appraisal:
    mission = mission_against(content, state, key)
    target, odds = mission.target, _success_chance(content, state, mission)
    days_left = state.log.days - state.log.day
    daily_benefit = 0.08 * sum(target.tracks.values()) + 0.15 * bool(target.improvement)
    worth = target.points + min(days_left, 4) * daily_benefit
    outlook = "well within our strength" if odds > 0.75 else "a fair chance" if odds > 0.5 else "long odds"
    why = f"{target.points} VP for {hits_or_objectives(target, mission.hits_needed)}: {outlook}"
    if target.overlord:
        worth += _overlord_urgency(content, state, days_left)
        why += f". It is an Overlord, and {content.insanity.overlords} of them end the world"
    elif target.improvement:
        why += ". It hampers every mission while it stands"
    return Appraisal(odds * worth - 0.05 * _expected_defenders(mission), target.name, why)


def _overlord_urgency(content: Content, state: Campaign, days_left: int) -> float:
    """The extra worth of destroying an Overlord, by how near the campaign is to being lost."""
    overlords, limit = len(overlords_in_play(content, state.in_play)), content.insanity.overlords
    if overlords >= limit:
        return 40
    if not days_left:
        return 0
    return 2.5 if overlords == limit - 1 else 0.7


def taskings(content: Content, state: Campaign) -> Iterator[Advice]:
    legal = [task for task in tasks(content, state) if days.task_refusal(content, state, task) is None]
    if len(legal) == 1 and not state.flown_today:
        yield from _scramble_purchases(content, state, legal[0])
        return
    appraisals = {task: _appraise(content, state, task) for task in legal}
    for task in sorted(legal, key=lambda task: -appraisals[task].worth):
        may_buy = not state.flown_today and task.duty is not Duty.RECONNOITRE
        purchases = _purchases(content, state) if may_buy else []
        yield Advice(f"{task.duty}.{task.target}", appraisals[task].title, appraisals[task].why, [task, *purchases])


def _scramble_purchases(content: Content, state: Campaign, task: Task) -> Iterator[Advice]:
    """A Scramble must be flown, so the ideas differ only in what they buy first."""
    ideas = [Advice("keep-so", "Keep the SO", "Buys nothing before the mission", [task])]
    if leave_is_useful(content, state):
        ideas.append(
            Advice(
                "shore-leave-first",
                "Shore leave first",
                "Fresher pilots, and less SO for weapons",
                [task, ShoreLeave(True)],
            )
        )
    if wrecked_drones(state) and state.log.so >= content.costs.drone:
        rebuilt = Rebuild(wrecked_drones(state)[0], True)
        ideas.append(
            Advice("replace-drone", "Replace the drone", "One more aircraft, and less SO for weapons", [task, rebuilt])
        )
    wanted = _purchases(content, state)
    return iter(sorted(ideas, key=lambda idea: -sum(order in wanted for order in idea.orders)))


def _purchases(content: Content, state: Campaign) -> list[Order]:
    """Shore leave if half the squadron is near Shaken, and then drones. 2 SO points are kept for each day left."""
    costs, days_left = content.costs, state.log.days - state.log.day
    spare = state.log.so - 2 * days_left
    relief = sum(min(pilot.stress, pilot.rating.cool + content.combat.rest) for pilot in state.serving)
    worn = sum(pilot.stress >= pilot.rating.okay for pilot in state.serving if not pilot.drone)
    leave = spare >= costs.shore_leave and relief >= 1.5 * costs.shore_leave and 2 * worn >= len(state.serving)
    spare -= costs.shore_leave * leave
    orders: list[Order] = [ShoreLeave(leave)]
    for drone in wrecked_drones(state):
        bought = spare >= costs.drone and days_left > 0
        spare -= costs.drone * bought
        orders.append(Rebuild(drone, bought))
    return orders
