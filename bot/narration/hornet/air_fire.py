"""§10.0: air combat. A hit is told by what it did, in `damage`."""

from bot.narration.arithmetic import arithmetic, number
from bot.narration.hornet import vocabulary
from bot.narration.lines import Line, Weight
from bot.narration.paragraphs import EventContext, Mention, Told
from bot.narration.people import ours, theirs
from rules.core.events import Who
from rules.hornet.model import events as ev
from rules.hornet.model.vocabulary import Positioning, Result

_POSITIONING = {
    Positioning.HORNET_SURPRISE: "they never see us coming, and only we fire at long range",
    Positioning.HORNET_ADVANTAGE: "we see them first, and fire first",
    Positioning.EQUAL: "both sides come on head to head",
    Positioning.MIG_ADVANTAGE: "they see us first, and fire first",
    Positioning.MIG_SURPRISE: "they come out of nowhere, and only they fire at long range",
}


def air_combat(context: EventContext) -> Told:
    match event := context.event:
        case ev.PositioningRolled():
            return _positioning(event, context)
        case ev.WingmanPosted():
            return Mention("Wingmen: {}.", f"{ours(event.wingman)} covers {ours(event.leader)}", Weight.USEFUL)
        case ev.Engaged() if event.bounce:
            return Mention("❗ Bounced: {}.", f"{ours(event.hornet)} by {theirs(event.mig)}", Weight.VITAL)
        # Once the shooting starts, the shots say who fought whom.
        case ev.Engaged() if not context.after(ev.FirePositionRolled):
            return _engagement(event, context)
        case ev.FirePositionRolled() if not event.roll.made:
            return _no_position(event)
        case ev.ActionForfeited() if context.after(ev.FirePositionRolled):
            return forfeit(event)
        case ev.WingmanCovered():
            return _cover(event, context)
        case ev.ShotResolved() if event.result in (Result.MISS, Result.NEAR_MISS):
            return _wide(event, context)
        case ev.ShotResolved() if _is_going_down(event.shooter, context):
            return Line(f"But {vocabulary.either(event.shooter)} had fired in the same instant.", Weight.NOTABLE)
        case ev.MigDamaged():
            return _damage(event, context)
        case ev.MigDestroyed():
            return _kill(event, context)
        case ev.LeftTheFight() if event.enemy:
            return Mention("Limping away: {}.", theirs(event.aircraft))
    return None


def _positioning(event: ev.PositioningRolled, context: EventContext) -> Line:
    text = f"**{vocabulary.POSITIONING[event.result]}**: {_POSITIONING[event.result]}."
    shots = context.after(ev.FirePositionRolled)
    if not shots and context.after(ev.StepEnded):
        text = f"**{vocabulary.POSITIONING[event.result]}**, but nobody has a shot at long range."
    # Once the shots have been fired, it no longer bears on a vote.
    is_spent = shots and not context.after(ev.StepEnded)
    return Line(text, Weight.ROUTINE if is_spent else Weight.NOTABLE, arithmetic(event.roll))


def _engagement(event: ev.Engaged, context: EventContext) -> Told:
    """A line that names all of one Hornet's opponents."""
    if any(other.hornet == event.hornet and not other.bounce for other in context.before(ev.Engaged)):
        return None
    later = [other for other in context.after(ev.Engaged) if other.hornet == event.hornet and not other.bounce]
    opponents = " + ".join(theirs(pair.mig) for pair in (event, *later))
    return Mention("Engaged: {}.", f"{ours(event.hornet)} with {opponents}", Weight.VITAL)


def _is_going_down(shooter: Who, context: EventContext) -> bool:
    """Pilots of one Style fire together, but their shots are told one after another."""
    migs = [lost.mig for lost in context.before(ev.MigDestroyed)]
    return shooter in migs or any(lost.hornet == shooter for lost in context.before(ev.HornetDestroyed))


def forfeit(event: ev.ActionForfeited) -> Mention:
    return Mention("Too rattled to attack: {}.", vocabulary.either(event.aircraft))


def shot_rolls(shot: ev.ShotResolved, context: EventContext) -> str:
    """The Fire Position roll and the result roll of one attack."""
    position = _position(shot.shooter, context)
    return f"position {arithmetic(vocabulary.brief(position.roll))} · result {arithmetic(shot.roll)}"


def _position(shooter: Who, context: EventContext) -> ev.FirePositionRolled:
    return next(rolled for rolled in context.before(ev.FirePositionRolled) if rolled.shooter == shooter)


def _weapon(shooter: Who, context: EventContext) -> str:
    missiles = _position(shooter, context).missiles
    return f" with {vocabulary.salvo(missiles)}" if missiles else ""


def _no_position(event: ev.FirePositionRolled) -> Mention:
    shooter = f"{vocabulary.either(event.shooter)} ({number(event.roll.total)})"
    return Mention(f"No shot, short of the {event.roll.needed} for a Fire Position: {{}}.", shooter)


def _cover(event: ev.WingmanCovered, context: EventContext) -> Line:
    wingman, leader, mig = ours(event.wingman), ours(event.leader), theirs(event.mig)
    rolls = arithmetic(vocabulary.brief(event.roll))
    if not event.roll.made:
        return Line(f"{wingman} cannot shake {mig} off {leader}.", Weight.USEFUL, rolls)
    text = context.vary(f"{wingman} chases {mig} off {leader}.", f"{wingman} spoils {mig}'s shot at {leader}.")
    return Line(f"🛡️ {text}", Weight.NOTABLE, rolls)


def _wide(shot: ev.ShotResolved, context: EventContext) -> Told:
    shooter, victim = vocabulary.either(shot.shooter), vocabulary.either(shot.victim)
    if shot.result is Result.MISS:
        return Line(f"{shooter} fires at {victim}, and misses.", Weight.USEFUL, shot_rolls(shot, context))
    if not shot.by_mig:
        cost = ", costing the bandit its next shot" if _costs_an_attack(shot.victim, context) else ""
        return Line(f"{shooter} fires at {victim}: Near Miss{cost}.", Weight.USEFUL, shot_rolls(shot, context))
    what = context.vary(f"{shooter} all but hits {victim}", f"{victim} breaks hard, a moment ahead of {shooter}")
    return near_miss(what, shot.victim, shot_rolls(shot, context), context)


def near_miss(what: str, victim: Who, rolls: str, context: EventContext) -> Line:
    cost = ", next attack lost" if _costs_an_attack(victim, context) else ""
    return Line(f"⚠️ {what}: Near Miss{cost}.", Weight.NOTABLE, rolls)


def _costs_an_attack(victim: Who, context: EventContext) -> bool:
    """Whether a Near Miss costs its victim an attack. It does not if none is to come, or during a Mission Event."""
    if any(forfeit.aircraft == victim for forfeit in context.after(ev.ActionForfeited)):
        return True
    if context.before(ev.CardDrawn):
        return False
    for ended in context.after(ev.StepEnded):
        scene = ended.scene
        owing = [hornet.aviator for hornet in scene.hornets if hornet.near_miss]
        owing += [mig.who for mig in scene.migs if mig.near_miss]
        return scene.step < scene.steps and victim in owing
    return True


def _shot_by(shooter: Who, context: EventContext) -> ev.ShotResolved:
    return next(shot for shot in context.before(ev.ShotResolved) if shot.shooter == shooter)


def _damage(event: ev.MigDamaged, context: EventContext) -> Line:
    shot = _shot_by(event.by, context)
    shooter, mig, weapon = ours(event.by), theirs(event.mig), _weapon(event.by, context)
    text = context.vary(
        f"{shooter} damages {mig}{weapon}.",
        f"{shooter} hits {mig}{weapon}: damaged, and trailing smoke.",
        f"{shooter} wings {mig}{weapon}: damaged, it will not fire again.",
    )
    return Line(f"💨 {text}", Weight.NOTABLE, shot_rolls(shot, context))


def _kill(event: ev.MigDestroyed, context: EventContext) -> Line:
    shot = _shot_by(event.by, context)
    shooter, mig, weapon = ours(event.by), theirs(event.mig), _weapon(event.by, context)
    text = context.vary(
        f"{shooter} shoots down {mig}{weapon}.",
        f"Splash one! {shooter} gets {mig}{weapon}.",
        f"{shooter} kills {mig}{weapon}. It comes apart in a fireball.",
        f"{shooter} nails {mig}{weapon}, and it goes down burning.",
    )
    if shot.result is Result.DAMAGED:
        text = f"{shooter} finishes off the damaged {mig}{weapon}."
    return Line(f"💥 {text}", Weight.VITAL, shot_rolls(shot, context))
