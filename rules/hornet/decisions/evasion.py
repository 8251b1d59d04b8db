"""§10.0, §12.0, §13.0: whether to go Evasive."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from rules.core.decisions import Decision, Form, Label, Orders, Question, Shortcut, Topic, of_kind
from rules.core.prose import percent, signed
from rules.hornet.decisions.labels import is_everyone, names, subject
from rules.hornet.mission import odds
from rules.hornet.mission.engagement import hornet_can_act, opponents
from rules.hornet.mission.evasion import threatened
from rules.hornet.mission.fire_position import hornet_has_a_shot
from rules.hornet.mission.ground_attack import LATE_WEAPONS, has_a_use_for, loses_an_attack
from rules.hornet.model.aircraft import Hornet
from rules.hornet.model.areas import AIR_COMBAT
from rules.hornet.model.content import BaseContent
from rules.hornet.model.mission import Mission
from rules.hornet.model.orders import Evade
from rules.hornet.model.vocabulary import STEPS, Store, Threat

TITLES = {Threat.MIGS: "MiGs attacking", Threat.SAMS: "SAM launch", Threat.AAA: "Flak"}
PROMPTS = {Threat.MIGS: "Against the MiGs", Threat.SAMS: "Against the SAMs", Threat.AAA: "Against the AAA"}


def _weapons_to_come(threat: Threat) -> tuple[Store | None, ...]:
    return (Store.HARM, *LATE_WEAPONS, None) if threat is Threat.MIGS else (*LATE_WEAPONS, None)


def prolongs_near_miss(content: BaseContent, mission: Mission, hornet: Hornet, threat: Threat) -> bool:
    """§10.0: whether evading would carry into the next Step a Near Miss that pressing on would pay for."""
    if mission.step == STEPS or hornet.attack_lost:
        return False
    return loses_an_attack(content, mission, hornet, _weapons_to_come(threat))


def gives_something_up(content: BaseContent, mission: Mission, hornet: Hornet, threat: Threat) -> bool:
    """Whether evading would cost the Hornet a shot worth taking."""
    if hornet.area is AIR_COMBAT:
        return hornet_can_act(hornet) and hornet_has_a_shot(mission, hornet) and hornet.number in opponents(mission)
    if prolongs_near_miss(content, mission, hornet, threat):
        return True
    return any(has_a_use_for(content, mission, hornet, weapon) for weapon in _weapons_to_come(threat))


def evasion_decision(threat: Threat, content: BaseContent, mission: Mission) -> Decision | None:
    hornets = threatened(mission, threat)
    if not hornets:
        return None

    def describe(hornet: Hornet, order: Evade) -> Label:
        danger = odds.incoming(content, mission, replace(hornet, evasive=order.evasive), threat)
        chances = f"{percent(danger.hit)} to be hit"
        if not order.evasive:
            return Label("Press on", odds=chances, aliases=("no", "hold"), idle=True)
        escort = hornet.area is AIR_COMBAT
        cost = f"{signed(content.air_combat.evasive)} to his own shot" if escort else "no attack in this Step"
        if prolongs_near_miss(content, mission, hornet, threat):
            cost = "his Near Miss then costs a later attack"
        return Label("Evade", cost, chances, aliases=("yes", "evasive"))

    def form() -> Form:
        for hornet in hornets:
            candidates = [Evade(hornet.number, threat, False), Evade(hornet.number, threat, True)]
            yield Question(Topic.EVADE, subject(hornet), PROMPTS[threat], candidates, partial(describe, hornet))

    def shortcuts(orders: Orders) -> Iterator[Shortcut]:
        if len(hornets) > 1:
            for evasive, deed in ((True, "evades"), (False, "presses on")):
                evasions = tuple(Evade(hornet.number, threat, evasive) for hornet in hornets)
                yield Shortcut(f"evade.{threat}.{evasive}", "", f"{TITLES[threat]}: everyone {deed}", evasions)

    def summary(orders: Orders) -> Iterator[str]:
        for evasive, one, several in ((True, "evades", "evade"), (False, "presses on", "press on")):
            if some := [mission.hornet(order.hornet) for order in of_kind(orders, Evade) if order.evasive == evasive]:
                who = f"All {len(some)}" if is_everyone(some, hornets) else names(some)
                yield f"{who} {one if len(some) == 1 else several}"

    matters = any(gives_something_up(content, mission, hornet, threat) for hornet in hornets)
    kind = f"evade-{threat}"
    question = "Who evades, and who presses on?"
    return Decision(kind, TITLES[threat], question, form, matters, kind, shortcuts=shortcuts, summary=summary)
