"""Ribbons. Each is earned by deeds in the journal, once a campaign at most, and its citation says which."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from bot.campaigns.records.summary import FlownMission, Sortie, Summary
from rules.core.deeds import DeedKind, MilestoneKind
from rules.core.prose import counted

KILLS_OF_AN_ACE = 5
KILLS_OF_A_DOGFIGHTER = 2
HITS_OF_A_STRIKER = 5
HITS_OF_AN_IRON_HAND = 3
GAIN_OF_A_PLANNER = 1


class Ribbon(StrEnum):
    """The most distinguished first. The values are stored."""

    ACE = "Ace"
    GIANT_KILLER = "Giant Killer"
    PLANNER = "Planner"
    DOGFIGHTER = "Dogfighter"
    STRIKER = "Striker"
    IRON_HAND = "Iron Hand"
    BROKEN_WING = "Broken Wing"
    SILK = "Silk"
    VICTORY = "Victory"
    CAMPAIGN = "Campaign"


class Citation(NamedTuple):
    ribbon: Ribbon
    deed: str
    """Plain text."""


_FOR_ONE_MISSION = (
    (Ribbon.DOGFIGHTER, DeedKind.KILL, KILLS_OF_A_DOGFIGHTER, "scored {} kills"),
    (Ribbon.STRIKER, DeedKind.TARGET_HIT, HITS_OF_A_STRIKER, "put {} hits on the Target"),
    (Ribbon.IRON_HAND, DeedKind.DEFENCE_HIT, HITS_OF_AN_IRON_HAND, "put {} hits on the defences"),
)


def citations(summary: Summary, user: int) -> list[Citation]:
    earned = [*_in_the_air(summary, user), *_in_the_ready_room(summary, user)]
    return sorted(earned, key=lambda citation: list(Ribbon).index(citation.ribbon))


def _where(mission: FlownMission) -> str:
    return f"on mission {mission.number}, {mission.name}"


def _in_the_air(summary: Summary, user: int) -> Iterator[Citation]:
    flown = summary.sorties_of(user)
    kills = sum(sortie.deeds.get(DeedKind.KILL, 0) for _, sortie in flown)
    if kills >= KILLS_OF_AN_ACE:
        yield Citation(Ribbon.ACE, f"{kills} kills in one campaign")
    for mission, duel in summary.milestones(MilestoneKind.ACE_DOWN):
        for winner in [who for who in duel.aviators if user in summary.players_of(who.id, mission.number)]:
            yield Citation(Ribbon.GIANT_KILLER, f"{winner.name} shot down {duel.enemy} {_where(mission)}")
    for ribbon, kind, least, wording in _FOR_ONE_MISSION:
        counts = [sortie.deeds.get(kind, 0) for _, sortie in flown]
        if max(counts, default=0) >= least:
            mission, sortie = flown[counts.index(max(counts))]
            yield Citation(ribbon, f"{sortie.call_sign} {wording.format(max(counts))} {_where(mission)}")
    for mission, sortie in [(mission, sortie) for mission, sortie in flown if _limped_home(sortie)][:1]:
        yield Citation(Ribbon.BROKEN_WING, f"{sortie.call_sign} brought a damaged jet home {_where(mission)}")
    lost = {(loss.aviator, loss.mission) for loss in summary.losses}
    last_flown = {sortie.aviator: mission.number for mission in summary.missions for sortie in mission.sorties}
    lost |= {(aviator, last_flown.get(aviator, 0)) for aviator in summary.prisoners}
    for mission, sortie in flown:
        if sortie.deeds.get(DeedKind.SHOT_DOWN) and (sortie.aviator, mission.number) not in lost:
            yield Citation(Ribbon.SILK, f"{sortie.call_sign} went down {_where(mission)}, and came back")
            return


def _limped_home(sortie: Sortie) -> bool:
    return bool(sortie.deeds.get(DeedKind.DAMAGED)) and not sortie.deeds.get(DeedKind.SHOT_DOWN)


def _in_the_ready_room(summary: Summary, user: int) -> Iterator[Citation]:
    best = max(summary.plans_of(user), key=lambda plan: plan.gain or 0, default=None)
    if best and (best.gain or 0) >= GAIN_OF_A_PLANNER and (mission := summary.mission(best.mission)):
        lead = counted(round(best.gain or 0), "point")
        yield Citation(Ribbon.PLANNER, f"A plan worth {lead} more than the staff's {_where(mission)}")
    served = sum(user in mission.took_part for mission in summary.missions)
    if summary.outcome and served and 2 * served >= len(summary.missions):
        deed = f"Served on {served} of {counted(len(summary.missions), 'mission')}, to the end: {summary.outcome}"
        yield Citation(Ribbon.VICTORY if summary.won else Ribbon.CAMPAIGN, deed)
