"""Search and Rescue."""

from rules.core.decisions import Orders
from rules.core.rolls import Modifier, Roll
from rules.cthulhu import events
from rules.cthulhu.arming import weight_of
from rules.cthulhu.content import Content
from rules.cthulhu.effects import RollKind
from rules.cthulhu.minds import change_stress
from rules.cthulhu.mission import Flier, Mission
from rules.cthulhu.movement import give_up, spendings
from rules.cthulhu.state import CampaignPlay, Phase
from rules.cthulhu.terms import Fate, Occasion, Strain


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
    content, mission, table = play.content, play.state.current, play.content.rescue
    if not (downed := awaiting_rescue(mission)):
        return Phase.DEBRIEF
    flier, weight = downed[0], 0
    for pilot, load in spendings(orders).items():
        give_up(play, mission.flier(pilot), load, Occasion.RESCUE)
        weight += weight_of(content, load)
    flier.searched_for = True
    roll = Roll.of(play.dice.roll("rescue"), "Rescue", modifiers(content, mission, flier, weight), table.late)
    play.events.append(events.RescueRolled(flier.who, roll))
    if roll.made:
        ordeal = table.quick_stress if roll.total >= table.quick else table.late_stress
        change_stress(play, flier.pilot, ordeal, Strain.RESCUE)
    else:
        flier.pilot.fate = Fate.MISSING
    return Phase.RESCUE
