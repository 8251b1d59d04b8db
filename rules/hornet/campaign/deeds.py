"""What each event adds to an aviator's record, or to the campaign's.

The optional rules and theatres score and do harm through the base game's events, so these cover them too.
"""

from rules.core.deeds import Debrief, Deed, DeedKind
from rules.core.events import Event
from rules.hornet.model import events
from rules.hornet.model.aircraft import is_tomcat
from rules.hornet.model.areas import Area
from rules.hornet.model.vocabulary import Installation


def deeds_in(event: Event) -> list[Deed]:
    """As on an aviator's card, a Hornet lost to a crash counts as shot down."""
    match event:
        case events.Launched(flight):
            return [Deed(hornet.id, DeedKind.FLEW) for hornet in flight]
        case events.Moved(hornets, area=Area.TARGET):
            return [Deed(hornet.id, DeedKind.OVER_TARGET) for hornet in hornets]
        case events.MigDestroyed(by=shooter) if not is_tomcat(shooter):
            return [Deed(shooter.id, DeedKind.KILL)]
        case events.GroundAttacked(hornet, aim=aim, hits=hits) if hits:
            kind = DeedKind.TARGET_HIT if aim.at is Installation.TARGET else DeedKind.DEFENCE_HIT
            return [Deed(hornet.id, kind, hits)]
        case events.HornetDamaged(hornet):
            return [Deed(hornet.id, DeedKind.DAMAGED)]
        case events.HornetDestroyed(hornet):
            return [Deed(hornet.id, DeedKind.SHOT_DOWN)]
    return []


def debrief_in(event: Event) -> Debrief | None:
    if not isinstance(event, events.Debriefed):
        return None
    entry = event.entry
    job_done = bool(entry.flight) and entry.hits >= entry.hits_needed
    return Debrief(entry.target, entry.success, job_done, entry.mission_points)
