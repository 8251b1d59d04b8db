"""How the staff would spend the ammunition and the engines."""

from collections.abc import Iterator, Sequence
from math import prod
from statistics import fmean

from rules.core.content import DIE_FACES
from rules.core.decisions import Advice, Aim, Order
from rules.core.prose import percent, signed
from rules.core.rolls import chance, total_of
from rules.hornet.mission.engagement import front_line, hornet_can_act, mig_can_attack
from rules.hornet.mission.fire_position import MAX_SALVO, hornet_modifiers, hornet_result_modifiers, salvo
from rules.hornet.model.aircraft import Hornet, Mig
from rules.hornet.model.content import BaseContent
from rules.hornet.model.mission import Mission
from rules.hornet.model.outcomes import on_table
from rules.hornet.model.vocabulary import STEPS, Store
from rules.hornet.options.friction.chances import cannon_jam, failure_chance
from rules.hornet.options.friction.dogfight import bursts_within, gunners, may_push
from rules.hornet.options.friction.orders import PushEngine, SetBurst
from rules.hornet.options.friction.state import Friction
from rules.hornet.options.friction.tables import Burst, Harm, friction_tables
from rules.hornet.staff import stakes
from rules.hornet.staff.dilemmas import few
from rules.hornet.staff.dogfighting import ease, profit

IDLING = 0.5
"""What each Step of a fight at idle costs, in Mission Points."""
MIN_FAILURE = 0.2
"""The chance of an engine failure at which sparing the engines is worth proposing."""


def _rounds_to_come(mission: Mission) -> int:
    return STEPS - 1 if mission.step == 0 else min(STEPS - 1, mission.setup.steps - mission.step)


class _Gunner:
    """Shares one Hornet's ammunition among the rounds that are left, against an average enemy."""

    def __init__(self, content: BaseContent, mission: Mission, hornet: Hornet) -> None:
        self.content, self.band = content, mission.option(Friction).band
        migs = [mig for mig in mission.fight.present if not mig.damaged] or mission.fight.present
        bonus = fmean(total_of(hornet_modifiers(content, mission, hornet, mig)) for mig in migs)
        self.bonus = round(bonus) - self._salvo(hornet.count(Store.SIDEWINDER))
        self.fight_goes_on = min(0.85, 0.45 * len(migs) / len(front_line(mission)))
        self.jams = {burst: cannon_jam(friction_tables(content).jams, burst, self.band).chance for burst in Burst}

    def _salvo(self, sidewinders: int) -> int:
        return (0, *self.content.stores[Store.SIDEWINDER].salvo)[min(sidewinders, MAX_SALVO)]

    def _shot(self, burst: Burst | None, sidewinders: int) -> float:
        air, bursts = self.content.air_combat, friction_tables(self.content).bursts
        if burst is None and not sidewinders:
            return 0.0
        aim = self.bonus + self._salvo(sidewinders) + (bursts.fire.get(burst, 0) if burst else -air.cannon)
        result = bursts.result.get(burst, 0) if burst and not sidewinders else air.sidewinder_result
        return chance(air.fire_position, aim) * on_table(air.results, result).hit

    def worth(self, burst: Burst | None, sidewinders: int, ammunition: int, later: int) -> float:
        """The enemies hit from now on, if he fires this burst now and the best ones after it."""
        now = self._shot(burst, sidewinders)
        if not later:
            return now
        missiles = max(0, sidewinders - MAX_SALVO)
        silent = self.worth(None, missiles, 0, later - 1)
        left = ammunition - friction_tables(self.content).bursts.ammunition.get(burst, 0) if burst else 0
        if burst is None or left <= 0:
            return now + self.fight_goes_on * silent
        working = max(self.worth(then, missiles, left, later - 1) for then in bursts_within(self.content, left))
        return now + self.fight_goes_on * (self.jams[burst] * silent + (1 - self.jams[burst]) * working)


def _best_burst(content: BaseContent, mission: Mission, hornet: Hornet) -> Burst:
    gunner, ammunition = _Gunner(content, mission, hornet), mission.option(Friction).ammunition_of(content, hornet)
    sidewinders, later = hornet.count(Store.SIDEWINDER), _rounds_to_come(mission)
    return max(
        bursts_within(content, ammunition), key=lambda burst: gunner.worth(burst, sidewinders, ammunition, later)
    )


def _pushing_pays(content: BaseContent, mission: Mission, hornet: Hornet, hunters: Sequence[Mig]) -> bool:
    engines, results, state = friction_tables(content).engines, content.air_combat.results, mission.option(Friction)
    attackers = min(2.0, len(hunters) / len(front_line(mission)))
    blows = [stakes.harm(content, on_table(results, mig.type.result)) for mig in hunters]
    at_stake = attackers * fmean(blows or [0])
    if hornet_can_act(hornet):
        mig = max(mission.fight.present, key=lambda mig: profit(content, mission, hornet, mig))
        prize = profit(content, mission, hornet, mig) / (0.05 + ease(content, mission, hornet, mig))
        result = total_of(hornet_result_modifiers(content, mission, hornet, salvo(hornet, mission.air_step)))
        at_stake += prize * on_table(results, result).hit
    costs = {Harm.NONE: 0.0, Harm.DAMAGED: stakes.DAMAGE, Harm.DESTROYED: stakes.loss_cost(content)}
    cost = fmean(costs[harm] for harm in engines.lasting_harm[:DIE_FACES]) + IDLING * _rounds_to_come(mission)
    failure = failure_chance(engines, state.pushes.get(hornet.number, 0) + 1, state.band)
    return at_stake * engines.edge / DIE_FACES > failure * cost


def bursts_and_engines(content: BaseContent, mission: Mission) -> Iterator[Advice]:
    hunters = [mig for mig in mission.fight.migs if mig_can_attack(mig, mission.air_step)]
    bursts: list[Order] = [
        SetBurst(hornet.number, _best_burst(content, mission, hornet)) for hornet in gunners(mission)
    ]
    pushers = may_push(mission)
    pushes = [PushEngine(hornet.number, True) for hornet in pushers if _pushing_pays(content, mission, hornet, hunters)]
    if not pushes:
        why = "Bursts to suit the ammunition. Full power is not worth the risk of a failure."
        yield Advice("best-bursts-and-engines", "Best bursts", why, bursts, minor=True, aim=Aim.POINTS)
        return
    engines, state = friction_tables(content).engines, mission.option(Friction)
    names = few([mission.hornet(order.hornet).name for order in pushes])
    failures = [failure_chance(engines, state.pushes.get(order.hornet, 0) + 1, state.band) for order in pushes]
    failure, edge = 1 - prod(1 - each for each in failures), signed(engines.edge)
    why = f"{edge} in this round's dogfight, for a {percent(failure)} chance that an engine fails."
    yield Advice("best-bursts-and-engines", f"Full power for {names}", why, [*bursts, *pushes], True, Aim.POINTS)
    if failure >= MIN_FAILURE:
        why = f"Avoids a {percent(failure)} chance that an engine fails, but gives up {edge} in this round's dogfight."
        yield Advice("spare-engines", "Spare the engines", why, bursts, minor=True, aim=Aim.REST)
