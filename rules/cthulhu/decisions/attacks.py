"""The Fast and Slow steps: who fires what at whom."""

from collections.abc import Generator, Iterator, Sequence
from functools import partial
from typing import Any

from rules.core.decisions import FLIGHT, Decision, Form, Label, Orders, Question, Refusal, Remark, Topic, of_kind
from rules.core.prose import listed, signed
from rules.core.rolls import total_of
from rules.cthulhu.decisions.labels import foe_aliases, subject
from rules.cthulhu.decisions.salvo import CANNON_ALONE, Shooter, excess_refusal, salvo_form
from rules.cthulhu.mission import awareness, movement, phobias, shots
from rules.cthulhu.mission.attacks import STEPS, salvos
from rules.cthulhu.mission.weapon_charts import chart_against
from rules.cthulhu.model.areas import RANGE
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.mission import Enemy, Flier, Load, Mission
from rules.cthulhu.model.orders import Aim, FireFirst, Launch
from rules.cthulhu.model.state import Campaign, Phase
from rules.cthulhu.model.vocabulary import TARGET, Occasion, Role, Side
from rules.cthulhu.model.wording import enemy_facts, hits_or_objectives, load_tally


def foes_of(mission: Mission) -> list[Enemy | None]:
    """Everything that is worth attacking: the Target, while hits on it count, and each enemy."""
    return [None, *mission.enemies] if mission.hits_wanted else [*mission.enemies]


def number_of(foe: Enemy | None) -> int:
    return TARGET if foe is None else foe.number


def shooters(
    content: Content, mission: Mission, occasion: Occasion, foes: Sequence[Enemy | None] | None = None
) -> Iterator[Shooter]:
    """The pilots who could still attack in this step. With `foes`, only those who have one of them within range."""
    for flier in mission.flight:
        if flier.has_fired or not flier.present:
            continue
        if foes is not None and not shots.within_range(content, flier, foes):
            continue
        is_his_step = awareness.own_step(flier, occasion)
        may_fire = is_his_step or awareness.payer(content, mission, flier, awareness.points_of(mission))
        if may_fire and not phobias.is_unfit(mission, flier):
            yield Shooter(content, mission, flier, occasion)


def can_score(content: Content, mission: Mission) -> bool:
    """Whether hits still count, and a fit pilot has a counter or a cannon that could score one."""
    if not mission.hits_wanted:
        return False
    objective = mission.target.objective
    objectives = [enemy for enemy in mission.enemies if enemy.card.side is objective] if objective else []
    for foe in (None, *objectives):
        suited = chart_against(content, mission, foe).keys()
        for flier in mission.flying:
            if not flier.pilot.unfit and not suited.isdisjoint(shots.weapons_aboard(content, flier)):
                return True
    return False


def nothing_to_gain(content: Content, mission: Mission) -> bool:
    """Whether the Target is destroyed, or nobody can harm it."""
    return mission.destroyed or not can_score(content, mission)


def _standing_order(content: Content, mission: Mission, occasion: Occasion) -> str | None:
    """The standing order that covers this attack step, or None if it deserves a vote."""
    if mission.declared:
        return "follow-up"
    if nothing_to_gain(content, mission):
        return "egress"
    sweep = mission.target.objective is Side.BANDIT
    worth_a_vote = [foe for foe in foes_of(mission) if sweep or not shots.is_bandit(foe)]
    for shooter in shooters(content, mission, occasion, worth_a_vote):
        if shooter.reaches_any(worth_a_vote):
            return None
    return "skirmish"


def attack_decision(content: Content, state: Campaign) -> Decision:
    mission, occasion = state.current, STEPS[state.phase]
    moves_follow = state.phase is Phase.SLOW and not mission.declared and movement.another_turn_follows(mission)
    return Decision(
        kind="attack",
        title=f"{occasion.label} pilots attack",
        question="Who fires what at whom?" + (" If nobody does, where does each aircraft go?" if moves_follow else ""),
        form=partial(_form, content, mission, occasion),
        standing_order=_standing_order(content, mission, occasion),
        remarks=partial(_remarks, mission, occasion),
        summary=partial(_summary, content, mission),
    )


def _form(content: Content, mission: Mission, occasion: Occasion) -> Form:
    points = awareness.points_of(mission)
    firing, foes = [], foes_of(mission)
    for shooter in shooters(content, mission, occasion, foes):
        if not shooter.reaches_any(foes):
            continue
        step_refusal = awareness.step_refusal(content, mission, shooter.flier, occasion, points)
        if (yield from _pilot_form(shooter, step_refusal)):
            awareness.reserve(content, mission, shooter.flier, occasion, points)
            firing.append(shooter.flier)
    if len(firing) > 1:
        candidates = [FireFirst(occasion, None), *(FireFirst(occasion, flier.pilot.id) for flier in firing)]
        prompt, describe = "First to fire", partial(_first_to_fire_label, mission)
        yield Question(Topic.ATTACK, FLIGHT, prompt, candidates, describe, action=prompt)


def _first_to_fire_label(mission: Mission, order: FireFirst) -> Label:
    if order.pilot is None:
        return Label("The usual order", "shots at Sites and Bandits, then those at the Target", idle=True)
    return Label(mission.flier(order.pilot).name)


def _pilot_form(shooter: Shooter, step_refusal: Refusal | None) -> Generator[Question, Any, bool]:
    """Asks one pilot's aim and salvo, and a target for each independent missile. Returns whether he fires."""
    content, mission, flier, occasion = shooter
    aim = yield _aim_question(shooter, step_refusal)
    load: Load = {}
    if aim.foe is not None:
        load = yield from salvo_form(shooter, mission.foe(aim.foe), Topic.ATTACK)
    strafing = any(content.weapons[key].role is Role.CANNON for key in load)
    counters = sum(load.values())
    for key, held in flier.load.items():
        weapon = content.weapons[key]
        if not weapon.independent:
            continue
        in_reach = [number_of(foe) for foe in foes_of(mission) if key in shooter.usable(foe)]
        if not in_reach:
            continue
        for nth in range(held):
            refusal = step_refusal or (CANNON_ALONE if strafing else excess_refusal(content, flier, counters + 1))
            launch = yield Question(
                Topic.ENGAGE,
                subject(flier),
                f"{weapon.name} {nth + 1}",
                [Launch(flier.pilot.id, occasion, key, nth, number) for number in (None, *in_reach)],
                partial(_foe_label, shooter, key),
                partial(_launch_refusal, refusal),
                action=weapon.name,
            )
            if launch.foe is not None:
                counters += 1
    return counters > 0


def _aim_question(shooter: Shooter, step_refusal: Refusal | None) -> Question:
    _, mission, flier, occasion = shooter
    ranges = RANGE[flier.area]
    nearest_first = sorted(mission.enemies, key=lambda enemy: ranges[enemy.area])
    numbers = [None, TARGET, *(enemy.number for enemy in nearest_first)]
    aims = [Aim(flier.pilot.id, occasion, number) for number in numbers]
    describe = partial(_foe_label, shooter, None)
    refuse = partial(_aim_refusal, shooter, step_refusal)
    return Question(Topic.ATTACK, subject(flier), "Attack", aims, describe, refuse, action="Attack")


def _launch_refusal(refusal: Refusal | None, order: Launch) -> Refusal | None:
    return None if order.foe is None else refusal


def _aim_refusal(shooter: Shooter, step_refusal: Refusal | None, order: Aim) -> Refusal | None:
    if order.foe is None:
        return None
    content, mission, flier, occasion = shooter
    foe = mission.foe(order.foe)
    if refusal := step_refusal or shots.shot_refusal(content, mission, flier, foe, occasion):
        return refusal
    if not shooter.aimed(foe):
        return Refusal(f"{flier.name} reaches it only with missiles that are each given their own target.", "Attacks")
    return None


def _foe_label(shooter: Shooter, weapon: str | None, order: Aim | Launch) -> Label:
    _, mission, flier, occasion = shooter
    if order.foe is None:
        return Label("Keep it" if weapon else "Hold fire", aliases=("hold", "none"), idle=True)
    foe = mission.foe(order.foe)
    hint = f"{foe.area.brief} · {enemy_facts(foe.card)}" if foe else _hits_to_go(mission)
    odds = shooter.odds({weapon: 1}, foe) if weapon else shooter.best_odds(shooter.aimed(foe), foe)
    warning = "" if awareness.own_step(flier, occasion) else "Costs 1 Situational Awareness"
    return Label(mission.who(foe).name, hint, odds, warning, foe_aliases(foe), odds_so_far=weapon is None)


def _hits_to_go(mission: Mission) -> str:
    if mission.destroyed:
        return f"{hits_or_objectives(mission.target, mission.hits_wanted)} short of Overkill"
    return f"{hits_or_objectives(mission.target, mission.hits_needed - mission.hits)} to go"


def _remarks(mission: Mission, occasion: Occasion, orders: Orders) -> Iterator[Remark]:
    for pilot in salvos(orders):
        flier: Flier = mission.flier(pilot)
        if not awareness.own_step(flier, occasion):
            yield Remark(pilot, f"{flier.name} attacks out of turn, for 1 Situational Awareness.")
    if mission.hits_wanted and (spires := shots.spire_modifiers(mission)):
        names = listed(name for name, _ in spires)
        yield Remark("", f"{signed(total_of(spires))} to attacks on the Target, from {names}.")


def _summary(content: Content, mission: Mission, orders: Orders) -> Iterator[str]:
    committed = salvos(orders)
    for pilot, salvo in committed.items():
        loads: dict[int, Load] = {}
        for foe, weapon, counters in salvo:
            load = loads.setdefault(foe, {})
            load[weapon] = load.get(weapon, 0) + counters
        names = {foe: "the Target" if foe == TARGET else mission.enemy(foe).name for foe in loads}
        phrases = (f"{load_tally(content, load)} at {names[foe]}" for foe, load in loads.items())
        yield f"{mission.flier(pilot).name}: {', '.join(phrases)}"
    for order in of_kind(orders, FireFirst):
        if order.pilot:
            yield f"{mission.flier(order.pilot).name} first"
    if not committed:
        yield "Nobody fires"
