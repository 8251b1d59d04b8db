"""§10.0, §12.0, §13.0: one aviator's choice whether to evade."""

from collections.abc import Iterator
from dataclasses import replace

from rules.core.decisions import Advice, Aim, Orders, of_kind
from rules.core.prose import percent, signed
from rules.hornet.decisions.evasion import gives_something_up, prolongs_near_miss
from rules.hornet.mission import odds
from rules.hornet.model.aircraft import Hornet
from rules.hornet.model.areas import Area
from rules.hornet.model.content import BaseContent
from rules.hornet.model.mission import Mission
from rules.hornet.model.orders import Evade


def evasions(content: BaseContent, mission: Mission, hornet: Hornet, draft: Orders) -> Iterator[Advice]:
    """He has a choice when evading both makes him safer and costs him something."""
    briefed = next((order for order in of_kind(draft, Evade) if order.hornet == hornet.number), None)
    if briefed is None:
        return
    threat = briefed.threat
    pressing, evading = (odds.incoming(content, mission, replace(hornet, evasive=it), threat) for it in (False, True))
    has_a_cost = gives_something_up(content, mission, hornet, threat)
    if not has_a_cost:
        kept, cost = "Nothing gained", "it costs you nothing"
    elif hornet.area is Area.AIR_COMBAT:
        kept, cost = "Your best shot", f"{signed(content.air_combat.evasive)} to your own shot"
    elif prolongs_near_miss(content, mission, hornet, threat):
        kept, cost = "You shake off your Near Miss", "your Near Miss then costs you a later attack"
    else:
        kept, cost = "You keep your attack", "you make no attack in this Step"
    why = f"{kept}; {percent(pressing.destroyed)} to be shot down."
    press = Advice("press-on", "Press on", why, [replace(briefed, evasive=False)], aim=Aim.JOB)
    why = f"{percent(evading.destroyed)} to be shot down; {cost}."
    evade = Advice("evade", "Evade", why, [replace(briefed, evasive=True)], aim=Aim.SAFETY)
    is_safer = evading.hit < pressing.hit
    if briefed.evasive:
        yield from (evade, press) if has_a_cost else (evade,)
    else:
        yield from (press, evade) if is_safer else (press,)
