"""Harm to a Hornet: evasion, a lost attack, lost stores, damage and destruction."""

from bot.narration.arithmetic import arithmetic
from bot.narration.hornet import vocabulary
from bot.narration.hornet.air_fire import forfeit, shot_rolls
from bot.narration.hornet.defences import Flak, flak_gone_wide, flak_rolls, flak_source
from bot.narration.hornet.options import air_defence
from bot.narration.lines import Line, Weight
from bot.narration.paragraphs import EventContext, Mention, Told
from bot.narration.people import ours, theirs
from rules.core.events import Event, Who
from rules.core.prose import capital
from rules.hornet.model import events as ev
from rules.hornet.model.vocabulary import Result, Threat

_THREATS = {Threat.MIGS: "the MiGs", Threat.SAMS: "the SAMs", Threat.AAA: "the AAA"}
_HITS = (Result.DAMAGED, Result.DESTROYED)


def mishaps(context: EventContext) -> Told:
    match event := context.event:
        case ev.Evaded():
            return Mention(f"Evasive against {_THREATS[event.threat]}: {{}}.", ours(event.hornet), Weight.USEFUL)
        case ev.ActionForfeited():
            return forfeit(event)
        case ev.Jettisoned() if event.stores:
            verb = "loses" if event.forced else "jettisons"
            return Line(f"{ours(event.hornet)} {verb} {vocabulary.salvo(event.stores)}.", Weight.NOTABLE)
        case ev.GroundFireTaken():
            return flak_gone_wide(event, context)
        case ev.HornetDamaged():
            return _damage(event, context)
        case ev.HornetDestroyed():
            return _loss(event, context)
        case ev.LeftTheFight() if not event.enemy:
            return Mention("Away safely, heading for the carrier: {}.", ours(event.aircraft), Weight.USEFUL)
    return None


def _cause(hornet: Who, context: EventContext) -> tuple[str, str] | None:
    """What last hit a Hornet, and the rolls that did it. None if it was wrecked on landing."""
    if named := air_defence.cause(hornet, context):
        return named
    for event in context.before(Event):
        if isinstance(event, ev.ShotResolved) and event.victim == hornet and event.result in _HITS:
            return theirs(event.shooter), shot_rolls(event, context)
        if isinstance(event, Flak) and event.hornet == hornet and event.result in _HITS:
            return flak_source(event), flak_rolls(event, context)
        if isinstance(event, ev.LandedDamaged):
            break
    return None


def _damage(event: ev.HornetDamaged, context: EventContext) -> Line:
    source, rolls = _cause(event.hornet, context) or ("enemy fire", "")
    hornet = ours(event.hornet)
    hit = context.vary(f"{hornet} is hit by {source}", f"{capital(source)} tears into {hornet}")
    dumped = ", stores dumped" if event.dumped else ""
    return Line(f"🔥 {hit}: **damaged**{dumped}, aborting.", Weight.VITAL, rolls)


def _loss(event: ev.HornetDestroyed, context: EventContext) -> Line:
    hornet = ours(event.hornet)
    good_chute = context.vary("Good chute!", "The canopy blows, and a parachute opens.")
    ending = good_chute if event.roll.made else f"No chute. {hornet} is **killed**."
    bail_out = f"bail-out {arithmetic(event.roll)}"
    if cause := _cause(event.hornet, context):
        source, rolls = cause
        return Line(f"🆘 {hornet} is **shot down** by {source}. {ending}", Weight.VITAL, f"{rolls} · {bail_out}")
    return Line(f"🆘 Hornet {event.number} is **destroyed**. {ending}", Weight.VITAL, bail_out)
