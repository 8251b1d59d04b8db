"""What can befall a Hornet at any time: evasion, a lost attack, lost stores, damage and destruction."""

from bot.narration.arithmetic import arithmetic
from bot.narration.beats import Beat, Weight
from bot.narration.hornet import words
from bot.narration.hornet.air import forfeit, shot_rolls
from bot.narration.hornet.ground import Flak, flak_gone_wide, flak_rolls, flak_source
from bot.narration.hornet.options import air_defence
from bot.narration.moments import Mention, Moment, Told
from bot.narration.people import ours, theirs
from rules.core.events import Event, Who
from rules.core.prose import capital
from rules.hornet.model import events as ev
from rules.hornet.model.vocabulary import Result, Threat

_THREATS = {Threat.MIGS: "the MiGs", Threat.SAMS: "the SAMs", Threat.AAA: "the AAA"}
_HITS = (Result.DAMAGED, Result.DESTROYED)


def mishaps(moment: Moment) -> Told:
    match event := moment.event:
        case ev.Evaded():
            return Mention(f"Evasive against {_THREATS[event.threat]}: {{}}.", ours(event.hornet), Weight.USEFUL)
        case ev.ActionForfeited():
            return forfeit(event)
        case ev.Jettisoned() if event.stores:
            verb = "loses" if event.forced else "jettisons"
            return Beat(f"{ours(event.hornet)} {verb} {words.salvo(event.stores)}.", Weight.NOTABLE)
        case ev.GroundFireTaken():
            return flak_gone_wide(event, moment)
        case ev.HornetDamaged():
            return _damage(event, moment)
        case ev.HornetDestroyed():
            return _loss(event, moment)
        case ev.LeftTheFight() if not event.enemy:
            return Mention("Away safely, heading for the carrier: {}.", ours(event.aircraft), Weight.USEFUL)
    return None


def _cause(hornet: Who, moment: Moment) -> tuple[str, str] | None:
    """What last hit a Hornet, and the rolls that did it. None if it was wrecked on landing."""
    if named := air_defence.cause(hornet, moment):
        return named
    for event in moment.before(Event):
        if isinstance(event, ev.ShotResolved) and event.victim == hornet and event.result in _HITS:
            return theirs(event.shooter), shot_rolls(event, moment)
        if isinstance(event, Flak) and event.hornet == hornet and event.result in _HITS:
            return flak_source(event), flak_rolls(event, moment)
        if isinstance(event, ev.LandedDamaged):
            break
    return None


def _damage(event: ev.HornetDamaged, moment: Moment) -> Beat:
    source, rolls = _cause(event.hornet, moment) or ("enemy fire", "")
    hornet = ours(event.hornet)
    hit = moment.vary(f"{hornet} is hit by {source}", f"{capital(source)} tears into {hornet}")
    dumped = ", stores dumped" if event.dumped else ""
    return Beat(f"🔥 {hit}: **damaged**{dumped}, aborting.", Weight.VITAL, rolls)


def _loss(event: ev.HornetDestroyed, moment: Moment) -> Beat:
    hornet = ours(event.hornet)
    good_chute = moment.vary("Good chute!", "The canopy blows, and a parachute opens.")
    ending = good_chute if event.roll.made else f"No chute. {hornet} is **killed**."
    bail_out = f"bail-out {arithmetic(event.roll)}"
    if cause := _cause(event.hornet, moment):
        source, rolls = cause
        return Beat(f"🆘 {hornet} is **shot down** by {source}. {ending}", Weight.VITAL, f"{rolls} · {bail_out}")
    return Beat(f"🆘 Hornet {event.number} is **destroyed**. {ending}", Weight.VITAL, bail_out)
