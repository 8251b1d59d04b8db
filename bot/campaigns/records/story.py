"""A campaign's turning points, chosen from its summary."""

from enum import StrEnum
from typing import NamedTuple

from bot.campaigns.records.summary import FlownMission, Loss, Overruling, Sortie, Summary
from rules.core.deeds import DeedKind, MilestoneKind

MAX_TURNING_POINTS = 4


class Turn(StrEnum):
    """Why a mission is told."""

    FINEST_HOUR = "The finest hour"
    HEAVIEST_LOSS = "The heaviest price"
    OWN_PLAN = "Our own plan"
    RESCUE = "The rescue"
    ACE_DOWN = "The duel"
    SETBACK = "The setback"
    RECOVERY = "The recovery"
    LAST = "The last mission"
    FIRST = "The first mission"


class TurningPoint(NamedTuple):
    turn: Turn
    mission: FlownMission
    plan: Overruling | None
    """The orders that made most difference. None if the staff's favourite was flown throughout."""
    star: Sortie | None
    losses: list[Loss]


def turning_points(summary: Summary) -> list[TurningPoint]:
    """In the order flown. A mission is told once, for the first reason that picks it."""
    picked: dict[int, Turn] = {}
    for turn, mission in _nominees(summary):
        if mission and len(picked) < MAX_TURNING_POINTS:
            picked.setdefault(mission.number, turn)
    return [_told(summary, turn, summary.missions[number - 1]) for number, turn in sorted(picked.items())]


def _nominees(summary: Summary) -> list[tuple[Turn, FlownMission | None]]:
    done = [mission for mission in summary.missions if mission.job_done]
    failed = [mission for mission in summary.missions if mission.verdict and not mission.job_done]
    setback = min(failed, key=lambda mission: (not mission.sorties, mission.points), default=None)
    lost_on = [loss.mission for loss in summary.losses]
    unmarred = [mission for mission in done if mission.number not in lost_on]
    authored = [overruling for overruling in summary.overrulings if overruling.author]
    own_plan = max(authored, key=_difference_made, default=None)
    last = summary.mission(len(summary.missions))
    return [
        (Turn.FINEST_HOUR, max(unmarred, key=lambda mission: mission.points, default=None)),
        (Turn.HEAVIEST_LOSS, summary.mission(max(lost_on, key=lost_on.count, default=0))),
        (Turn.RESCUE, _first_with(summary, MilestoneKind.RESCUE)),
        (Turn.OWN_PLAN, summary.mission(own_plan.mission) if own_plan else None),
        (Turn.ACE_DOWN, _first_with(summary, MilestoneKind.ACE_DOWN)),
        (Turn.LAST, last if summary.ending else None),
        (Turn.SETBACK, setback),
        (Turn.RECOVERY, next((mission for mission in done if setback and mission.number > setback.number), None)),
        (Turn.LAST, last),
        (Turn.FIRST, summary.mission(1)),
    ]


def _first_with(summary: Summary, kind: MilestoneKind) -> FlownMission | None:
    return next((mission for mission, _ in summary.milestones(kind)), None)


def _difference_made(overruling: Overruling) -> float:
    return abs(overruling.gain or 0)


def _told(summary: Summary, turn: Turn, mission: FlownMission) -> TurningPoint:
    plans = [overruling for overruling in summary.overrulings if overruling.mission == mission.number]
    plan = max(plans, key=lambda overruling: (bool(overruling.author), _difference_made(overruling)), default=None)
    star = max(mission.sorties, key=score_of, default=None)
    losses = [loss for loss in summary.losses if loss.mission == mission.number]
    return TurningPoint(turn, mission, plan, star if star and score_of(star) else None, losses)


def score_of(sortie: Sortie) -> int:
    """A kill counts as two hits on the Target."""
    return 2 * sortie.deeds.get(DeedKind.KILL, 0) + sortie.deeds.get(DeedKind.TARGET_HIT, 0)
