"""AD.1 to AD.14: altitudes, named SAMs, guns, and the rescue helicopter."""

from collections.abc import Iterator

from bot.narration.arithmetic import arithmetic
from bot.narration.figures import Figures
from bot.narration.hornet import vocabulary
from bot.narration.hornet.air_fire import near_miss
from bot.narration.lines import Line, Weight
from bot.narration.markup import bold, escape
from bot.narration.paragraphs import EventContext, Mention, Told
from bot.narration.people import ours
from rules.core.events import Event, Who
from rules.core.prose import agreeing, capital, listed
from rules.hornet.content import Content
from rules.hornet.model.areas import Area
from rules.hornet.model.cards import Opposition
from rules.hornet.model.consistency import cards_in
from rules.hornet.model.events import StepEnded
from rules.hornet.model.vocabulary import Result
from rules.hornet.options.air_defence import events as ev
from rules.hornet.options.air_defence.notes import effect_of
from rules.hornet.options.air_defence.rescue import HELICOPTER
from rules.hornet.options.air_defence.tables import Approach

Shot = ev.MissileFired | ev.GunsFired | ev.OwnBombRolled

_APPROACHES = {
    Approach.LOW: "goes in Low",
    Approach.VERY_LOW: "creeps in Very Low",
    Approach.POP_UP: "hops from cover to cover",
}
_HELICOPTER_HIT = {
    Result.NEAR_MISS: "has a close shave with",
    Result.DAMAGED: "is **damaged** by",
    Result.DESTROYED: "is **shot down** by",
}


def altitudes(context: EventContext) -> Told:
    """A line for each altitude and delivery that Sections chose."""
    event = context.event
    if not isinstance(event, ev.AltitudeChosen):
        return None

    def alike(others: list[ev.AltitudeChosen]) -> list[ev.AltitudeChosen]:
        return [other for other in others if (other.altitude, other.bombing) == (event.altitude, event.bombing)]

    if alike(context.before(ev.AltitudeChosen)):
        return None
    hornets = [hornet for chosen in (event, *alike(context.after(ev.AltitudeChosen))) for hornet in chosen.hornets]
    bombing = f", for {event.bombing}" if event.bombing else ""
    return Line(f"{vocabulary.flight(hornets)} {agreeing(hornets, 'flies', 'fly')} at {event.altitude.label}{bombing}.")


def defences(context: EventContext) -> Told:
    """Fire from named SAMs and guns. A hit on a Hornet is told by what it did, in `damage`."""
    match event := context.event:
        case ev.SystemTracked() if not event.roll.made:
            tries = context.before(ev.SystemTracked) + context.after(ev.SystemTracked)
            if not any(other.roll.made and other.hornet == event.hornet for other in tries):
                return Mention("No SAM gets a lock on {}.", ours(event.hornet))
        case ev.SystemTracked() if not context.after(ev.MissileFired) and not context.after(StepEnded):
            locked = f"{ours(event.hornet)} by the {_site(event.area, event.system)}"
            return Mention("🔒 Locked on: {}.", locked, Weight.VITAL)
        case ev.MissileFired() if not event.roll.made:
            decoyed = (check := _countermeasures(event, context)) and check.worked
            wording = "Missiles miss {}, in a cloud of chaff and flares." if decoyed else "Missiles miss {}."
            return Mention(wording, f"{_name(event.aircraft)} ({escape(event.system)})", Weight.USEFUL)
        case ev.MissileFired() if event.kills and event.aircraft == HELICOPTER:
            return _helicopter_hit(event, Result.DESTROYED, _rolls(event, context))
        case ev.GunsFired() if not event.roll.made:
            when = "chases {} off the target, and misses" if event.after_release else "bursts harmlessly around {}"
            if not any(hit.aircraft == event.aircraft for hit in _damage_rolls(context)):
                return Mention(f"Flak {when}.", _name(event.aircraft))
        case ev.OwnBombRolled() if not any(bomb.hit and bomb.aircraft == event.aircraft for bomb in _bombs(context)):
            return Mention("Clear of the bombs' blast: {}.", ours(event.aircraft))
        case ev.DamageRolled():
            return _glancing(event, context)
        case ev.HelicopterSent():
            return Line(f"🚁 The helicopter {_APPROACHES[event.approach]} for {ours(event.aviator)}.", Weight.NOTABLE)
    return None


def cause(hornet: Who, context: EventContext) -> tuple[str, str] | None:
    """What has just hit a Hornet, and the rolls that did it, if these rules had a part in it."""
    match next(iter(context.before(Event)), None):
        case ev.MissileFired(aircraft=aircraft) as shot if aircraft == hornet:
            return _source(shot), _rolls(shot, context)
        case ev.DamageRolled(aircraft=aircraft) as damage if aircraft == hornet:
            hit = _last_shot(context)
            return _source(hit), _rolls(hit, context, damage)
    return None


def _glancing(damage: ev.DamageRolled, context: EventContext) -> Told:
    shot = _last_shot(context)
    rolls = _rolls(shot, context, damage)
    if damage.aircraft == HELICOPTER and damage.result in _HELICOPTER_HIT:
        return _helicopter_hit(shot, damage.result, rolls)
    if damage.result is Result.NEAR_MISS:
        # A stick of bombs, or a wall of flak, would otherwise say the same thing over and over.
        earlier = [other for other in context.before(ev.DamageRolled) if other.aircraft == damage.aircraft]
        if any(other.result is Result.NEAR_MISS for other in earlier):
            return Mention("More Near Misses on {}.", ours(damage.aircraft))
        return near_miss(f"{ours(damage.aircraft)} is peppered by {_source(shot)}", damage.aircraft, rolls, context)
    if damage.result is Result.MISS:
        return Line(f"{capital(_name(damage.aircraft))} shrugs off {_source(shot)}.", Weight.USEFUL, rolls)
    return None


def _helicopter_hit(shot: Shot, result: Result, rolls: str) -> Line:
    # The rescue roll is still made, and may yet succeed.
    relief = " A second one follows, with little hope." * (result is Result.DESTROYED)
    return Line(f"The helicopter {_HELICOPTER_HIT[result]} {_source(shot)}.{relief}", Weight.VITAL, rolls)


def _last_shot(context: EventContext) -> Shot:
    return next(event for event in context.before(Event) if isinstance(event, Shot))


def _bombs(context: EventContext) -> list[ev.OwnBombRolled]:
    return [event for event in context.events if isinstance(event, ev.OwnBombRolled)]


def _damage_rolls(context: EventContext) -> list[ev.DamageRolled]:
    return context.before(ev.DamageRolled) + context.after(ev.DamageRolled)


def _countermeasures(shot: ev.MissileFired, context: EventContext) -> ev.CountermeasuresRolled | None:
    for event in context.before(Event):
        if isinstance(event, ev.HelicopterSent):
            break
        if isinstance(event, ev.CountermeasuresRolled) and event.aircraft == shot.aircraft:
            return event
    return None


def _source(shot: Shot) -> str:
    match shot:
        case ev.MissileFired():
            return f"the {escape(shot.system)} in the {shot.area.label}"
        case ev.GunsFired():
            return f"the {shot.calibre.guns}{', after release' * shot.after_release}"
    return "the blast of his own bomb"


def _rolls(shot: Shot, context: EventContext, damage: ev.DamageRolled | None = None) -> str:
    rolls = [arithmetic(shot.roll)]
    if isinstance(shot, ev.OwnBombRolled):
        rolls = [f"{arithmetic(shot.roll)}, hits on {vocabulary.one_to(shot.highest)}"]
    if isinstance(shot, ev.MissileFired) and (check := _countermeasures(shot, context)):
        rolls.insert(0, f"counter-measures {arithmetic(check.roll)}, work on {vocabulary.one_to(check.highest)}")
    return " · ".join([*rolls, f"damage {arithmetic(damage.roll)}"] if damage else rolls)


def _site(area: Area, system: str) -> str:
    return f"{vocabulary.side(area)} {escape(system)}"


def _name(aircraft: Who) -> str:
    return aircraft.name if aircraft == HELICOPTER else ours(aircraft)


def roll(event: Event) -> tuple[str, str] | None:
    match event:
        case ev.SystemTracked():
            what = f"{_site(event.area, event.system)} tracking {ours(event.hornet)}"
            return what, "Lock-On" if event.roll.made else "no lock"
        case ev.CountermeasuresRolled():
            faces = vocabulary.one_to(event.highest)
            what = f"Counter-measures of {_name(event.aircraft)} ({event.crew.label}), on {faces}"
            return what, "they work" if event.worked else "they fail"
        case ev.MissileFired():
            hit = "KILL" if event.kills else "hit"
            return f"{_site(event.area, event.system)} at {_name(event.aircraft)}", hit if event.roll.made else "miss"
        case ev.GunsFired():
            what = f"{capital(event.calibre.guns)} at {_name(event.aircraft)}{', after release' * event.after_release}"
            return what, "hit" if event.roll.made else "miss"
        case ev.OwnBombRolled():
            return (
                f"{ours(event.aircraft)}'s own bomb, on {vocabulary.one_to(event.highest)}",
                "hit" if event.hit else "clear",
            )
        case ev.DamageRolled():
            return f"Damage to {_name(event.aircraft)}", event.result.label
    return None


def system_list(content: Content, figures: Figures) -> Iterator[str]:
    for key, system in content.air_defence.missiles.systems.items():
        show = figures.within(f"air_defence.missiles.systems.{key}")
        facts = [system.guidance.value, show("hit {hit}, {range} miles"), effect_of(system), system.platform.value]
        yield f"{bold(system.name)}: {', '.join(facts)}, {'radar' if system.radar else 'no radar'}"


def arsenal_list(content: Content, figures: Figures) -> Iterator[str]:
    systems = content.air_defence.missiles.systems
    for key, arsenal in content.air_defence.arsenals.items():
        fielded = dict.fromkeys(escape(systems[system].name) for each in arsenal.systems.values() for system in each)
        campaigns = _listed_ids([*arsenal.campaigns, *_named_by(content, "arsenal", key)])
        if key == content.air_defence.sites.default_arsenal:
            campaigns += ", and any that is not listed"
        yield f"{bold(key.title())}, with radars of {arsenal.year} ({campaigns}): {listed(fielded)}"


def gun_list(content: Content, figures: Figures) -> Iterator[str]:
    for level in content.air_defence.guns.levels:
        yield figures.fill(f"**{level.label} AAA**, with rates of fire: {{air_defence.guns.levels.{level}:each}}")
    for key, park in content.gun_parks.items():
        levels = (f"{level.label} AAA has {{gun_parks.{key}.levels.{level}:each}}" for level in park.levels)
        campaigns = _listed_ids(_named_by(content, "guns", key))
        yield figures.fill(f"**{key.title()} guns** ({campaigns}): {'; '.join(levels)}")


def _named_by(content: Content, field: str, key: str) -> list[str]:
    """The ids of the campaigns whose enemy names this arsenal or gun park."""
    places = (place for place, enemy in cards_in(content, Opposition) if getattr(enemy, field) == key)
    return [str(place[1] if len(place) > 2 else place[0]).replace("_", "-") for place in places]


def _listed_ids(campaigns: list[str]) -> str:
    return ", ".join(f"`{campaign}`" for campaign in dict.fromkeys(campaigns)) or "no campaign"


LISTS = {"sam systems": system_list, "arsenals": arsenal_list, "guns": gun_list}
