"""§12.0, §13.0: fire from SAMs and AAA."""

from bot.narration.arithmetic import arithmetic
from bot.narration.hornet import vocabulary
from bot.narration.hornet.air_fire import near_miss
from bot.narration.lines import Line, Weight
from bot.narration.paragraphs import EventContext, Mention, Told
from bot.narration.people import ours
from rules.core.prose import capital
from rules.hornet.model import events as ev
from rules.hornet.model.vocabulary import Result

Flak = ev.SamFired | ev.AaaFired | ev.GroundFireTaken


def defences(context: EventContext) -> Told:
    match event := context.event:
        case ev.LockOnRolled() if not event.roll.made:
            if not any(other.roll.made and other.hornet == event.hornet for other in _lock_ons(context)):
                return Mention("SAM radars fail to lock on to {}.", ours(event.hornet))
        # Once the SAM has flown, its result tells of the lock.
        case ev.LockOnRolled() if not context.after(ev.SamFired) and not context.after(ev.StepEnded):
            locked = f"{ours(event.hornet)} by the {vocabulary.site(event.area, event.site)}"
            return Mention("🔒 Locked on: {}.", locked, Weight.VITAL)
        case ev.SamFired() | ev.AaaFired():
            return flak_gone_wide(event, context)
    return None


def flak_source(shot: Flak) -> str:
    match shot:
        case ev.SamFired():
            return f"the {vocabulary.site(shot.area, shot.site)}"
        case ev.AaaFired():
            return f"{shot.level.label} AAA"
    return "ground fire"


def flak_rolls(shot: Flak, context: EventContext) -> str:
    if not isinstance(shot, ev.SamFired):
        return arithmetic(shot.roll)
    fired = (shot.area, shot.site, shot.hornet)
    lock = next(lock for lock in context.before(ev.LockOnRolled) if (lock.area, lock.site, lock.hornet) == fired)
    return f"lock-on {arithmetic(lock.roll)} · result {arithmetic(shot.roll)}"


def flak_gone_wide(shot: Flak, context: EventContext) -> Told:
    """A miss or a Near Miss. A hit is told by what it did, in `damage`."""
    hornet, source = ours(shot.hornet), flak_source(shot)
    if shot.result is Result.NEAR_MISS:
        what = context.vary(
            f"{capital(source)} rattles {hornet}",
            f"{hornet} barely escapes {source}",
            f"{capital(source)} comes within feet of {hornet}",
        )
        return near_miss(what, shot.hornet, flak_rolls(shot, context), context)
    if shot.result is not Result.MISS:
        return None
    if isinstance(shot, ev.SamFired):
        return Line(f"{capital(source)} launches, and misses {hornet}.", Weight.USEFUL, flak_rolls(shot, context))
    return Mention(f"{capital(source)} bursts harmlessly around {{}}.", hornet)


def _lock_ons(context: EventContext) -> list[ev.LockOnRolled]:
    return context.before(ev.LockOnRolled) + context.after(ev.LockOnRolled)
