"""How long a burst each escort fires, and whether he pushes his engine."""

from collections.abc import Iterator
from functools import partial

from rules.core.decisions import Decision, Form, Label, Orders, Question, Topic, of_kind
from rules.core.prose import grouped, listed, percent, signed
from rules.hornet.decisions.labels import is_everyone, names, subject
from rules.hornet.mission.engagement import front_line
from rules.hornet.model.aircraft import Hornet
from rules.hornet.model.content import BaseContent
from rules.hornet.model.mission import Mission
from rules.hornet.model.vocabulary import Store
from rules.hornet.options.friction.chances import cannon_jam, failure_chance
from rules.hornet.options.friction.dogfight import burst_refusal, gunners, may_push
from rules.hornet.options.friction.orders import PushEngine, SetBurst
from rules.hornet.options.friction.state import Friction
from rules.hornet.options.friction.tables import Burst, friction_tables

STANDING_ORDER = "bursts"


def bursts_decision(content: BaseContent, mission: Mission) -> Decision | None:
    tables, state = friction_tables(content), mission.option(Friction)
    firing, pushers = gunners(mission), may_push(mission)
    if not firing and not pushers:
        return None

    def describe_burst(hornet: Hornet, order: SetBurst) -> Label:
        burst, bursts = order.burst, tables.bursts
        result = 0 if hornet.carries(Store.SIDEWINDER) else bursts.result.get(burst, 0)
        effects = {"to hit": bursts.fire.get(burst, 0), "to the result": result}
        facts = [f"{signed(value)} {effect}" for effect, value in effects.items() if value]
        facts.append(f"ammunition: uses {bursts.ammunition.get(burst, 0)} of {state.ammunition_of(content, hornet)}")
        jam = f"{percent(cannon_jam(tables.jams, burst, state.band).chance)} to jam"
        return Label(f"{burst.label} burst", ", ".join(facts), jam, aliases=(burst.value,), idle=burst is Burst.NORMAL)

    def describe_push(order: PushEngine) -> Label:
        if not order.push:
            return Label("Spare the engine", aliases=("no", "cruise"), idle=True)
        edge = f"{signed(tables.engines.edge)} to his shot, {signed(-tables.engines.edge)} to shots at him"
        failure = failure_chance(tables.engines, state.pushes.get(order.hornet, 0) + 1, state.band)
        return Label("Push the engine", edge, f"{failure:.1%} to fail", aliases=("push", "yes"))

    def form() -> Form:
        for hornet in front_line(mission):
            if hornet in firing:
                bursts = [SetBurst(hornet.number, burst) for burst in Burst]
                describe, refuse = partial(describe_burst, hornet), partial(burst_refusal, content, mission)
                yield Question(Topic.ENGAGE, subject(hornet), "Burst", bursts, describe, refuse)
            if hornet in pushers:
                settings = [PushEngine(hornet.number, False), PushEngine(hornet.number, True)]
                yield Question(Topic.ENGAGE, subject(hornet), "Engine", settings, describe_push)

    def summary(orders: Orders) -> Iterator[str]:
        unusual = [order for order in of_kind(orders, SetBurst) if order.burst is not Burst.NORMAL]
        for burst, hornets in grouped((mission.hornet(order.hornet).name, order.burst.label) for order in unusual):
            yield f"{burst} burst: {'all' if is_everyone(hornets, firing) else listed(hornets)}"
        if pushing := [mission.hornet(order.hornet) for order in of_kind(orders, PushEngine) if order.push]:
            yield f"Engines pushed: {'all' if is_everyone(pushing, pushers) else names(pushing)}"

    # On an air-only mission it shares a vote with the Wingmen and the engagements, which are always asked.
    standing = None if mission.air_only else STANDING_ORDER
    question = "How long a burst does each fire, and who pushes his engine?"
    return Decision("bursts", "Dogfight", question, form, standing_order=standing, summary=summary)
