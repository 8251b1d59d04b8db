"""The staff's advice on the day's Target, and on what to buy."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.core.decisions import Advice, Aim, Order, of_kind
from rules.core.prose import counted
from rules.cthulhu.campaign import days
from rules.cthulhu.campaign.briefing import mission_against
from rules.cthulhu.campaign.overlords import overlords_in_play
from rules.cthulhu.decisions.days import tasks, wrecked_drones
from rules.cthulhu.mission import arming
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.orders import Duty, Rebuild, ShoreLeave, Task
from rules.cthulhu.model.state import Campaign
from rules.cthulhu.model.vocabulary import Status
from rules.cthulhu.model.wording import hits_or_objectives, insanity_attack
from rules.cthulhu.staff.flights import crew_for, expected_defenders
from rules.cthulhu.staff.matchups import Forecast, Matchup
from rules.cthulhu.staff.phrases import roughly
from rules.cthulhu.staff.planning import SO_IN_POINTS, nuclear_outline, todays_share

LEAST_SHARE = 0.2
"""A Task is not proposed if it is worth less than this share of the best."""
WORTH_A_VOTE = {Aim.POINTS: 0.5, Aim.JOB: 0.15, Aim.REST: 0.3, Aim.SAFETY: 1.0}
"""How far a Task must lead the others at an aim: in Victory Points, chance, wear and defenders."""
CLEARLY_GENTLER = 0.8
"""A Task that spares the pilots has at most this share of the other's wear."""
NEW_CARDS = Forecast(chance=0.85, points=2.7, wear=2.4)
NEW_CARDS_WORTH = 2.0
"""What the better of a few new Targets is likely to bring, and its worth once the cards are paid for."""
STANDING_DOWN_WORTH = 0.6
"""Of resting the pilots who would fly a Secondary Mission, if another day follows."""


class Appraisal(NamedTuple):
    task: Task
    worth: float
    """In Victory Points, with what it does for the days to come."""
    title: str
    why: str
    forecast: Forecast = Forecast(0, 0, 0)
    defenders: float = 0
    is_urgent: bool = False
    """It is an Overlord, or hampers other missions, so it matters for more than today's points."""

    def merit(self, aim: Aim) -> float:
        chance, points, wear, _ = self.forecast
        return {Aim.POINTS: points, Aim.JOB: chance, Aim.REST: -wear, Aim.SAFETY: -self.defenders}[aim]

    def leads(self, other: "Appraisal", aim: Aim) -> bool:
        """The forecasts of hard missions are rough, so a lead in wear must also be a fair share of it."""
        if aim in (Aim.REST, Aim.SAFETY) and self.forecast.wear > CLEARLY_GENTLER * other.forecast.wear:
            return False
        return self.merit(aim) - other.merit(aim) >= WORTH_A_VOTE[aim]


def _appraise(content: Content, state: Campaign, task: Task) -> Appraisal:
    if task.duty is Duty.RECONNOITRE:
        costs = content.costs
        cards = counted(costs.targets_bought, "more card")
        why = f"{cards} for {costs.more_targets} SO may bring a better Target, or another Overlord"
        return Appraisal(task, NEW_CARDS_WORTH, "Look for something better", why, NEW_CARDS, defenders=6)
    if task.target is not None:
        return _appraise_strike(content, state, task, task.target)
    last_day = state.log.day == state.log.days
    if state.flown_today:
        on_deck = [pilot for pilot in state.serving if not (pilot.flew_today or pilot.drone)]
        why = (
            f"No more Victory Points today, and {counted(len(on_deck), 'pilot')} on deck spared the Stress and the risk"
        )
        return Appraisal(task, 0 if last_day else STANDING_DOWN_WORTH, "Stand down", why)
    tired = sum(pilot.status is not Status.OKAY for pilot in state.serving)
    why = f"Everyone rests, with {tired} Shaken or Unfit. No Victory Points, and each track falls back 1"
    return Appraisal(task, (0 if last_day else 0.1 * tired) - 0.2, "A day off", why)


def _appraise_strike(content: Content, state: Campaign, task: Task, key: str) -> Appraisal:
    mission = mission_against(content, state, key)
    target, crew, defenders = mission.target, crew_for(content, state, mission), expected_defenders(mission)
    matchup = Matchup.of(content, mission, crew)
    if nuclear := nuclear_outline(content, state, mission, crew):
        forecast = matchup.forecast(0, 3 * len(matchup.fighters), nuclear=True)
    else:
        _, forecast = matchup.best_margin(state.card, todays_share(mission, state.log.so))
    days_left = state.log.days - state.log.day
    daily_benefit = 0.08 * sum(target.tracks.values()) + 0.15 * bool(target.improvement)
    benefit = min(days_left, 4) * daily_benefit
    hits = hits_or_objectives(target, mission.hits_needed)
    odds = roughly(forecast.chance)
    why = f"{target.points} VP for {hits}: {odds}, past some {counted(round(defenders), 'defender')}"
    if target.overlord:
        benefit += _overlord_urgency(content, state, days_left)
        why += f". It is an Overlord, and {content.insanity.overlords} of them end the world"
    elif target.improvement:
        why += ". It hampers every mission while it stands"
    elif target.insanity:
        why += f". {insanity_attack(target)}"
    worth, is_urgent = forecast.worth(mission) + forecast.chance * benefit, target.stays and benefit > 0
    if nuclear and nuclear.bomb:
        worth -= SO_IN_POINTS * arming.price(content, state.card, nuclear.bomb) * bool(days_left)
        why += ". The staff would use the nuclear bomb"
    return Appraisal(task, worth, f"Strike {target.name}", why, forecast, defenders, is_urgent)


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
    appraisals = sorted((_appraise(content, state, task) for task in legal), key=lambda one: -one.worth)
    sparing = Aim.REST if state.log.day < state.log.days else Aim.SAFETY
    for appraisal, aim in _best_at_each(appraisals, [Aim.POINTS, Aim.JOB, sparing], bool(state.flown_today)):
        task = appraisal.task
        may_buy = not state.flown_today and task.duty is not Duty.RECONNOITRE
        purchases = _purchases(content, state) if may_buy else []
        yield Advice(f"{task.duty}.{task.target}", appraisal.title, appraisal.why, [task, *purchases], aim=aim)


def _best_at_each(appraisals: list[Appraisal], aims: list[Aim], is_secondary: bool) -> Iterator[tuple[Appraisal, Aim]]:
    """The first Task with the aim that it serves, and then any sensible one that is clearly the best at another."""
    best = appraisals[0]

    def is_sensible(one: Appraisal) -> bool:
        """Declining a Secondary Mission earns nothing, but it cannot lose the points that are already won."""
        declines_secondary = one.task.duty is Duty.STAND_DOWN and is_secondary
        return declines_secondary or one.worth >= LEAST_SHARE * best.worth

    sensible = [best, *filter(is_sensible, appraisals[1:])]

    def is_a_trade(rival: Appraisal, other: Appraisal, aim: Aim) -> bool:
        if is_secondary and Duty.STAND_DOWN in (rival.task.duty, other.task.duty):
            # Whether to fly a Secondary Mission is the crew's call, unless it is too unlikely to succeed.
            return aim is aims[-1] if rival.task.duty is Duty.STAND_DOWN else rival.leads(other, Aim.JOB)
        return rival.leads(other, aim) and (other.is_urgent or any(other.leads(rival, each) for each in aims))

    def shortfall(aim: Aim) -> float:
        return (max(one.merit(aim) for one in sensible) - best.merit(aim)) / WORTH_A_VOTE[aim]

    own_aim = {Duty.STAND_DOWN: aims[-1], Duty.RECONNOITRE: Aim.POINTS}.get(best.task.duty) or min(aims, key=shortfall)
    offered = [best]
    yield best, own_aim
    for aim in aims:
        # Cards not yet drawn may promise points, but nothing else is known of them.
        known = (one for one in sensible if aim is Aim.POINTS or one.task.duty is not Duty.RECONNOITRE)
        rival = next((one for one in known if all(is_a_trade(one, other, aim) for other in offered)), None)
        if rival and aim is not own_aim:
            offered.append(rival)
            yield rival, aim


def _scramble_purchases(content: Content, state: Campaign, task: Task) -> Iterator[Advice]:
    """A Scramble must be flown, so the only question is whether to buy anything first."""
    so, costs = state.log.so, content.costs
    wanted = _purchases(content, state)
    if ShoreLeave(True) in wanted:
        why = f"Everyone sheds Stress before the mission, for {costs.shore_leave} of our {so} SO"
        yield Advice("shore-leave-first", "Shore leave first", why, [task, *wanted], aim=Aim.REST)
    elif any(order.bought for order in of_kind(wanted, Rebuild)):
        why = f"An aircraft that risks no pilot, for {costs.drone} of our {so} SO"
        yield Advice("replace-drone", "Replace the drone", why, [task, *wanted], aim=Aim.SAFETY)
    yield Advice("keep-so", "Buy nothing first", f"All {so} SO are kept for weapons and tankers", [task], aim=Aim.JOB)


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
