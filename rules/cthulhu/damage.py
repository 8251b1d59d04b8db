"""What an enemy's roll does to an aircraft."""

from collections.abc import Sequence

from rules.core.rolls import Roll
from rules.cthulhu import events
from rules.cthulhu.areas import D20
from rules.cthulhu.minds import stress_flier
from rules.cthulhu.mission import Flier
from rules.cthulhu.state import CampaignPlay
from rules.cthulhu.terms import HARMS, Harm, Strain


def harm_of(numbers: Sequence[int], total: int) -> Harm:
    return HARMS[sum([total >= number for number in numbers])]


def suffer(play: CampaignPlay, flier: Flier, harm: Harm) -> None:
    combat = play.content.combat
    if harm is Harm.STRESS:
        stress_flier(play, flier, combat.hit_stress, Strain.NEAR_MISS)
    elif harm is Harm.DAMAGED and not flier.damaged:
        flier.damaged, flier.awareness = True, 0
        flier.disarm()
        play.events.append(events.AircraftDamaged(flier.who))
        stress_flier(play, flier, combat.damage_stress, Strain.DAMAGE)
    elif harm is not Harm.MISS:
        flier.present, flier.fell = False, play.state.current.leg
        flier.disarm()
        play.events.append(events.AircraftDestroyed(flier.who, flier.pilot.drone, harm is Harm.DAMAGED))


def scatter(play: CampaignPlay, flier: Flier, displaced: bool) -> None:
    """Put an aircraft wherever the 20-sided die says."""
    roll = Roll.of(play.dice.roll("displacement" if displaced else "placement", len(D20)), "Placement")
    flier.came_from = flier.area if displaced else None
    flier.area = D20[roll.die - 1]
    play.events.append(events.Placed(flier.who, flier.area, displaced, roll))
