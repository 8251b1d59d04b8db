"""Debriefing: tracks and Victory Points, Stress, Insanity, Experience and promotion."""

from collections.abc import Iterator

from rules.core.copying import changed
from rules.core.decisions import Orders
from rules.core.scores import Award
from rules.cthulhu.mission import insanity
from rules.cthulhu.mission.experience import gain_experience
from rules.cthulhu.mission.scenes import board_of
from rules.cthulhu.mission.stress import change_stress
from rules.cthulhu.model import events
from rules.cthulhu.model.log import LogEntry
from rules.cthulhu.model.mission import Flier
from rules.cthulhu.model.pilots import rating_of
from rules.cthulhu.model.state import CampaignPlay, Phase
from rules.cthulhu.model.tracks import move_track
from rules.cthulhu.model.vocabulary import MAX_INSANITY, RANKS, Fate, Rank, StressCause
from rules.cthulhu.model.wear import wear_of


def debrief(play: CampaignPlay, orders: Orders) -> Phase:
    state, mission = play.state, play.state.current
    if mission.destroyed:
        for track, spaces in mission.target.tracks.items():
            move_track(play, track, spaces)
        state.offered = [key for key in state.offered if key != mission.target_id]
        state.in_play = [key for key in state.in_play if key != mission.target_id]
    for flier in mission.flight:
        if flier.pilot.fate is Fate.SERVING:
            stress = mission.band.stress + mission.target.stress - flier.pilot.rating.cool
            change_stress(play, flier.pilot, stress, StressCause.MISSION)
    insanity.post_mission_insanity(play)
    for flier in mission.flight:
        _debrief_pilot(play, flier)
    serving = [flier.pilot for flier in mission.flight if flier.pilot.fate is Fate.SERVING]
    at_launch = {pilot.id: pilot for pilot in state.pilots}
    wear = sum(wear_of(pilot) - wear_of(at_launch[pilot.id]) for pilot in serving)
    state.pilots, state.airborne = [changed(pilot) for pilot in state.everyone], False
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
        wear=round(wear, 2),
    )
    return close_entry(play, entry)


def close_entry(play: CampaignPlay, entry: LogEntry) -> Phase:
    """Write a mission or a day off into the Player Log."""
    play.state.log.entries.append(entry)
    if play.watched:
        play.events.append(events.Debriefed(board_of(play.state)))
    play.breaks += 1
    return Phase.REPLACEMENT


def _debrief_pilot(play: CampaignPlay, flier: Flier) -> None:
    """A lost pilot leaves a vacancy. Any other gains Experience, and may be promoted."""
    pilot = flier.pilot
    pilot.missions += 1
    if pilot.drone:
        pilot.fate = Fate.WRECKED if flier.fell else Fate.SERVING
        return
    if pilot.fate is Fate.SERVING and pilot.insanity == MAX_INSANITY:
        pilot.fate = Fate.INSANE
    if pilot.fate is not Fate.SERVING:
        play.state.vacancies.append(pilot.id)
        play.events.append(events.PilotLost(pilot.who, pilot.fate))
        return
    gain_experience(play, pilot, _experience(play, flier))
    if pilot.rank is not Rank.ACE and pilot.experience >= pilot.rating.promotion:
        pilot.rank, pilot.experience = RANKS[pilot.rank.level + 1], 0
        pilot.rating = rating_of(play.content, pilot.id, pilot.rank)
        play.events.append(events.Promoted(pilot.who, pilot.rank))


def _experience(play: CampaignPlay, flier: Flier) -> int:
    """Experience for flying, and more if the Target was destroyed with no pilot shot down. Aborting earns none."""
    mission, scoring = play.state.current, play.content.scoring
    aborted = not flier.present and not flier.fell
    if aborted:
        return 0
    pilot_shot_down = any(other.fell and not other.pilot.drone for other in mission.flight)
    if mission.destroyed and not pilot_shot_down:
        return scoring.flying_experience + scoring.success_experience
    return scoring.flying_experience


def _awards(play: CampaignPlay) -> Iterator[Award]:
    """The Victory Points won and lost on the mission."""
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
