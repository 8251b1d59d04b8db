"""Where the friction rules come into a mission."""

from rules.core.standing import AS_ADVISED, StandingOrder
from rules.hornet.options.friction import dogfight, enemy, engines, events, guns, orders, questions, staff
from rules.hornet.options.friction.state import Friction
from rules.hornet.options.procedure import AddedPhase, OptionalRule
from rules.hornet.options.terms import OptionId
from rules.hornet.phase import Phase

ID: OptionId = "friction"
_CHOICES = {**AS_ADVISED, "never": "Normal bursts, and never push"}

FRICTION = OptionalRule(
    id=ID,
    blurb="Enemy aces and formations, gun jams and engine failures",
    begin=Friction.begin,
    events=events,
    orders=orders,
    standing_orders=[StandingOrder(questions.STANDING_ORDER, "Bursts and engines", _CHOICES, rule=ID)],
    added={
        Phase.BURSTS: AddedPhase(
            between=[(Phase.WINGMEN, Phase.ENGAGE)],
            decision=questions.bursts_decision,
            advise=staff.switches,
            run=dogfight.set_switches,
        )
    },
    before={Phase.STEP_END: engines.relight, Phase.RECOVERY: engines.relight_on_the_way_home},
    after={
        Phase.JETTISON: enemy.check_for_late_enemy,
        Phase.POSITIONING: enemy.check_surprise,
        Phase.FIRE: dogfight.count_the_cost,
        Phase.ATTACK: guns.check_guns,
    },
)
