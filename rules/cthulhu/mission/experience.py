"""Experience Points, which Events give in the air and the debrief gives afterwards."""

from rules.cthulhu.model import events
from rules.cthulhu.model.pilots import Pilot
from rules.cthulhu.model.state import CampaignPlay


def gain_experience(play: CampaignPlay, pilot: Pilot, points: int) -> None:
    if points and not pilot.drone:
        pilot.experience += points
        play.events.append(events.ExperienceGained(pilot.who, points))
