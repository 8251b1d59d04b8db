"""What an enemy's roll does to an aircraft."""

from collections.abc import Sequence

from rules.cthulhu.mission.stress import stress_flier
from rules.cthulhu.model import events
from rules.cthulhu.model.mission import Flier
from rules.cthulhu.model.state import CampaignPlay
from rules.cthulhu.model.vocabulary import HARMS, Harm, StressCause


def harm_of(numbers: Sequence[int], total: int) -> Harm:
    """The result of an attack: Stress, Damaged or Destroyed for reaching one, two or three of its numbers."""
    return HARMS[sum([total >= number for number in numbers])]


def apply_harm(play: CampaignPlay, flier: Flier, harm: Harm) -> None:
    """A Damaged aircraft loses its weapons and Situational Awareness. A second Damaged result destroys it."""
    combat = play.content.combat
    if harm is Harm.STRESS:
        stress_flier(play, flier, combat.hit_stress, StressCause.NEAR_MISS)
    elif harm is Harm.DAMAGED and not flier.damaged:
        flier.damaged, flier.awareness = True, 0
        flier.disarm()
        play.events.append(events.AircraftDamaged(flier.who))
        stress_flier(play, flier, combat.damage_stress, StressCause.DAMAGE)
    elif harm is not Harm.MISS:
        flier.present, flier.fell = False, play.state.current.leg
        flier.disarm()
        play.events.append(events.AircraftDestroyed(flier.who, flier.pilot.drone, harm is Harm.DAMAGED))
