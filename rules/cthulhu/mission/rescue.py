"""Search and Rescue."""

from rules.core.decisions import Orders
from rules.core.rolls import Modifier, Roll
from rules.cthulhu.mission import phobias
from rules.cthulhu.mission.arming import weight_of
from rules.cthulhu.mission.spending import loads_spent, spend_without_rolling
from rules.cthulhu.mission.stress import change_stress
from rules.cthulhu.model import events
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.effects import RollKind
from rules.cthulhu.model.mission import Flier, Mission
from rules.cthulhu.model.state import CampaignPlay, Phase
from rules.cthulhu.model.vocabulary import Fate, Occasion, Status, StressCause


def awaiting_rescue(mission: Mission) -> list[Flier]:
    return [flier for flier in mission.flight if flier.fell and not (flier.searched_for or flier.pilot.drone)]


def modifiers(content: Content, mission: Mission, flier: Flier, weight_spent: int) -> list[Modifier]:
    assert flier.fell is not None
    return [
        Modifier("distance", mission.band.payload),
        Modifier("covering fire", weight_spent),
        Modifier(f"fell {flier.fell}", content.rescue.fell.get(flier.fell, 0)),
        *mission.modifiers(RollKind.RESCUE),
    ]


def search(play: CampaignPlay, orders: Orders) -> Phase:
    """Roll for the first pilot who awaits rescue. He returns with Stress, or is missing."""
    content, mission, table = play.content, play.state.current, play.content.rescue
    if not (downed := awaiting_rescue(mission)):
        return Phase.DEBRIEF
    flier, weight = downed[0], 0
    for pilot, load in loads_spent(orders).items():
        spend_without_rolling(play, mission.flier(pilot), load, Occasion.RESCUE)
        weight += weight_of(content, load)
    flier.searched_for = True
    roll = Roll.of(play.dice.roll("rescue"), "Rescue", modifiers(content, mission, flier, weight), table.late)
    play.events.append(events.RescueRolled(flier.who, roll))
    if roll.made:
        stress = table.quick_stress if roll.total >= table.quick else table.late_stress
        change_stress(play, flier.pilot, stress, StressCause.RESCUE)
    else:
        flier.pilot.fate = Fate.MISSING
    return Phase.RESCUE


def rescuers(mission: Mission) -> list[Flier]:
    """The pilots who can spend ground weapons to cover a rescue."""
    return [flier for flier in mission.flying if phobias.status(mission, flier) is not Status.UNFIT]
