"""The staff's advice on moving: whether to press on, break off, or stay for Overkill."""

from collections.abc import Iterator

from rules.core.decisions import Advice, Aim, Orders
from rules.cthulhu.decisions.attacks import can_score
from rules.cthulhu.mission import insanity, shots
from rules.cthulhu.model.areas import STAND_OFFS, TO_CENTER, Area
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.mission import Mission
from rules.cthulhu.model.orders import Enter, Move, Withdraw
from rules.cthulhu.model.state import Campaign
from rules.cthulhu.model.vocabulary import Altitude, Occasion, Power
from rules.cthulhu.model.wording import hits_or_objectives
from rules.cthulhu.staff import forecast, routes, valuation
from rules.cthulhu.staff.forecast import Places
from rules.cthulhu.staff.phrases import named, risk_at, roughly, to_go

HOPELESS = 0.01
"""Below this chance a mission can no longer be done, and leaving gives nothing up."""
LONG_ODDS = 0.2
IN_DOUBT = 0.75
"""Below this chance, breaking off is worth a vote if it spares the flight enough."""
WORTH_SPARING = 2.5
"""The least fire, on the scale of `valuation`, that is a reason to leave."""
WORTH_GOING_HOME = 0.7
"""The least fire felt that is a reason to leave Overkill."""
FIRE_FELT = 0.25
"""The share of an attack's average cost that is left when the flight can shoot back."""
MAX_POINTS_GIVEN_UP = 1.5
"""Breaking off is not proposed if pressing on is worth more Victory Points than this, on average."""
HEAVY_FIRE = 8.0
"""Sparing the flight more than this justifies giving up more, in proportion."""


def _move_orders(places: Places) -> Orders:
    return [Move(pilot, *place) for pilot, place in places.items()]


def _prize(content: Content, mission: Mission) -> float:
    """The worth of the hits to go."""
    points = content.scoring.overkill if mission.destroyed else mission.target.points + mission.target.overlord
    return points * valuation.VICTORY_POINT


def moves(content: Content, state: Campaign) -> Iterator[Advice]:
    mission = state.current
    if not can_score(content, mission):
        yield _make_for_home(content, mission)
        return
    places = routes.pressing_on(content, mission)
    if mission.destroyed:
        # The flight may still leave after it has moved, so lining up costs nothing.
        why = f"Overkill is {hits_or_objectives(mission.target, mission.hits_wanted)} away, and we can still leave"
        yield Advice("line-up", "Line up for another pass", why, _move_orders(places), minor=True, aim=Aim.POINTS)
    elif _is_on_course(content, mission, places):
        why = f"{to_go(mission)}, and the weapons for it. {risk_at(mission, places)}"
        yield Advice("press-on", _approach_title(mission, places), why, _move_orders(places), aim=Aim.JOB)
    else:
        yield from _press_on_or_break_off(content, mission, places)


def _is_on_course(content: Content, mission: Mission, places: Places) -> bool:
    """With time and weapons to spare, only heavy fire is a reason to think again."""
    if mission.turn > mission.turns - 3 or not routes.counters_suffice(content, mission, 1):
        return False
    return forecast.turn_cost(mission, places, after_moving=True) < HEAVY_FIRE


def _approach_title(mission: Mission, places: Places) -> str:
    if objective := mission.target.objective:
        return f"Hunt the {objective.label}s"
    over_it = [flier for flier in mission.flying if places[flier.pilot.id][0] is Area.CENTER]
    if any(flier.area is not Area.CENTER for flier in over_it):
        return f"Send {named(over_it)} over the Target"
    return f"Another pass at {mission.target.name}" if over_it else f"Close on {mission.target.name}"


def _make_for_home(content: Content, mission: Mission) -> Advice:
    why = "The job is done" if mission.destroyed else f"{to_go(mission)} is beyond the weapons that are left"
    orders = _move_orders(routes.breaking_off(content, mission))
    return Advice("break-off", "Make for open sky", why, orders, minor=mission.destroyed, aim=Aim.SAFETY)


def _press_on_or_break_off(content: Content, mission: Mission, places: Places) -> Iterator[Advice]:
    chance = forecast.chance_from(content, mission, places)
    if chance < HOPELESS:
        yield _make_for_home(content, mission)
        return
    why = f"{to_go(mission)}: {roughly(chance)}, for {mission.target.points} VP. {risk_at(mission, places)}"
    press_on = Advice("press-on", _approach_title(mission, places), why, _move_orders(places), aim=Aim.JOB)
    if chance >= IN_DOUBT:
        yield press_on
        return
    away = routes.breaking_off(content, mission)
    spared = _fire_spared(mission, places, away)
    too_costly = chance * mission.target.points > MAX_POINTS_GIVEN_UP * max(1, spared / HEAVY_FIRE)
    if away == places or spared < WORTH_SPARING or too_costly:
        yield press_on
    elif chance * _prize(content, mission) < spared * FIRE_FELT:
        yield from _break_off(content, mission, places, away, chance)
        yield press_on
    else:
        yield press_on
        yield from _break_off(content, mission, places, away, chance)


def _break_off(content: Content, mission: Mission, places: Places, away: Places, chance: float) -> Iterator[Advice]:
    """Nothing if the flight would turn back: Bandits follow it, so that breaking off would be only a delay."""
    keeps_going = chance < LONG_ODDS or forecast.chance_from(content, mission, away) < chance / 3
    if not keeps_going:
        return
    still_faced = forecast.attackers(mission, away, after_moving=True)
    escaped = [one for one in forecast.attackers(mission, places, after_moving=True) if one not in still_faced]
    gain = f"Takes us out of reach of {named(escaped)}" if escaped else "Gets us away soonest"
    why = f"{gain}, and gives up {mission.target.points} VP with {to_go(mission)}"
    title = f"Break off from {mission.target.name}"
    yield Advice("break-off", title, why, _move_orders(away), aim=Aim.SAFETY, gives_up=True)


def _fire_spared(mission: Mission, staying: Places, away: Places) -> float:
    """The cost of the attacks that breaking off avoids, over the next two turns at most."""
    can_leave = all(area in STAND_OFFS for area, _ in away.values())
    still_faced = 0 if can_leave else forecast.turn_cost(mission, away, after_moving=True)
    turns = min(2, mission.turns - mission.turn)
    return turns * (forecast.turn_cost(mission, staying, after_moving=True) - still_faced)


def withdrawals(content: Content, state: Campaign) -> Iterator[Advice]:
    mission = state.current
    places = forecast.places_of(mission)
    # Overkill is judged a pass at a time, unless nobody is near enough to make one.
    is_near = any(TO_CENTER[area] <= 1 for area, _ in places.values())
    chance = forecast.chance_from(content, mission, places, 1 if mission.destroyed and is_near else None)
    if mission.destroyed:
        return _overkill_or_home(content, mission, chance)
    if chance < HOPELESS:
        why = f"{to_go(mission)} is beyond the weapons that are left"
        return iter([Advice("break-off", "Go home", why, [Withdraw(True)], aim=Aim.SAFETY)])
    points, risk = mission.target.points, risk_at(mission, places, after_moving=False)
    why = f"{to_go(mission)}: {roughly(chance)}, for {points} VP. {risk}"
    stay = Advice("press-on", f"Fight on at {mission.target.name}", why, [Withdraw(False)], aim=Aim.JOB)
    why = f"Nobody is shot at again, but it gives up {points} VP with {to_go(mission)}"
    leave = Advice("break-off", "Go home empty-handed", why, [Withdraw(True)], aim=Aim.SAFETY, gives_up=True)
    cost = _fire_felt(content, mission) * min(2, mission.turns - mission.turn)
    return iter([stay, leave] if chance * _prize(content, mission) >= cost else [leave, stay])


def _fire_felt(content: Content, mission: Mission) -> float:
    """The cost of the next turn's attacks. One that nobody has a counter to answer is felt in full."""
    cost = 0.0
    for enemy in forecast.attackers(mission, forecast.places_of(mission), after_moving=False):
        usable = (
            (one, key) for one in mission.flying for key in shots.usable(content, mission, one, enemy, Occasion.FAST)
        )
        is_answered = any(key in flier.load for flier, key in usable)
        # Once the Target has fallen, being Displaced harms nobody.
        if not (mission.destroyed and enemy.card.power is Power.DISPLACE):
            cost += valuation.average_attack_cost(enemy.card) * (FIRE_FELT if is_answered else 1)
    return cost + sum(valuation.exposure_cost(mission, flier.pilot) for flier in insanity.exposed(mission))


def _overkill_or_home(content: Content, mission: Mission, chance: float) -> Iterator[Advice]:
    places, points = forecast.places_of(mission), content.scoring.overkill
    short = hits_or_objectives(mission.target, mission.hits_wanted)
    attackers = forecast.attackers(mission, places, after_moving=False)
    cost = _fire_felt(content, mission)
    if not mission.hits_wanted:
        why = "The job is done, and there is nothing more to earn"
    elif attackers:
        why = f"The job is done. Leaves Overkill's {points} VP, {short} away, and spares us {named(attackers)}"
    else:
        why = f"The job is done, and Overkill is {short} away: {roughly(chance)}"
    leave = Advice("go-home", f"Home from {mission.target.name}", why, [Withdraw(True)], aim=Aim.SAFETY)
    why = f"{short} more for {points} VP: {roughly(chance)}. {risk_at(mission, places, after_moving=False)}"
    stay = Advice("overkill", "One more pass, for Overkill", why, [Withdraw(False)], aim=Aim.POINTS)
    gain = chance * _prize(content, mission)
    ideas = [stay, leave] if chance >= HOPELESS and gain > cost else [leave, stay]
    is_dilemma = chance >= LONG_ODDS and cost >= WORTH_GOING_HOME and gain > cost / 6
    return iter(ideas if is_dilemma else ideas[:1])


def entry_orders(places: Places) -> Orders:
    return [Enter(pilot, altitude) for pilot, (_, altitude) in places.items()]


def entries(content: Content, state: Campaign) -> Iterator[Advice]:
    mission = state.current
    ready = routes.arriving(content, mission, to_fight=True)
    yield _entry(mission, ready, "as-weapons-need", "Each where his weapons work", Aim.JOB)
    safest = routes.arriving(content, mission, to_fight=False)
    if forecast.turn_cost(mission, safest, after_moving=False) < forecast.turn_cost(mission, ready, after_moving=False):
        yield _entry(mission, safest, "out-of-reach", "Safer, but some weapons must wait a turn", Aim.SAFETY)


def _entry(mission: Mission, places: Places, idea: str, gain: str, aim: Aim) -> Advice:
    low = [flier for flier in mission.flying if places[flier.pilot.id][1] is Altitude.LOW]
    title = "All High" if not low else "All Low" if len(low) == len(places) else f"{named(low)} Low, the rest High"
    why = f"{gain}. {risk_at(mission, places, after_moving=False)}"
    return Advice(idea, title, why, entry_orders(places), aim=aim)
