"""The Fast and Slow steps: who fires what at whom."""

from collections.abc import Generator, Iterator
from functools import partial
from typing import Any

from rules.core.decisions import FLIGHT, Decision, Form, Label, Orders, Question, Refusal, Remark, Topic, of_kind
from rules.core.prose import listed, signed
from rules.core.rolls import total_of
from rules.cthulhu import awareness, movement, phobias, shots
from rules.cthulhu.areas import RANGE
from rules.cthulhu.attacks import STEPS, salvos
from rules.cthulhu.content import Content
from rules.cthulhu.mission import Enemy, Flier, Load, Mission
from rules.cthulhu.orders import Aim, FireFirst, Launch
from rules.cthulhu.questions.labels import foe_aliases, subject
from rules.cthulhu.questions.salvo import CANNON_ALONE, Gunner, excess_refusal, salvo_form
from rules.cthulhu.state import Campaign, Phase
from rules.cthulhu.terms import TARGET, Occasion, Role, Side, Status
from rules.cthulhu.wording import enemy_facts, job, load_tally


def foes_of(mission: Mission) -> list[Enemy | None]:
    return [None, *mission.enemies] if mission.hits_wanted else [*mission.enemies]


def number_of(foe: Enemy | None) -> int:
    return TARGET if foe is None else foe.number


def gunners(content: Content, mission: Mission, occasion: Occasion) -> Iterator[Gunner]:
    """Those who could still attack in this step, if anything were in reach."""
    points = awareness.points_of(mission)
    for flier in mission.flying:
        if flier.has_fired or awareness.step_refusal(content, mission, flier, occasion, points):
            continue
        if phobias.status(mission, flier) is not Status.UNFIT:
            yield Gunner(content, mission, flier, occasion)


def beyond_hope(content: Content, mission: Mission) -> bool:
    """Nothing is left to fight for: the Target is destroyed, or nobody has a counter that could count toward it."""
    quarry = [enemy for enemy in mission.enemies if enemy.card.side is mission.target.objective]
    carried = (content.weapons[key] for flier in mission.flying for key in flier.load)
    return mission.destroyed or not any(
        shots.suits(mission, weapon, foe) for weapon in carried for foe in (None, *quarry)
    )


def _standing_order(content: Content, mission: Mission, occasion: Occasion) -> str | None:
    if mission.declared:
        return "follow-up"
    if beyond_hope(content, mission):
        return "egress"
    sweep = mission.target.objective is Side.BANDIT
    worth_a_vote = [foe for foe in foes_of(mission) if sweep or not shots.is_bandit(foe)]
    in_reach = any(gunner.usable(foe) for gunner in gunners(content, mission, occasion) for foe in worth_a_vote)
    return None if in_reach else "skirmish"


def attack_decision(content: Content, state: Campaign) -> Decision:
    mission, occasion = state.current, STEPS[state.phase]
    moves_follow = state.phase is Phase.SLOW and not mission.declared and movement.moves_matter(mission)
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
    firing = []
    for gunner in gunners(content, mission, occasion):
        if not any(gunner.usable(foe) for foe in foes_of(mission)):
            continue
        barred = awareness.step_refusal(content, mission, gunner.flier, occasion, points)
        if (yield from _pilot_form(gunner, barred)):
            awareness.reserve(content, mission, gunner.flier, occasion, points)
            firing.append(gunner.flier)
    if len(firing) > 1:
        candidates = [FireFirst(occasion, None), *(FireFirst(occasion, flier.pilot.id) for flier in firing)]
        yield Question(Topic.ATTACK, FLIGHT, "First to fire", candidates, partial(_lead_label, mission))


def _lead_label(mission: Mission, order: FireFirst) -> Label:
    if order.pilot is None:
        return Label("The usual order", "shots at Sites and Bandits, then those at the Target", idle=True)
    return Label(mission.flier(order.pilot).name)


def _pilot_form(gunner: Gunner, barred: Refusal | None) -> Generator[Question, Any, bool]:
    """Returns whether he fires."""
    content, mission, flier, occasion = gunner
    ranges = RANGE[flier.area]
    nearest_first = sorted(mission.enemies, key=lambda enemy: ranges[enemy.area])
    numbers = [None, TARGET, *(enemy.number for enemy in nearest_first)]
    aims = [Aim(flier.pilot.id, occasion, number) for number in numbers]
    describe = partial(_foe_label, gunner, None)
    aim = yield Question(Topic.ATTACK, subject(flier), "Attack", aims, describe, partial(_aim_refusal, gunner, barred))
    load: Load = {} if aim.foe is None else (yield from salvo_form(gunner, mission.foe(aim.foe), Topic.ATTACK))
    strafing = any(content.weapons[key].role is Role.CANNON for key in load)
    counters = sum(load.values())
    for key in (key for key in flier.load if content.weapons[key].independent):
        marks = [foe for foe in foes_of(mission) if key in gunner.usable(foe)]
        for nth in range(flier.load[key] if marks else 0):
            refusal = barred or (CANNON_ALONE if strafing else excess_refusal(content, flier, counters + 1))
            launch = yield Question(
                Topic.ENGAGE,
                subject(flier),
                f"{content.weapons[key].name} {nth + 1}",
                [Launch(flier.pilot.id, occasion, key, nth, number) for number in (None, *map(number_of, marks))],
                partial(_foe_label, gunner, key),
                partial(_launch_refusal, refusal),
            )
            counters += launch.foe is not None
    return counters > 0


def _launch_refusal(refusal: Refusal | None, order: Launch) -> Refusal | None:
    return None if order.foe is None else refusal


def _aim_refusal(gunner: Gunner, barred: Refusal | None, order: Aim) -> Refusal | None:
    if order.foe is None:
        return None
    content, mission, flier, occasion = gunner
    foe = mission.foe(order.foe)
    if refusal := barred or shots.shot_refusal(content, mission, flier, foe, occasion):
        return refusal
    if not gunner.aimed(foe):
        return Refusal(f"{flier.name} reaches it only with missiles that are each given their own target.", "Attacks")
    return None


def _foe_label(gunner: Gunner, weapon: str | None, order: Aim | Launch) -> Label:
    _, mission, flier, occasion = gunner
    if order.foe is None:
        return Label("Keep it" if weapon else "Hold fire", aliases=("hold", "none"), idle=True)
    foe = mission.foe(order.foe)
    hint = f"{foe.area.brief} · {enemy_facts(foe.card)}" if foe else _hits_to_go(mission)
    odds = gunner.odds({weapon: 1}, foe) if weapon else gunner.best_odds(gunner.aimed(foe), foe)
    warning = "" if awareness.own_step(flier, occasion) else "Costs 1 Situational Awareness"
    return Label(mission.who(foe).name, hint, odds, warning, foe_aliases(foe))


def _hits_to_go(mission: Mission) -> str:
    if mission.destroyed:
        return f"{job(mission.target, mission.hits_wanted)} short of Overkill"
    return f"{job(mission.target, mission.hits_needed - mission.hits)} to go"


def _remarks(mission: Mission, occasion: Occasion, orders: Orders) -> Iterator[Remark]:
    for pilot in salvos(orders):
        flier: Flier = mission.flier(pilot)
        if not awareness.own_step(flier, occasion):
            yield Remark(pilot, f"{flier.name} attacks out of turn, for 1 Situational Awareness.")
    if mission.hits_wanted and (spires := shots.hindrances(mission)):
        yield Remark(
            "", f"{signed(total_of(spires))} to attacks on the Target, from {listed(name for name, _ in spires)}."
        )


def _summary(content: Content, mission: Mission, orders: Orders) -> Iterator[str]:
    committed = salvos(orders)
    for pilot, salvo in committed.items():
        loads: dict[int, Load] = {}
        for foe, weapon, counters in salvo:
            load = loads.setdefault(foe, {})
            load[weapon] = load.get(weapon, 0) + counters
        marks = {foe: "the Target" if foe == TARGET else mission.enemy(foe).name for foe in loads}
        deeds = (f"{load_tally(content, load)} at {marks[foe]}" for foe, load in loads.items())
        yield f"{mission.flier(pilot).name}: {', '.join(deeds)}"
    yield from (f"{mission.flier(lead.pilot).name} first" for lead in of_kind(orders, FireFirst) if lead.pilot)
    if not committed:
        yield "Nobody fires"
