"""What the squadron's record keeps of an operation's story."""

from rules.core.deeds import Milestone, MilestoneKind
from rules.core.events import Event
from rules.hornet.theatres.operations import events


def milestone_in(event: Event) -> Milestone | None:
    match event:
        case events.AceShotDown():
            return Milestone(MilestoneKind.ACE_DOWN, [event.by] if event.by else [], event.ace)
        case events.AviatorHeld():
            return Milestone(MilestoneKind.CAPTURE, [event.aviator])
        case events.AviatorsFreed():
            return Milestone(MilestoneKind.RESCUE, event.aviators)
    return None
