"""What each event adds to a pilot's record, or to the campaign's."""

from rules.core.deeds import Debrief, Deed, DeedKind
from rules.core.events import Event, Who
from rules.cthulhu.model import events
from rules.cthulhu.model.areas import Area


def deeds_in(event: Event) -> list[Deed]:
    """As on a pilot's card, a Site that he destroys is a kill."""
    match event:
        case events.Arrived(scene):
            # Every mission has an arrival, and its scene lists those who turned back or fell on the way.
            return [Deed(flier.pilot.id, DeedKind.FLEW) for flier in scene.flight]
        case events.TurnEnded(scene):
            entered = [flier for flier in scene.flight if flier.area is Area.CENTER and flier.came_from]
            return [Deed(flier.pilot.id, DeedKind.OVER_TARGET) for flier in entered]
        case events.EnemyDestroyed(pilot=Who() as pilot):
            return [Deed(pilot.id, DeedKind.KILL)]
        case events.Fired(pilot, foe=Who("target"), hits=hits) if hits:
            return [Deed(pilot.id, DeedKind.TARGET_HIT, hits)]
        case events.AircraftDamaged(pilot):
            return [Deed(pilot.id, DeedKind.DAMAGED)]
        case events.AircraftDestroyed(pilot):
            return [Deed(pilot.id, DeedKind.SHOT_DOWN)]
    return []


def debrief_in(event: Event) -> Debrief | None:
    if not isinstance(event, events.Debriefed):
        return None
    entry = event.board.log.entries[-1]
    verdict = "Destroyed" if entry.destroyed else "Not destroyed" if entry.flight else "Not flown"
    return Debrief(entry.target or "A day off", verdict, entry.destroyed, entry.points)
