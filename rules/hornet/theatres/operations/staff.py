"""The staff's view of an operation: what each objective promises, and what it does for the missions after it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rules.core.decisions import Advice, Aim
from rules.core.prose import counted, signed_count
from rules.core.rolls import chance
from rules.hornet.maps.clocks import expected_strikes
from rules.hornet.maps.staff import NO_MOTIVE, REWARD, Motive, course_to, scale_for
from rules.hornet.model.cards import ConditionCard
from rules.hornet.model.content import BaseContent
from rules.hornet.model.effects import LastingEffect, MoreMigs
from rules.hornet.model.log import CAMPAIGN_POINT
from rules.hornet.model.state import Campaign
from rules.hornet.staff.dilemmas import MAX_COURSES, Course, about, contested
from rules.hornet.staff.prospects import Prospects, prospects
from rules.hornet.theatres.operations import stakes
from rules.hornet.theatres.operations.cards import RESCUE
from rules.hornet.theatres.operations.situation import Situation
from rules.hornet.theatres.operations.supplier import Operations

CAN_WAIT = 0.7
"""The share of an objective's points that is a reason to go now, while a later mission could go instead."""
UNLOCKING = 0.4
"""The share of a locked objective's points that goes to opening it."""
AVIATOR = 0.25
"""Campaign Points that a freed aviator is thought to add to each later mission."""
HORNET_ON_DECK = 0.1
ACE_KILLED = 0.35
"""The chance of shooting the ace down when he is met."""
MAX_COST = 2.0
"""Objectives differ more than sites do, so a rival may fall further short of the favourite."""
PRIZE = "Go for the prize"
TITLES = {Aim.JOB: "The surest blow", Aim.SAFETY: "The safest way", Aim.REST: "A light day"}


def advise(content: BaseContent, campaign: Campaign) -> Iterator[Advice]:
    """The objective that is worth most, and rivals that are surer, safer or less tiring. A rescue is always heard."""
    situation = Situation.of(content, campaign)
    planner = _Planner(situation)
    courses = sorted(map(planner.course, situation.on_offer), key=lambda course: -course.worth)
    war = [course for course in courses if course.advice.id != f"strike.{RESCUE}"]
    rescues = [_pleaded(course) for course in courses if course not in war]
    scale = replace(scale_for(situation.later), max_cost=MAX_COST)
    heard = contested(war, scale.without(Aim.SAFETY) if rescues else scale)
    # The choice of objective is always the crew's, and so is that between finales.
    unheard = [course for course in war if all(course.advice.id != other.advice.id for other in heard)]
    if len(heard + rescues) == 1 or not situation.later:
        heard += [course._replace(advice=course.advice._replace(aim=None)) for course in unheard[:1]]
    heard = [*heard[: MAX_COURSES - len(rescues)], *rescues]
    return (_titled(course.advice) for course in sorted(heard, key=lambda course: -course.worth))


def _titled(advice: Advice) -> Advice:
    """A rival with nothing but points behind it is named after what it is best at."""
    motive, _, objective = advice.title.partition(": ")
    is_plain = motive in (PRIZE, NO_MOTIVE.title) and advice.aim in TITLES
    return advice._replace(title=f"{TITLES[advice.aim]}: {objective}") if is_plain and advice.aim else advice


def _pleaded(rescue: Course) -> Course:
    why = f"{rescue.advice.why} The chance is {about(rescue.forecast.job)}, and the war must do without this mission."
    return rescue._replace(advice=rescue.advice._replace(why=why, aim=Aim.SAFETY))


class _Planner:
    """Values objectives in Campaign Points. It knows no operation by name."""

    def __init__(self, situation: Situation) -> None:
        self.situation = situation
        self.finale = next(key for key, it in situation.card.objectives.items() if it.finale and not it.after)

    def course(self, key: str) -> Course:
        promise = self._prospects(key)
        return course_to(key, self.situation.task(key).name, promise, self._motives(key, promise.forecast.job))

    def _prospects(self, key: str, effects: Sequence[LastingEffect] = ()) -> Prospects:
        content = self.situation.content
        setup = Operations().typical_setup(content, self.situation.campaign, key)
        if setup.target.set_piece and setup.target.enemies:
            # Its fighter who comes late is on no card.
            effects = [*effects, MoreMigs(enemies=setup.target.enemies[0][:1])]
        if effects:
            setup.conditions.append(ConditionCard(name="Supposed", effects=tuple(effects)))
        return prospects(content, setup)

    def _stake(self, key: str) -> int:
        return self.situation.gain(key) + self.situation.cost(key)

    def _worth(self, key: str, promise: Prospects) -> float:
        return promise.points + promise.forecast.job * self._stake(key)

    def _motives(self, key: str, finish: float) -> Iterator[Motive]:
        situation, card = self.situation, self.situation.card
        if key == RESCUE or self._stake(key):
            yield self._points(key, finish)
        if card.ace and key in situation.board.ace.covers and situation.later:
            bounty = signed_count(card.ace.gain, CAMPAIGN_POINT)
            why = f"{card.ace.call_sign} will be there, and shooting him down earns {bounty}."
            yield Motive(ACE_KILLED * card.ace.gain, f"Hunt {card.ace.call_sign}", why)
        if key == RESCUE or not situation.later:
            return
        if reward := card.objectives[key].reward:
            helped = "the finale" if situation.later == 1 else f"the {situation.later} missions to come"
            yield Motive(finish * self._effects(reward, situation.later), "Ease the way", f"It pays off on {helped}.")
        for clock in situation.clocks_of(key):
            after, may = situation.strikes_after(clock), "may strike" if card.clocks[clock].needed else "strikes"
            mission = "this mission" if after == situation.number else f"mission {after}"
            why = f"“{card.clocks[clock].name}” {may} after {mission}."
            yield Motive(finish * self._harm(clock), "Stop the clock", why)
        for locked in situation.unlocked_by(key):
            why = f"It leads to {card.objectives[locked].name}."
            yield Motive(finish * self._opening(locked), "Open the way", why)

    def _points(self, key: str, finish: float) -> Motive:
        situation = self.situation
        is_last_chance = situation.last_chance(key) == situation.number
        share = finish * (1 if is_last_chance else CAN_WAIT)
        if key == RESCUE:
            held = [captive.aviator for captive in situation.board.captives]
            worth = share * (self._stake(key) + AVIATOR * len(held) * situation.later)
            time = "This is the last chance." if is_last_chance else "There is time, but not much."
            return Motive(worth, "Leave nobody behind", f"It brings back {situation.call_signs(held)}. {time}")
        stake = self._stake(key)
        why = f"{counted(stake, CAMPAIGN_POINT)} {'rides' if stake == 1 else 'ride'} on it"
        if is_last_chance and stakes.deadline(situation, key):
            return Motive(share * stake, "Now or never", f"{why}, and it will not be there next time.")
        return Motive(share * stake, PRIZE if situation.later else "Finish it", f"{why}.")

    def _effects(self, effects: Sequence[LastingEffect], missions: int) -> float:
        """What effects change over the last missions, judged by what they do to the finale."""
        without, under = self._prospects(self.finale), self._prospects(self.finale, effects)
        each_mission = max(abs(under.points - without.points), REWARD)
        on_the_finale = abs(under.forecast.job - without.forecast.job) * self._stake(self.finale)
        return each_mission * missions + on_the_finale if missions > 0 else 0

    def _harm(self, key: str) -> float:
        """What a clock will cost if it is left to run."""
        situation, clock = self.situation, self.situation.card.clocks[key]
        count, advances = situation.board.clocks[key], chance(clock.needed, 0) if clock.needed else 1
        strikes = expected_strikes(advances, count, clock.length, situation.later)
        harm = strikes * (clock.cost + HORNET_ON_DECK * clock.damages + REWARD * len(clock.repairs))
        if key not in situation.board.struck:
            once = self._stake(clock.opens) * UNLOCKING if clock.opens else 0
            if clock.reinforces:
                once += self._effects(clock.reinforces, situation.later - (clock.length - count) + 1)
            harm += min(strikes, 1) * once
        return harm

    def _opening(self, locked: str) -> float:
        """What it is worth to open an objective. A second finale is worth what it adds to the first."""
        objective = self.situation.card.objectives[locked]
        still_needed = max(1, sum(each not in self.situation.board.heroes for each in objective.after))
        if objective.finale:
            better = self._worth(locked, self._prospects(locked)) - self._worth(
                self.finale, self._prospects(self.finale)
            )
            return max(better, 0) / still_needed if still_needed <= self.situation.later else 0
        finales = [each for each in self.situation.unlocked_by(locked) if self.situation.card.objectives[each].finale]
        prize = self._stake(locked) + sum(map(self._opening, finales))
        return UNLOCKING * prize / still_needed if still_needed < self.situation.later else 0
