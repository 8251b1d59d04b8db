"""Where the friction rules come into a mission."""

from rules.core.standing import AS_ADVISED, StandingOrder
from rules.hornet.mission.optional_rules import AddedPhase, OptionalRule
from rules.hornet.model.phase import Phase
from rules.hornet.options.friction import (
    decisions,
    dogfight,
    enemy,
    engines,
    events,
    guns,
    orders,
    pilots,
    set_piece,
    staff,
)
from rules.hornet.options.friction.state import Friction

ID = "friction"
_CHOICES = {**AS_ADVISED, "never": "Normal bursts, and never push"}

FRICTION = OptionalRule(
    id=ID,
    blurb="Enemy aces and formations, gun jams and engine failures",
    begin=Friction.begin,
    events=events,
    orders=orders,
    standing_orders=[StandingOrder(decisions.STANDING_ORDER, "Bursts and engines", _CHOICES, rule=ID, for_pilots=True)],
    flaws=set_piece.flaws,
    called_for=lambda setup: setup.target.set_piece is not None,
    added={
        Phase.BURSTS: AddedPhase(
            between=[(Phase.WINGMEN, Phase.ENGAGE)],
            decision=decisions.bursts_decision,
            advise=staff.bursts_and_engines,
            run=dogfight.set_bursts_and_engines,
            advise_pilot=pilots.burst_and_engine,
        )
    },
    replaced={Phase.POSITIONING: enemy.take_positions},
    before={
        Phase.JETTISON: enemy.check_for_late_enemy,
        Phase.STEP_END: engines.relight,
        Phase.RECOVERY: engines.relight_on_the_way_home,
    },
    after={Phase.FIRE: dogfight.finish_round, Phase.ATTACK: guns.check_guns},
)
