"""§10.0: air combat. A hit is told by what it did, in `losses`."""

from bot.narration.arithmetic import arithmetic, number
from bot.narration.beats import Beat, Weight
from bot.narration.hornet import words
from bot.narration.moments import Mention, Moment, Told
from bot.narration.people import ours, theirs
from rules.core.events import Who
from rules.hornet.model import events as ev
from rules.hornet.model.vocabulary import STEPS, Positioning, Result

_POSITIONING = {
    Positioning.HORNET_SURPRISE: "they never see us coming, and only we fire at long range",
    Positioning.HORNET_ADVANTAGE: "we see them first, and fire first",
    Positioning.EQUAL: "both sides come on head to head",
    Positioning.MIG_ADVANTAGE: "they see us first, and fire first",
    Positioning.MIG_SURPRISE: "they come out of nowhere, and only they fire at long range",
}


def air_combat(moment: Moment) -> Told:
    match event := moment.event:
        case ev.PositioningRolled():
            return _positioning(event, moment)
        case ev.WingmanPosted():
            return Mention("Wingmen: {}.", f"{ours(event.wingman)} covers {ours(event.leader)}", Weight.USEFUL)
        case ev.Engaged() if event.bounce:
            return Mention("❗ Bounced: {}.", f"{ours(event.hornet)} by {theirs(event.mig)}", Weight.VITAL)
        # Once the shooting starts, the shots say who fought whom.
        case ev.Engaged() if not moment.after(ev.FirePositionRolled):
            return _engagement(event, moment)
        case ev.FirePositionRolled() if not event.roll.made:
            return _no_position(event)
        case ev.ActionForfeited() if moment.after(ev.FirePositionRolled):
            return forfeit(event)
        case ev.WingmanCovered():
            return _cover(event, moment)
        case ev.ShotResolved() if event.result in (Result.MISS, Result.NEAR_MISS):
            return _wide(event, moment)
        case ev.ShotResolved() if _is_going_down(event.shooter, moment):
            return Beat(f"But {words.either(event.shooter)} had fired in the same instant.", Weight.NOTABLE)
        case ev.MigDamaged():
            return _damage(event, moment)
        case ev.MigDestroyed():
            return _kill(event, moment)
        case ev.LeftTheFight() if event.enemy:
            return Mention("Limping away: {}.", theirs(event.aircraft))
    return None


def _positioning(event: ev.PositioningRolled, moment: Moment) -> Beat:
    text = f"**{words.POSITIONING[event.result]}**: {_POSITIONING[event.result]}."
    shots = moment.after(ev.FirePositionRolled)
    if not shots and moment.after(ev.StepEnded):
        text = f"**{words.POSITIONING[event.result]}**, but nobody has a shot at long range."
    # Once the shots have been fired, it no longer bears on a vote.
    is_spent = shots and not moment.after(ev.StepEnded)
    return Beat(text, Weight.ROUTINE if is_spent else Weight.NOTABLE, arithmetic(event.roll))


def _engagement(event: ev.Engaged, moment: Moment) -> Told:
    """A Hornet's opponents are named together."""
    if any(other.hornet == event.hornet and not other.bounce for other in moment.before(ev.Engaged)):
        return None
    later = [other for other in moment.after(ev.Engaged) if other.hornet == event.hornet and not other.bounce]
    opponents = " + ".join(theirs(pair.mig) for pair in (event, *later))
    return Mention("Engaged: {}.", f"{ours(event.hornet)} with {opponents}", Weight.VITAL)


def _is_going_down(shooter: Who, moment: Moment) -> bool:
    """Pilots of one Style fire together, but their shots are told one after another."""
    migs = [lost.mig for lost in moment.before(ev.MigDestroyed)]
    return shooter in migs or any(lost.hornet == shooter for lost in moment.before(ev.HornetDestroyed))


def forfeit(event: ev.ActionForfeited) -> Mention:
    return Mention("Too rattled to attack: {}.", words.either(event.aircraft))


def shot_rolls(shot: ev.ShotResolved, moment: Moment) -> str:
    """The Fire Position roll and the result roll of one attack."""
    position = _position(shot.shooter, moment)
    return f"{arithmetic(words.brief(position.roll))} · result {arithmetic(shot.roll)}"


def _position(shooter: Who, moment: Moment) -> ev.FirePositionRolled:
    return next(rolled for rolled in moment.before(ev.FirePositionRolled) if rolled.shooter == shooter)


def _weapon(shooter: Who, moment: Moment) -> str:
    missiles = _position(shooter, moment).missiles
    return f" with {words.salvo(missiles)}" if missiles else ""


def _no_position(event: ev.FirePositionRolled) -> Mention:
    shooter = f"{words.either(event.shooter)} ({number(event.roll.total)})"
    return Mention(f"No shot, short of the {event.roll.needed} for a Fire Position: {{}}.", shooter)


def _cover(event: ev.WingmanCovered, moment: Moment) -> Beat:
    wingman, leader, mig = ours(event.wingman), ours(event.leader), theirs(event.mig)
    rolls = arithmetic(words.brief(event.roll))
    if not event.roll.made:
        return Beat(f"{wingman} cannot shake {mig} off {leader}.", Weight.USEFUL, rolls)
    text = moment.vary(f"{wingman} chases {mig} off {leader}.", f"{wingman} spoils {mig}'s shot at {leader}.")
    return Beat(f"🛡️ {text}", Weight.NOTABLE, rolls)


def _wide(shot: ev.ShotResolved, moment: Moment) -> Told:
    shooter, victim = words.either(shot.shooter), words.either(shot.victim)
    if shot.result is Result.MISS:
        return Mention("Fired and missed: {}.", f"{shooter} at {victim}", Weight.USEFUL)
    if not shot.by_mig:
        cost = ", costing the bandit its next shot" if _costs_an_attack(shot.victim, moment) else ""
        return Mention(f"Near Miss{cost}: {{}}.", f"{shooter} on {victim}", Weight.USEFUL)
    what = moment.vary(f"{shooter} all but hits {victim}", f"{victim} breaks hard, a moment ahead of {shooter}")
    return near_miss(what, shot.victim, shot_rolls(shot, moment), moment)


def near_miss(what: str, victim: Who, rolls: str, moment: Moment) -> Beat:
    cost = ", next attack lost" if _costs_an_attack(victim, moment) else ""
    return Beat(f"⚠️ {what}: Near Miss{cost}.", Weight.NOTABLE, rolls)


def _costs_an_attack(victim: Who, moment: Moment) -> bool:
    """Not if the victim has none to come, nor on the way out or home, where it lapses with the card."""
    if any(forfeit.aircraft == victim for forfeit in moment.after(ev.ActionForfeited)):
        return True
    if moment.before(ev.CardDrawn):
        return False
    for ended in moment.after(ev.StepEnded):
        scene = ended.scene
        owing = [hornet.aviator for hornet in scene.hornets if hornet.near_miss]
        owing += [mig.who for mig in scene.migs if mig.near_miss]
        return scene.step < STEPS and victim in owing
    return True


def _shot_by(shooter: Who, moment: Moment) -> ev.ShotResolved:
    return next(shot for shot in moment.before(ev.ShotResolved) if shot.shooter == shooter)


def _damage(event: ev.MigDamaged, moment: Moment) -> Beat:
    shot = _shot_by(event.by, moment)
    shooter, mig, weapon = ours(event.by), theirs(event.mig), _weapon(event.by, moment)
    text = moment.vary(
        f"{shooter} damages {mig}{weapon}.",
        f"{shooter} hits {mig}{weapon}: damaged, and trailing smoke.",
        f"{shooter} wings {mig}{weapon}: damaged, it will not fire again.",
    )
    return Beat(f"💨 {text}", Weight.NOTABLE, shot_rolls(shot, moment))


def _kill(event: ev.MigDestroyed, moment: Moment) -> Beat:
    shot = _shot_by(event.by, moment)
    shooter, mig, weapon = ours(event.by), theirs(event.mig), _weapon(event.by, moment)
    text = moment.vary(
        f"{shooter} shoots down {mig}{weapon}.",
        f"Splash one! {shooter} gets {mig}{weapon}.",
        f"{shooter} kills {mig}{weapon}. It comes apart in a fireball.",
        f"{shooter} nails {mig}{weapon}, and it goes down burning.",
    )
    if shot.result is Result.DAMAGED:
        text = f"{shooter} finishes off the damaged {mig}{weapon}."
    return Beat(f"💥 {text}", Weight.VITAL, shot_rolls(shot, moment))
