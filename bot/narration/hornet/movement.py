"""§9.0: Sections joining up and moving."""

from bot.narration.hornet import vocabulary
from bot.narration.lines import Line, Weight
from bot.narration.paragraphs import EventContext, Mention, Told
from bot.narration.people import ours
from rules.core.prose import agreeing
from rules.hornet.model import events as ev
from rules.hornet.model.areas import APPROACHES, PRE_APPROACHES, Area


def movement(context: EventContext) -> Told:
    match event := context.event:
        case ev.Joined():
            return Line(f"{vocabulary.flight(event.hornets)} join up as a Section.")
        case ev.Moved() if event.area is not event.origin:
            return _move(event, context)
        case ev.WentHighVisibility():
            return Mention("High Visibility, for a steadier aim: {}.", ours(event.hornet), Weight.USEFUL)
    return None


def _move(event: ev.Moved, context: EventContext) -> Told:
    """Sections that make the same move share a line."""
    route = (event.origin, event.area)
    if any((other.origin, other.area) == route for other in context.before(ev.Moved)):
        return None
    others = [other for other in context.after(ev.Moved) if (other.origin, other.area) == route]
    hornets = [hornet for moved in (event, *others) for hornet in moved.hornets]
    verb, rest = _manoeuvre(*route)
    return Line(f"{vocabulary.flight(hornets)} {agreeing(hornets, verb + 's', verb)} {rest}.")


def _manoeuvre(origin: Area, area: Area) -> tuple[str, str]:
    """The verb, and the rest of the sentence."""
    place = vocabulary.place(area)
    if area is Area.TARGET:
        return ("roll", f"in on {place} from the {vocabulary.side(origin).lower()}")
    if area is Area.AIR_COMBAT:
        return ("climb", f"into {place}")
    if origin is Area.TARGET:
        return ("pull", f"off to {place}")
    if origin is Area.AIR_COMBAT:
        return ("drop", f"down to {place}")
    if origin in PRE_APPROACHES and area in APPROACHES:
        return ("run", f"in to {place}")
    if origin in APPROACHES and area in PRE_APPROACHES:
        return ("fall", f"back to {place}")
    return ("swing", f"round to {place}")
