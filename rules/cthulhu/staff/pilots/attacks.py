"""The shots that a pilot is offered, and how the staff's jets aim around the ones chosen."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import prod

from rules.core.decisions import Advice, Aim, Order, Orders
from rules.core.prose import capital, counted, listed, percent
from rules.cthulhu.decisions.attacks import foes_of, shooters
from rules.cthulhu.decisions.salvo import Shooter
from rules.cthulhu.mission import awareness, phobias
from rules.cthulhu.mission.attacks import STEPS, Shot, salvos
from rules.cthulhu.mission.shots import average_hits
from rules.cthulhu.mission.spending import loads_spent
from rules.cthulhu.model import orders as model
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.mission import Flier, Load
from rules.cthulhu.model.state import Campaign
from rules.cthulhu.model.vocabulary import TARGET, Occasion, Power, Role
from rules.cthulhu.model.wording import load_tally
from rules.cthulhu.staff import forecast, targeting
from rules.cthulhu.staff.phrases import named
from rules.cthulhu.staff.targeting import FirePlan, FirePolicy

TARGET_ONLY = FirePolicy(on_target=10, on_defenders=0)
DEFENDERS_ONLY = FirePolicy(on_target=0, on_defenders=1.5)
MIN_STRIKE_YIELD = 0.6
"""A strike that would score less than this share of its counters' usual hits is left for a later turn."""
WORTH_ANOTHER_COUNTER = 0.1
"""The least that one more counter must add to the chance of a kill."""


def _shots_of(orders: Orders, pilot: str, occasion: Occasion) -> list[Shot]:
    """From orders that may be incomplete, or hold those of other steps."""
    own = [
        order
        for order in orders
        if isinstance(order, model.Aim | model.Spend | model.Launch)
        and (order.pilot, order.occasion) == (pilot, occasion)
    ]
    return salvos([model.Aim(pilot, occasion, None), *own]).get(pilot, [])


def _orders(shooter: Shooter, shots: Sequence[Shot]) -> list[Order]:
    """The answer to every question that he is asked when he fires these shots."""
    content, mission, flier, occasion = shooter
    pilot = flier.pilot.id
    aimed = [shot for shot in shots if not content.weapons[shot.weapon].independent]
    orders: list[Order] = [model.Aim(pilot, occasion, aimed[0].foe if aimed else None)]
    if aimed:
        orders += shooter.orders(mission.foe(aimed[0].foe), {shot.weapon: shot.counters for shot in aimed})
    for key, held in flier.load.items():
        if content.weapons[key].independent and any(key in shooter.usable(foe) for foe in foes_of(mission)):
            marks = [shot.foe for shot in shots if shot.weapon == key]
            orders += [
                model.Launch(pilot, occasion, key, nth, marks[nth] if nth < len(marks) else None) for nth in range(held)
            ]
    return orders


def _survival(shooter: Shooter, shots: Sequence[Shot], number: int) -> float:
    foe = shooter.mission.foe(number)
    return prod((1 - shooter.expected(shot.weapon, foe)) ** shot.counters for shot in shots if shot.foe == number)


def _hits(shooter: Shooter, shots: Sequence[Shot]) -> float:
    return sum(shooter.expected(shot.weapon, None) * shot.counters for shot in shots if shot.foe == TARGET)


def _plan_after(shooter: Shooter, policy: FirePolicy, fired: Sequence[tuple[Shooter, list[Shot]]]) -> FirePlan:
    """A fire plan that counts on these shots."""
    content, mission, _, occasion = shooter
    plan = FirePlan(content, mission, occasion, policy)
    for other, shots in fired:
        for number in dict.fromkeys(shot.foe for shot in shots):
            if number == TARGET:
                wanted = plan.left.get(TARGET, mission.hits_wanted + targeting.SPARE_HITS)
                plan.left[TARGET] = wanted - _hits(other, shots)
            else:
                plan.left[number] = plan.left.get(number, 1) * _survival(other, shots, number)
    return plan


def _kept(shooter: Shooter, shots: Sequence[Shot]) -> Load:
    load = shooter.flier.load
    kept = {key: held - sum(shot.counters for shot in shots if shot.weapon == key) for key, held in load.items()}
    return {key: count for key, count in kept.items() if count}


def _is_bombing(shooter: Shooter, shots: Sequence[Shot]) -> bool:
    mission = shooter.mission
    return any(mission.foe(shot.foe) in forecast.scoring_foes(mission) for shot in shots)


def _advice(shooter: Shooter, shots: Sequence[Shot], title: str = "", aim: Aim | None = None) -> Advice:
    content, mission, flier, occasion = shooter
    marks = [mission.enemy(number) for number in dict.fromkeys(shot.foe for shot in shots) if number != TARGET]
    reasons = []
    if at_target := any(shot.foe == TARGET for shot in shots):
        to_go = forecast.hits_to_go(mission)
        is_nuclear = any(content.weapons[shot.weapon].nuclear for shot in shots)
        reasons.append(
            "it cannot miss" if is_nuclear else f"about {_hits(shooter, shots):.1f} hits, with {to_go} to go"
        )
    if marks:
        kills = (f"{percent(1 - _survival(shooter, shots, one.number))} to kill {one.name}" for one in marks)
        reasons.append(listed(kills))
    if spires := [one for one in marks if one.card.power is Power.HINDER and not mission.target.objective]:
        reasons.append(f"the Target is easier to hit without {named(spires)}")
    if shots and not awareness.own_step(flier, occasion):
        reasons.append("costs 1 Situational Awareness")
    attackers = forecast.attackers(mission, {flier.pilot.id: (flier.area, flier.altitude)}, occasion is Occasion.SLOW)
    if spared := [enemy for enemy in attackers if enemy not in marks]:
        reasons.append(f"{named(spared)} can still reach you")
    kept = load_tally(content, _kept(shooter, shots))
    reasons.append(f"you keep {kept}" if kept else "you have no counters left")
    if not shots:
        usual = "Save your weapons" if flier.load else "Hold fire"
    elif at_target:
        usual = f"Strike {mission.target.name}"
    else:
        usual = f"Fire on {named(marks)}"
    if shots and aim is None:
        aim = Aim.JOB if _is_bombing(shooter, shots) or spires else Aim.SAFETY
    title = title or usual
    return Advice(title, title, ". ".join(map(capital, reasons)), _orders(shooter, shots), aim=aim)


def _other_strike(shooter: Shooter, shots: Sequence[Shot]) -> tuple[str, list[Shot]] | None:
    """Every counter that reaches the Target, or if that is briefed, half, so that he can still answer a Site."""
    content, mission, flier, _ = shooter
    counters = {key: count for key, count in shooter.aimed(None).items() if key in flier.load}
    held, fired = sum(counters.values()), sum(shot.counters for shot in shots)
    if any(content.weapons[key].nuclear for key in counters):
        return None
    if fired < held <= phobias.max_weapons_at_once(content, flier.pilot):
        return "Everything at the Target", [Shot(TARGET, key, count) for key, count in counters.items()]
    sites = forecast.attackers(mission, forecast.places_of(mission), after_moving=False)
    answers_a_site = any(shot.weapon in shooter.usable(site) for site in sites for shot in shots)
    if fired < 2 or mission.turn >= mission.turns - 1 or not answers_a_site:
        return None
    half = Counter([shot.weapon for shot in shots for _ in range(shot.counters)][::2])
    return "Strike, but keep some back", [Shot(TARGET, key, count) for key, count in half.items()]


def _other_salvo(shooter: Shooter, shots: Sequence[Shot]) -> tuple[str, list[Shot]] | None:
    """At one Site or Bandit: half as many counters, or two in place of one."""
    content, mission, flier, _ = shooter
    if len({shot.foe for shot in shots}) != 1:
        return None
    if shots[0].foe == TARGET:
        return _other_strike(shooter, shots)
    first, name = shots[0], mission.enemy(shots[0].foe).name
    if (fired := sum(shot.counters for shot in shots)) > 1:
        fewer = min(first.counters, fired // 2)
        return f"Just {counted(fewer, 'shot')} at {name}", [first._replace(counters=fewer)]
    doubled = [first, first] if content.weapons[first.weapon].independent else [first._replace(counters=2)]
    may_double = flier.load.get(first.weapon, 0) > 1 and phobias.max_weapons_at_once(content, flier.pilot) > 1
    gain = _survival(shooter, shots, first.foe) - _survival(shooter, doubled, first.foe)
    return (f"Make sure of {name}", doubled) if may_double and gain >= WORTH_ANOTHER_COUNTER else None


def attacks(content: Content, state: Campaign, flier: Flier, draft: Orders) -> Iterator[Advice]:
    """The briefed shot, then the Target or a defender instead, another defender, another salvo, or none."""
    mission, occasion = state.current, STEPS[state.phase]
    flight = [(one, _shots_of(draft, one.flier.pilot.id, occasion)) for one in shooters(content, mission, occasion)]
    shooter, briefed = next((pair for pair in flight if pair[0].flier is flier), (None, []))
    # A step in which the staff would have nobody fire is passed over, and his choice is then where to move.
    if shooter is None or not salvos(draft) or not any(shooter.usable(foe) for foe in foes_of(mission)):
        return
    others = [pair for pair in flight if pair[0] is not shooter]

    def best_shots(policy: FirePolicy, ignored: Sequence[Shot] = ()) -> list[Shot]:
        plan = _plan_after(shooter, policy, others)
        plan.left |= {shot.foe: 0 for shot in ignored}
        return _shots_of(plan.orders(shooter), flier.pilot.id, occasion)

    yield _advice(shooter, briefed)
    if not briefed and not awareness.own_step(flier, occasion):
        return
    ideas = []
    if not _is_bombing(shooter, briefed):
        ideas += [("", best_shots(TARGET_ONLY)), ("", best_shots(DEFENDERS_ONLY, briefed))]
    elif mission.turn < mission.turns:
        ideas.append(("", best_shots(DEFENDERS_ONLY, briefed)))
    else:
        ideas.append(("", best_shots(TARGET_ONLY, briefed)))
    if other := _other_salvo(shooter, briefed):
        ideas.append(other)
    titles = [_advice(shooter, briefed).title]
    for title, shots in ideas:
        if shots and not _is_wasteful(shooter, shots) and (idea := _advice(shooter, shots, title)).title not in titles:
            titles.append(idea.title)
            yield idea
    if _may_wait(shooter, briefed):
        yield _advice(shooter, [])


def _is_wasteful(shooter: Shooter, shots: Sequence[Shot]) -> bool:
    content, mission, _, _ = shooter
    ordinary = [shot for shot in shots if shot.foe == TARGET and not content.weapons[shot.weapon].nuclear]
    usual = sum(average_hits(content, mission, shot.weapon) * shot.counters for shot in ordinary)
    return mission.turn < mission.turns and _hits(shooter, shots) < MIN_STRIKE_YIELD * usual


def _may_wait(shooter: Shooter, briefed: Sequence[Shot]) -> bool:
    """Counters that are briefed for a defender can be kept for the Target, or to Suppress with."""
    content, mission, _, _ = shooter
    spends = any(content.weapons[shot.weapon].role is not Role.CANNON for shot in briefed)
    return spends and mission.turn < mission.turns and not mission.destroyed and not _is_bombing(shooter, briefed)


def suppressions(content: Content, state: Campaign, flier: Flier, draft: Orders) -> Iterator[Advice]:
    """The size of his salvo, once the flight has picked him to Suppress."""
    if not (briefed := loads_spent(draft).get(flier.pilot.id)):
        return
    mission = state.current
    shooter, enemy = Shooter(content, mission, flier, Occasion.SUPPRESSION), mission.enemy(mission.open_threat.enemy)
    key = next(iter(briefed))
    most = min(2, flier.load.get(key, 1), phobias.max_weapons_at_once(content, flier.pilot))
    other = {key: 1 if sum(briefed.values()) > 1 else most}
    for load in [briefed] if other == briefed else [briefed, other]:
        fired = sum(load.values())
        title = f"Suppress with {counted(fired, 'shot')}"
        why = f"{shooter.odds(load, enemy)} {enemy.name}, using {load_tally(content, load)}"
        yield Advice(title, title, why, shooter.orders(enemy, load), aim=Aim.SAFETY if fired > 1 else Aim.JOB)


def fit(content: Content, state: Campaign, draft: Orders, fixed: Orders) -> Orders:
    """The staff's jets take the best shots that the players' leave, with the Situational Awareness that is left."""
    mission, occasion = state.current, STEPS[state.phase]
    flight = list(shooters(content, mission, occasion))
    ordered = [order for order in fixed if isinstance(order, model.Aim | model.Launch)]
    theirs = {order.pilot for order in ordered if order.occasion is occasion}
    fired = [(one, _legal_shots(one, fixed)) for one in flight if one.flier.pilot.id in theirs]
    if all(shots == _shots_of(draft, one.flier.pilot.id, occasion) for one, shots in fired):
        return draft
    points = awareness.points_of(mission)
    for one, shots in fired:
        if shots:
            awareness.reserve(content, mission, one.flier, occasion, points)
    plan = _plan_after(flight[0], targeting.BEST_SHOTS, fired)
    orders: list[Order] = []
    for one in flight:
        if one.flier.pilot.id not in theirs:
            may_fire = awareness.step_refusal(content, mission, one.flier, occasion, points) is None
            if shots := _shots_of(plan.orders(one), one.flier.pilot.id, occasion) if may_fire else []:
                awareness.reserve(content, mission, one.flier, occasion, points)
            orders += _orders(one, shots)
    return orders


def _legal_shots(shooter: Shooter, fixed: Orders) -> list[Shot]:
    """Players' orders come here before the merge has checked them."""
    _, mission, flier, occasion = shooter
    foes = {TARGET if foe is None else foe.number: foe for foe in foes_of(mission)}
    shots = _shots_of(fixed, flier.pilot.id, occasion)
    return [shot for shot in shots if shot.foe in foes and shot.weapon in shooter.usable(foes[shot.foe])]
