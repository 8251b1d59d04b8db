"""Debriefing: tracks and Victory Points, Stress, Insanity, Experience and promotion."""

from collections.abc import Iterator
from dataclasses import replace

from rules.core.decisions import Orders
from rules.core.scores import Award
from rules.cthulhu import events, ledger, minds
from rules.cthulhu.log import LogEntry
from rules.cthulhu.mission import Flier
from rules.cthulhu.pilots import rating_of
from rules.cthulhu.scene import Board
from rules.cthulhu.state import CampaignPlay, Phase
from rules.cthulhu.terms import MADNESS, RANKS, Fate, Rank, Strain


def debrief(play: CampaignPlay, orders: Orders) -> Phase:
    state, mission = play.state, play.state.current
    if mission.destroyed:
        for track, spaces in mission.target.tracks.items():
            ledger.shift(play, track, spaces)
        state.offered = [key for key in state.offered if key != mission.target_id]
        state.in_play = [key for key in state.in_play if key != mission.target_id]
    for flier in mission.flight:
        if flier.pilot.fate is Fate.SERVING:
            strain = mission.band.stress + mission.target.stress - flier.pilot.rating.cool
            minds.change_stress(play, flier.pilot, strain, Strain.MISSION)
    minds.nightmares(play)
    for flier in mission.flight:
        _settle(play, flier)
    state.pilots, state.airborne = [replace(pilot) for pilot in state.everyone], False
    entry = LogEntry(
        day=mission.day,
        target_id=mission.target_id,
        target=mission.target.name,
        objective=mission.target.objective,
        flight=[flier.name for flier in mission.flight],
        hits=mission.hits,
        hits_needed=mission.hits_needed,
        kills=mission.kills,
        aircraft_lost=sum(flier.fell is not None for flier in mission.flight),
        awards=list(_awards(play)),
    )
    return close_entry(play, entry)


def close_entry(play: CampaignPlay, entry: LogEntry) -> Phase:
    play.state.log.entries.append(entry)
    if play.watched:
        play.events.append(events.Debriefed(Board.of(play.state)))
    play.breaks += 1
    return Phase.REPLACEMENT


def _settle(play: CampaignPlay, flier: Flier) -> None:
    pilot = flier.pilot
    pilot.missions += 1
    if pilot.drone:
        pilot.fate = Fate.WRECKED if flier.fell else Fate.SERVING
        return
    if pilot.fate is Fate.SERVING and pilot.insanity == MADNESS:
        pilot.fate = Fate.INSANE
    if pilot.fate is not Fate.SERVING:
        play.state.vacancies.append(pilot.id)
        play.events.append(events.PilotLost(pilot.who, pilot.fate))
        return
    minds.gain_experience(play, pilot, _experience(play, flier))
    if pilot.rank is not Rank.ACE and pilot.experience >= pilot.rating.promotion:
        pilot.rank, pilot.experience = RANKS[pilot.rank.level + 1], 0
        pilot.rating = rating_of(play.content, pilot.id, pilot.rank)
        play.events.append(events.Promoted(pilot.who, pilot.rank))


def _experience(play: CampaignPlay, flier: Flier) -> int:
    mission, scoring = play.state.current, play.content.scoring
    if not flier.present and not flier.fell:
        return 0
    all_home = not any(other.fell and not other.pilot.drone for other in mission.flight)
    return scoring.flying_experience + scoring.success_experience * (mission.destroyed and all_home)


def _awards(play: CampaignPlay) -> Iterator[Award]:
    content, mission = play.content, play.state.current
    if mission.destroyed:
        yield Award("Target destroyed", mission.target.points)
    if mission.target.overkill and not mission.hits_wanted:
        yield Award("Overkill", content.scoring.overkill)
    for flier in mission.flight:
        if flier.fell and not flier.pilot.drone:
            yield Award(f"{flier.name} shot down", -content.scoring.aircraft_lost)
        if flier.pilot.fate is Fate.MISSING:
            yield Award(f"{flier.name} missing", -content.lengths[play.state.length].missing_pilot)
        if flier.pilot.fate is Fate.INSANE:
            yield Award(f"{flier.name} insane", -content.insanity.points_lost)
