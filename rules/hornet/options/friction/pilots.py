"""One aviator's choice of a burst and of his engine's power."""

from collections.abc import Iterator

from rules.core.decisions import Advice, Aim, Orders, of_kind
from rules.core.prose import percent, signed
from rules.hornet.model.aircraft import Hornet
from rules.hornet.model.content import BaseContent
from rules.hornet.model.mission import Mission
from rules.hornet.options.friction.chances import cannon_jam, failure_chance
from rules.hornet.options.friction.dogfight import bursts_within
from rules.hornet.options.friction.orders import PushEngine, SetBurst
from rules.hornet.options.friction.state import Friction
from rules.hornet.options.friction.tables import Burst, friction_tables

MAX_FAILURE = 0.15
"""The chance of a failure above which pushing is not offered against the staff's advice."""


def burst_and_engine(content: BaseContent, mission: Mission, hornet: Hornet, draft: Orders) -> Iterator[Advice]:
    """The engine is the greater gamble, so the bursts are minor."""
    tables, state = friction_tables(content), mission.option(Friction)
    ammunition = state.ammunition_of(content, hornet)

    def engine(push: bool) -> Advice:
        edge, orders = signed(tables.engines.edge), [PushEngine(hornet.number, push)]
        if push:
            why = f"{edge} to your shot and harder to hit; {failure:.1%} that the engine fails."
            return Advice("push", "Push the engine", why, orders, orders[0] in draft, Aim.POINTS)
        why = f"No risk of a failure, and no {edge} to your shot."
        return Advice("spare", "Spare the engine", why, orders, orders[0] in draft, Aim.SAFETY)

    def burst(length: Burst) -> Advice:
        aim, used = tables.bursts.fire.get(length, 0), tables.bursts.ammunition.get(length, 0)
        jam = percent(cannon_jam(tables.jams, length, state.band).chance)
        why = f"{signed(aim)} to hit; uses {used} of your {ammunition} ammunition, and {jam} to jam."
        title, orders = f"Fire a {length.label.lower()} burst", [SetBurst(hornet.number, length)]
        return Advice(f"burst.{length}", title, why, orders, True, Aim.POINTS if aim > 0 else Aim.REST)

    failure = failure_chance(tables.engines, state.pushes.get(hornet.number, 0) + 1, state.band)
    for setting in of_kind(draft, PushEngine):
        if setting.hornet == hornet.number and (setting.push or failure <= MAX_FAILURE):
            yield from (engine(setting.push), engine(not setting.push))
    for order in of_kind(draft, SetBurst):
        if order.hornet == hornet.number:
            longest = max(bursts_within(content, ammunition), key=lambda each: tables.bursts.fire.get(each, 0))
            other = Burst.NORMAL if longest is order.burst and longest is Burst.LONG else longest
            yield from map(burst, dict.fromkeys((order.burst, other)))
