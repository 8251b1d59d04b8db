"""F.1 to F.8: enemy pilots, jams and engines. These join the paragraph that they fall in."""

from collections.abc import Iterator

from bot.narration.arithmetic import arithmetic
from bot.narration.figures import Figures
from bot.narration.hornet import vocabulary
from bot.narration.lines import Line, Weight
from bot.narration.paragraphs import EventContext, Mention, Told
from bot.narration.people import ours, theirs
from rules.core.events import Event
from rules.core.prose import counted, listed
from rules.hornet.content import Content
from rules.hornet.model.aircraft import is_mig
from rules.hornet.model.events import HornetDamaged, HornetDestroyed, StepEnded
from rules.hornet.model.vocabulary import STEPS
from rules.hornet.options.friction import events as ev
from rules.hornet.options.friction.tables import Band, Harm, Pilot

_THIN_AIR = {Band.MH: "Guns jam more easily.", **dict.fromkeys((Band.HI, Band.VH), "Guns and engines both suffer.")}


def asides(context: EventContext) -> Told:
    return _enemy(context) or _guns(context) or _engines(context)


def _enemy(context: EventContext) -> Told:
    match event := context.event:
        case ev.BandRolled() if event.band in _THIN_AIR:
            return Line(f"The fight is at {event.band.height} altitude ({event.band.label}). {_THIN_AIR[event.band]}")
        case ev.PilotRated(pilot=Pilot.ACE):
            return Line(f"♠️ A **veteran ace** is flying {theirs(event.mig)}.", Weight.NOTABLE)
        case ev.PilotRated(pilot=Pilot.VETERAN):
            return Mention("A veteran at the controls: {}.", theirs(event.mig), Weight.USEFUL)
        case ev.FormationMet():
            (leader, best), *others = event.fliers
            led = listed(f"{theirs(mig)} ({pilot})" for mig, pilot in others)
            text = f"♠️ A **{best}** is flying {theirs(leader)}{f', and leads {led}' * bool(others)}."
            return Line(text, Weight.NOTABLE)
        case ev.SurpriseSprung():
            text = f"**Out of the sun.** Flying straight, and unable to attack: {listed(map(theirs, event.migs))}."
            return Line(text, Weight.VITAL)
        case ev.LateEnemyRolled() if not event.mig and _is_awaited(context):
            rolled = f"{arithmetic(event.roll)}, comes on {event.highest} or less"
            return Line("Eyes out for one more bandit. Nothing yet.", Weight.USEFUL, rolled)
        case ev.SurpriseRolled() if not event.roll.made:
            text = f"Surprised, and unable to attack in this Step: {listed(map(theirs, event.formation))}."
            return Line(text, Weight.NOTABLE, arithmetic(event.roll))
        case ev.LateEnemyRolled() if event.mig:
            rolled = f"{arithmetic(event.roll)}, comes on {event.highest} or less"
            return Line(f"❗ A latecomer joins the fight: {theirs(event.mig)}.", Weight.VITAL, rolled)
    return None


def _is_awaited(context: EventContext) -> bool:
    """Whether the flight has stayed on for the late enemy, as it does in a set piece."""
    return any(ended.scene.steps > STEPS for ended in context.after(StepEnded))


def _guns(context: EventContext) -> Told:
    match event := context.event:
        case ev.JamRolled() if event.jammed and is_mig(event.aircraft):
            return Mention("Guns jammed: {}.", theirs(event.aircraft), Weight.USEFUL)
        case ev.JamRolled() if event.jammed:
            text = f"🔧 {ours(event.aircraft)}'s cannon **jams** on a {event.burst} burst."
            return Line(text, Weight.NOTABLE, f"d100 {arithmetic(event.roll)}, jams on {event.jam.label}")
        case ev.CannonEmptied():
            return Mention("Out of cannon ammunition: {}.", ours(event.hornet), Weight.USEFUL)
    return None


def _engines(context: EventContext) -> Told:
    match event := context.event:
        case ev.EnginePushed():
            return Mention("Engines pushed: {}.", ours(event.hornet), Weight.USEFUL)
        case ev.EngineIdled():
            strain, check = context.before(ev.StrainRolled)[0], context.before(ev.EngineChecked)[0]
            least = dict(strain.triggers)[event.hornet]
            rolls = f"strain d100 {arithmetic(strain.roll)}, a check on {least}+"
            rolls += f" · engine {arithmetic(check.roll)}, fails on {check.highest} or less"
            text = f"⚠️ {ours(event.hornet)}'s **engine fails**, and idles for {counted(event.roll.total, 'Step')}."
            return Line(text, Weight.VITAL, f"{rolls} · Steps at idle {arithmetic(event.roll)}")
        case ev.LastingHarmRolled(harm=Harm.NONE):
            return Line(f"{ours(event.hornet)}'s engine picks up again.", Weight.NOTABLE, arithmetic(event.roll))
        case HornetDamaged() | HornetDestroyed() if isinstance(
            harm := context.events[context.index - 1], ev.LastingHarmRolled
        ):
            return _wrecked_engine(event, harm)
    return None


def _wrecked_engine(event: HornetDamaged | HornetDestroyed, harm: ev.LastingHarmRolled) -> Line:
    hornet, rolls = ours(event.hornet), f"lasting harm {arithmetic(harm.roll)}"
    if isinstance(event, HornetDamaged):
        return Line(f"🔥 {hornet}'s engine tears itself up: **damaged**.", Weight.VITAL, rolls)
    ending = "He ejects." if event.roll.made else f"No chute. {hornet} is **killed**."
    text = f"🆘 {hornet}'s engine catches fire, and the Hornet is **lost**. {ending}"
    return Line(text, Weight.VITAL, f"{rolls} · bail-out {arithmetic(event.roll)}")


def roll(event: Event) -> tuple[str, str] | None:
    match event:
        case ev.BandRolled():
            return "Altitude of the fight", f"{event.band.height} ({event.band.label})"
        case ev.PilotRated():
            return f"Pilot of {theirs(event.mig)}", event.pilot.value
        case ev.SurpriseRolled():
            return f"Lookout of {theirs(event.formation[0])}'s formation", "alert" if event.roll.made else "surprised"
        case ev.LateEnemyRolled():
            return f"Late enemy, on {event.highest} or less", theirs(event.mig) if event.mig else "nobody"
        case ev.JamRolled():
            what = f"{vocabulary.either(event.aircraft)}, {event.burst} burst (d100, jams on {event.jam.label})"
            return what, "jammed" if event.jammed else "clear"
        case ev.StrainRolled():
            triggers = listed(f"{ours(hornet)} on {least}+" for hornet, least in event.triggers)
            checks = sum(event.roll.total >= least for _, least in event.triggers)
            return f"Engine strain (d100; {triggers})", counted(checks, "failure check")
        case ev.EngineChecked():
            return (
                f"{ours(event.hornet)}'s engine, fails on {event.highest} or less",
                "fails" if event.failed else "holds",
            )
        case ev.EngineIdled():
            return f"{ours(event.hornet)}'s engine at idle", counted(event.roll.total, "Step")
        case ev.LastingHarmRolled():
            return f"Lasting harm to {ours(event.hornet)}'s engine", event.harm.value
    return None


def set_piece_list(content: Content, figures: Figures) -> Iterator[str]:
    for key in content.set_pieces:
        facts = "enemy pilots {pilots}; aviators at air {air:+}; {steps} Steps; the late enemy from Step {late_from}"
        yield f"**{key.title()}**: {figures.within(f'set_pieces.{key}')(facts)}"


LISTS = {"set pieces": set_piece_list}
