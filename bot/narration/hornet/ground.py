"""§9.0, §11.0 to §13.0: movement, attacks on the ground, and its fire in return."""

from bot.narration.arithmetic import arithmetic, arithmetic_of_several
from bot.narration.beats import Beat, Weight
from bot.narration.hornet import words
from bot.narration.hornet.air import near_miss
from bot.narration.moments import Mention, Moment, Told, vary
from bot.narration.people import ours
from rules.core.events import Who
from rules.core.prose import agreeing, capital
from rules.hornet.model import events as ev
from rules.hornet.model.aims import Aim
from rules.hornet.model.areas import APPROACHES, PRE_APPROACHES, Area
from rules.hornet.model.vocabulary import BOMBS, Density, Result, Store

Flak = ev.SamFired | ev.AaaFired | ev.GroundFireTaken


def movement(moment: Moment) -> Told:
    match event := moment.event:
        case ev.Joined():
            return Beat(f"{words.flight(event.hornets)} join up as a Section.")
        case ev.Moved() if event.area is not event.origin:
            return _move(event, moment)
        case ev.WentHighVisibility():
            return Mention("High Visibility, for a steadier aim: {}.", ours(event.hornet), Weight.USEFUL)
    return None


def attacks(moment: Moment) -> Told:
    match event := moment.event:
        case ev.GroundAttacked():
            return _attack(event, moment)
    return None


def defences(moment: Moment) -> Told:
    match event := moment.event:
        case ev.LockOnRolled() if not event.roll.made:
            if not any(other.roll.made and other.hornet == event.hornet for other in _lock_ons(moment)):
                return Mention("SAM radars fail to lock on to {}.", ours(event.hornet))
        # Once the SAM has flown, its result tells of the lock.
        case ev.LockOnRolled() if not moment.after(ev.SamFired) and not moment.after(ev.StepEnded):
            locked = f"{ours(event.hornet)} by the {words.site(event.area, event.site)}"
            return Mention("🔒 Locked on: {}.", locked, Weight.VITAL)
        case ev.SamFired() | ev.AaaFired():
            return flak_gone_wide(event, moment)
    return None


def effects_of_hits(moment: Moment) -> Told:
    match event := moment.event:
        case ev.TargetHit() if event.hits and event.total >= event.needed:
            sight = vary(
                [shot.roll.die for shot in moment.before(ev.GroundAttacked)],
                "Smoke climbs a mile high.",
                "Secondary explosions ripple through the wreckage.",
                "Nothing is left to aim at.",
                "The blast is felt in every cockpit.",
            )
            return Beat(f"💥 **The Target is destroyed.** {sight}", Weight.VITAL)
        case ev.SamsHit() if event.after != event.before:
            state = f"are down to {event.after.label}" if event.after.size else "are wiped out"
            return Beat(f"The {event.area.label} SAMs {state}.", Weight.NOTABLE)
        case ev.AaaHit() if event.after is not event.before:
            state = "is silenced" if event.after is Density.NONE else f"is down to {event.after.label}"
            return Beat(f"The AAA {state}.", Weight.NOTABLE)
    return None


def flak_source(shot: Flak) -> str:
    match shot:
        case ev.SamFired():
            return f"the {words.site(shot.area, shot.site)}"
        case ev.AaaFired():
            return f"{shot.level.label} AAA"
    return "ground fire"


def flak_rolls(shot: Flak, moment: Moment) -> str:
    if not isinstance(shot, ev.SamFired):
        return arithmetic(shot.roll)
    fired = (shot.area, shot.site, shot.hornet)
    lock = next(lock for lock in moment.before(ev.LockOnRolled) if (lock.area, lock.site, lock.hornet) == fired)
    return f"lock-on {arithmetic(lock.roll)} · result {arithmetic(shot.roll)}"


def flak_gone_wide(shot: Flak, moment: Moment) -> Told:
    """A miss or a Near Miss. A hit is told by what it did, in `losses`."""
    hornet, source = ours(shot.hornet), flak_source(shot)
    if shot.result is Result.NEAR_MISS:
        what = moment.vary(
            f"{capital(source)} rattles {hornet}",
            f"{hornet} barely escapes {source}",
            f"{capital(source)} comes within feet of {hornet}",
        )
        return near_miss(what, shot.hornet, flak_rolls(shot, moment), moment)
    if shot.result is not Result.MISS:
        return None
    if isinstance(shot, ev.SamFired):
        return Mention("SAMs lock on and launch, but miss {}.", hornet, Weight.USEFUL)
    return Mention(f"{capital(source)} bursts harmlessly around {{}}.", hornet)


def _lock_ons(moment: Moment) -> list[ev.LockOnRolled]:
    return moment.before(ev.LockOnRolled) + moment.after(ev.LockOnRolled)


def _move(event: ev.Moved, moment: Moment) -> Told:
    """Sections that make the same move share a line."""
    route = (event.origin, event.area)
    if any((other.origin, other.area) == route for other in moment.before(ev.Moved)):
        return None
    others = [other for other in moment.after(ev.Moved) if (other.origin, other.area) == route]
    hornets = [hornet for moved in (event, *others) for hornet in moved.hornets]
    verb, rest = _manoeuvre(*route)
    return Beat(f"{words.flight(hornets)} {agreeing(hornets, verb + 's', verb)} {rest}.")


def _manoeuvre(origin: Area, area: Area) -> tuple[str, str]:
    """The verb, and the rest of the sentence."""
    place = words.place(area)
    if area is Area.TARGET:
        return ("roll", f"in on {place} from the {words.side(origin).lower()}")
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


def _attack(event: ev.GroundAttacked, moment: Moment) -> Told:
    """All that one Hornet sends at one aim shares a line. HARMs go earlier, so they have their own."""

    def volley(shot: ev.GroundAttacked) -> tuple[Who, Aim, bool]:
        return shot.hornet, shot.aim, shot.store is Store.HARM

    if volley(event) in map(volley, moment.before(ev.GroundAttacked)):
        return None
    shots = [event, *(shot for shot in moment.after(ev.GroundAttacked) if volley(shot) == volley(event))]
    hits = sum(shot.hits for shot in shots)
    aim, weapons = words.aimed_at(event.aim), words.salvo(shot.store for shot in shots if shot.store)
    if event.store is None:
        action = f"strafes {aim}"
    else:
        action = f"drops {weapons} on {aim}" if event.store in BOMBS else f"fires {weapons} at {aim}"
    if not hits:
        return Beat(f"{ours(event.hornet)} {action} and misses.", Weight.USEFUL, _attack_rolls(shots))
    return Beat(f"🎯 {ours(event.hornet)} {action}: **{words.hits(hits)}**.", Weight.NOTABLE, _attack_rolls(shots))


def _attack_rolls(shots: list[ev.GroundAttacked]) -> str:
    """Weapons of one kind share their modifiers and their numbers."""
    numbers = {shot.store: shot.thresholds for shot in shots}
    by_weapon = []
    for store, needed in numbers.items():
        name = f"{store.label} " if store and len(numbers) > 1 else ""
        sums = arithmetic_of_several([words.brief(shot.roll) for shot in shots if shot.store is store])
        by_weapon.append(f"{name}{sums}, hits on {words.thresholds(needed)}")
    return " · ".join(by_weapon)
