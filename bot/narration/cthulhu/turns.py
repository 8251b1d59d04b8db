"""A turn over the Target: our attacks, theirs, and the moves."""

from collections.abc import Sequence
from itertools import groupby, pairwise, takewhile

from bot.narration.arithmetic import arithmetic, arithmetic_of_several
from bot.narration.cthulhu.vocabulary import is_target, result_of, weapons_of
from bot.narration.lines import Line, Weight
from bot.narration.markup import escape
from bot.narration.paragraphs import EventContext, Mention, Told
from bot.narration.people import ours, theirs
from rules.core.events import Event
from rules.core.prose import counted, listed
from rules.cthulhu.model import events as ev
from rules.cthulhu.model.vocabulary import Harm, Occasion, Power, StressCause
from rules.cthulhu.model.wording import harms, slashed

_LUNGES = {
    Power.STRIKE: ("goes for", "turns on", "strikes at"),
    Power.EXPLODE: ("swells and bursts around", "detonates beside"),
    Power.MADDEN: ("reaches into the mind of", "whispers to"),
    Power.DISPLACE: ("folds the sky around", "bends space around"),
}


def _same_salvo(shot: ev.Fired, event: Event) -> bool:
    return isinstance(event, ev.Fired) and (event.pilot, event.foe, event.occasion) == (
        shot.pilot,
        shot.foe,
        shot.occasion,
    )


def _opens_salvo(context: EventContext, shot: ev.Fired) -> bool:
    return not (context.index and _same_salvo(shot, context.events[context.index - 1]))


def _shots(context: EventContext, first: ev.Fired) -> list[ev.Fired]:
    run = takewhile(lambda later: _same_salvo(first, later), context.events[context.index :])
    return [shot for shot in run if isinstance(shot, ev.Fired)]


def our_attacks(context: EventContext) -> Told:
    match event := context.event:
        case ev.Fired() if event.occasion is not Occasion.SUPPRESSION and _opens_salvo(context, event):
            return _salvo(_shots(context, event))
        case ev.AwarenessSpent(pilot, giver):
            whose = "" if giver == pilot else f" ({theirs(giver)}'s)"
            return Mention("⚡ Spending Situational Awareness to attack now: {}", ours(pilot) + whose)
        case ev.Detonated(pilot, weapon, area):
            blast = takewhile(
                lambda later: isinstance(later, ev.EnemyDestroyed | ev.TargetDestroyed),
                context.events[context.index + 1 :],
            )
            gone = listed(theirs(one.enemy) for one in blast if isinstance(one, ev.EnemyDestroyed))
            text = f"☢️ {ours(pilot)} drops the {escape(weapon)}, and the {area.label} turns white."
            return Line(f"{text} Gone: {gone}." if gone else text, Weight.VITAL)
    return None


def _needs(shot: ev.Fired) -> str:
    if len(shot.numbers) > 1:
        return f", a hit for each of {slashed(shot.numbers)} reached"
    return f", needs {shot.numbers[0]}" if shot.numbers else ""


def _rolls(shots: list[ev.Fired]) -> str:
    by_weapon = [list(run) for _, run in groupby(shots, lambda shot: shot.weapon)]
    return " · ".join(arithmetic_of_several([shot.roll for shot in run]) + _needs(run[0]) for run in by_weapon)


def _suppression(shots: list[ev.Fired]) -> Line:
    pilot, enemy, weapons = ours(shots[0].pilot), theirs(shots[0].foe), weapons_of(shot.weapon for shot in shots)
    if any(shot.hits for shot in shots):
        return Line(f"🛡️ {pilot} Suppresses {enemy} with {weapons}.", Weight.USEFUL, _rolls(shots))
    return Line(f"{pilot} fails to Suppress {enemy} with {weapons}.", Weight.USEFUL, _rolls(shots))


def _salvo(shots: list[ev.Fired]) -> Line:
    first, hits, detail = shots[0], sum(shot.hits for shot in shots), _rolls(shots)
    weapons = weapons_of(shot.weapon for shot in shots)
    if not hits:
        return Line(f"{ours(first.pilot)} misses {theirs(first.foe)} with {weapons}.", Weight.ROUTINE, detail)
    if is_target(first.foe):
        text = f"💥 {ours(first.pilot)} scores {counted(hits, 'hit')} on {theirs(first.foe)} with {weapons}."
        return Line(text, Weight.NOTABLE, detail)
    return Line(f"🎯 {ours(first.pilot)} destroys {theirs(first.foe)} with {weapons}.", Weight.USEFUL, detail)


def their_attacks(context: EventContext) -> Told:
    """The enemy's attacks. One that came to nothing gets a short line, and the Dice button has its rolls."""
    match event := context.event:
        case ev.Threatened() if not _answered(context, event):
            return Line(f"⚠️ {_lunge(context, event)}.", Weight.VITAL)
        case ev.Screened(pilot, enemy, screen, roll) if roll.made:
            return Line(f"🌫️ {ours(pilot)}'s {escape(screen)} throws off {theirs(enemy)}.", Weight.ROUTINE)
        case ev.Fired() if event.occasion is Occasion.SUPPRESSION and _opens_salvo(context, event):
            return _suppression(_shots(context, event))
        case ev.EnemyRolled() if event.enemy.id != "event":
            return enemy_roll(context, event)
        case ev.EnemyDestroyed(enemy, None):
            return Line(f"{theirs(enemy)} has burst, and is gone.")
        case ev.SanityTested(pilot, _, roll) if roll.made:
            return Mention("Unmoved by the sight of the Target: {}", ours(pilot))
        case ev.SanityTested(pilot, target, roll):
            sight = context.vary("looks too long at", "cannot look away from", "begins to understand")
            return Line(
                f"👁️ {ours(pilot)} {sight} {theirs(target)}.",
                Weight.USEFUL,
                f"Insanity roll {arithmetic(roll)} to withstand it",
            )
    return None


def attacks_before_evading(events: Sequence[Event]) -> list[Event]:
    """The events with each Evade's Stress moved after the attack, where it makes sense to a reader."""
    told = list(events)
    for at, (event, following) in enumerate(pairwise(events)):
        if isinstance(event, ev.StressChanged) and event.cause is StressCause.EVADING:
            told[at : at + 2] = following, event
    return told


def _answered(context: EventContext, threat: ev.Threatened) -> bool:
    screened = [event for event in context.after(ev.Screened) if event.roll.made]
    ends: list[ev.Screened | ev.Suppressed | ev.EnemyRolled] = [
        *screened,
        *context.after(ev.Suppressed),
        *context.after(ev.EnemyRolled),
    ]
    return any(end.enemy == threat.enemy for end in ends)


def _lunge(context: EventContext, threat: ev.Threatened) -> str:
    if threat.enemy.id == "event":
        return f"The attack falls on {listed(map(ours, threat.victims))}"
    if not threat.victims:
        return f"{theirs(threat.enemy)} begins a summoning"
    return f"{theirs(threat.enemy)} {context.vary(*_LUNGES[threat.power])} {listed(map(ours, threat.victims))}"


def enemy_roll(context: EventContext, rolled: ev.EnemyRolled) -> Told:
    evaded = rolled.higher_die is not None
    if rolled.victim is None:
        answered = any(isinstance(later, ev.EnemyAppeared) for later in context.events[context.index + 1 :][:1])
        if not answered:
            return Line(f"{theirs(rolled.enemy)} calls, and nothing comes.", Weight.ROUTINE)
        return Line(f"🌀 {theirs(rolled.enemy)} calls, and something answers.", Weight.USEFUL, arithmetic(rolled.roll))
    if not rolled.roll.made and rolled.enemy.id != "event":
        victim, enemy = ours(rolled.victim), theirs(rolled.enemy)
        return Line(f"{victim} Evades {enemy}." if evaded else f"{enemy} misses {victim}.")
    lunge = _lunge(context, ev.Threatened(rolled.enemy, rolled.power, [rolled.victim]))
    result = f": {result_of(rolled)}" if rolled.harm else ""
    detail = f"The lower of {rolled.roll.die} and {rolled.higher_die}: " * evaded
    if rolled.harm:
        detail += f"{arithmetic_of_several([rolled.roll])} ({harms(rolled.numbers)})"
    else:
        detail += arithmetic(rolled.roll)
    weight = Weight.USEFUL if rolled.harm is Harm.STRESS else Weight.NOTABLE
    return Line(f"{lunge}{', who Evades' * evaded}{result}.", weight, detail)


def moves(context: EventContext) -> Told:
    """Notable moves. Everyone's new position is listed once, at the end of the report."""
    match context.event:
        case ev.BanditMoved(enemy) if not context.after(ev.Withdrew):
            return Mention("Closing in: {}", theirs(enemy))
        case ev.Withdrew():
            return Line("The flight turns for home.", Weight.NOTABLE)
    return None
