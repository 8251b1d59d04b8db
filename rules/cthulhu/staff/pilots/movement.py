"""The places that a pilot is offered, and how the staff's jets move around the ones chosen."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from rules.core.decisions import Advice, Aim, Orders, of_kind
from rules.core.prose import capital
from rules.cthulhu.decisions.attacks import can_score, foes_of
from rules.cthulhu.mission import insanity, movement, phobias, shots
from rules.cthulhu.model.areas import TO_CENTER, Area
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.mission import Enemy, Flier, Load, Mission
from rules.cthulhu.model.orders import Enter, Move
from rules.cthulhu.model.state import Campaign
from rules.cthulhu.model.vocabulary import Altitude, Occasion, Status
from rules.cthulhu.model.wording import load_tally
from rules.cthulhu.staff import forecast, routes
from rules.cthulhu.staff.forecast import Places, Position
from rules.cthulhu.staff.phrases import named
from rules.cthulhu.staff.routes import DangerMap

WORTH_AVOIDING = 1.0
"""The least danger, on the scale of `valuation`, that a safer place must spare him."""
MAX_CHANCE_GIVEN_UP = 0.15
"""The most that a safer place may cost the flight's chance of the job, unless his aircraft is Damaged."""


class Outlook(NamedTuple):
    """What one pilot can fire at from a place, and what can fire at him."""

    content: Content
    mission: Mission
    flier: Flier
    place: Position

    def usable(self, foe: Enemy | None) -> Load:
        content, mission, flier, (area, altitude) = self
        if flier.pilot.status is Status.UNFIT:
            return {}
        return shots.usable(content, mission, replace(flier, area=area, altitude=altitude), foe, Occasion.FAST)

    @property
    def marks(self) -> list[Enemy | None]:
        """Those that score come first. The cannon counts only against them."""
        scoring = forecast.scoring_foes(self.mission)
        foes = sorted(foes_of(self.mission), key=lambda foe: foe not in scoring)
        return [foe for foe in foes if any(key in self.flier.load or foe in scoring for key in self.usable(foe))]

    def why(self, after_moving: bool) -> str:
        mission, marks, distance = self.mission, self.marks, TO_CENTER[self.place[0]]
        if None in marks:
            weapons = self.usable(None)
            counters = {key: count for key, count in weapons.items() if key in self.flier.load}
            shot = f"you can strike the Target with {load_tally(self.content, counters or weapons)}"
        elif marks:
            shot = f"you can fire at {named([foe for foe in marks if foe])}"
        else:
            shot = "nothing to fire at from there" + (f", {distance} from the Center" if distance else "")
        attackers = forecast.attackers(mission, {self.flier.pilot.id: self.place}, after_moving)
        risk = f"{named(attackers)} can reach you" if attackers else "no Site or Bandit can reach you"
        is_exposed = not self.flier.pilot.drone and insanity.exposes(mission, *self.place)
        return f"{capital(shot)}. {capital(risk)}" + ("; you roll for Insanity" if is_exposed else "")

    @property
    def title(self) -> str:
        flier, (area, altitude) = self.flier, self.place
        closer = TO_CENTER[flier.area] - TO_CENTER[area]
        if area is flier.area:
            return "Hold your place" if altitude is flier.altitude else "Climb" if altitude is Altitude.HIGH else "Dive"
        if area is Area.CENTER:
            return f"Over the Target, {altitude.label}"
        verb = "Close in" if closer > 0 else "Pull back" if closer < 0 else "Circle"
        return f"{verb} to the {area.brief}, {altitude.label}"


def _places(orders: Orders) -> Places:
    return {order.pilot: (order.area, order.altitude) for order in of_kind(orders, Move)}


def moves(content: Content, state: Campaign, flier: Flier, draft: Orders) -> Iterator[Advice]:
    """The briefed place, one that brings his weapons to bear sooner, and one that is safer."""
    mission, pilot, places = state.current, flier.pilot.id, _places(draft)
    briefed, dangers = places[pilot], DangerMap.of(mission)
    dangers.taken += [area for other, (area, _) in places.items() if other != pilot]
    legal = movement.legal_destinations(mission, flier)
    goals = routes.goals_of(content, mission, flier)
    if not mission.destroyed and not any(goal.scores for goal in goals):
        goals += routes.strafing_goals(content, mission, flier)
    danger = dangers.dangers(flier, legal)
    gain = routes.goal_scores(mission, goals, legal)

    def chance(place: Position) -> float:
        return forecast.chance_from(content, mission, {**places, pilot: place})

    bold = max(legal, key=lambda place: (gain[place], -danger[place]))
    is_bolder = gain[bold] > gain[briefed] and can_score(content, mission)
    safer = [place for place in legal if danger[place] <= danger[briefed] - WORTH_AVOIDING]
    wary = max(safer, key=lambda place: (gain[place], -danger[place]), default=None)
    if wary and not (flier.damaged or mission.destroyed) and chance(briefed) - chance(wary) > MAX_CHANCE_GIVEN_UP:
        wary = None
    ideas = {briefed: None if is_bolder and wary else Aim.SAFETY if is_bolder else Aim.JOB}
    if is_bolder:
        ideas[bold] = Aim.JOB
    if wary:
        ideas.setdefault(wary, Aim.SAFETY)
    for place, aim in ideas.items():
        outlook = Outlook(content, mission, flier, place)
        yield Advice(outlook.title, outlook.title, outlook.why(after_moving=True), [Move(pilot, *place)], aim=aim)


def altitudes(content: Content, state: Campaign, flier: Flier, draft: Orders) -> Iterator[Advice]:
    """The other altitude too, if it is safer or gives him more to fire at."""
    mission, pilot = state.current, flier.pilot.id
    briefed = next(order.altitude for order in of_kind(draft, Enter) if order.pilot == pilot)
    other = Altitude.LOW if briefed is Altitude.HIGH else Altitude.HIGH
    first, second = (Outlook(content, mission, flier, (flier.area, altitude)) for altitude in (briefed, other))
    danger = DangerMap.of(mission).dangers(flier, (first.place, second.place))
    is_safer = danger[second.place] < danger[first.place]
    ideas = [(first, Aim.JOB if is_safer else Aim.SAFETY)]
    if not phobias.altitude_refusal(flier.pilot, other) and (is_safer or len(second.marks) > len(first.marks)):
        ideas.append((second, Aim.SAFETY if is_safer else Aim.JOB))
    for outlook, aim in ideas:
        title = f"Come in {outlook.place[1].label}"
        yield Advice(title, title, outlook.why(after_moving=False), [Enter(pilot, outlook.place[1])], aim=aim)


def fit(content: Content, state: Campaign, draft: Orders, fixed: Orders) -> Orders:
    """The staff's jets keep to the draft's purpose, and count on the fire that the players' will draw."""
    mission, planned, theirs = state.current, _places(draft), _places(fixed)
    if all(planned.get(pilot) == place for pilot, place in theirs.items()):
        return draft
    is_leaving = planned == routes.breaking_off(content, mission) != routes.pressing_on(content, mission)
    route = routes.breaking_off if is_leaving or not can_score(content, mission) else routes.pressing_on
    return [Move(pilot, *place) for pilot, place in route(content, mission, theirs).items() if pilot not in theirs]
