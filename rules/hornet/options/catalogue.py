"""Every optional rule set."""

from functools import cache

from rules.hornet.options.air_defence.rule import AIR_DEFENCE
from rules.hornet.options.friction.rule import FRICTION
from rules.hornet.options.procedure import Run, sequence_with
from rules.hornet.options.terms import OptionId
from rules.hornet.phase import Phase

OPTIONAL_RULES = {rule.id: rule for rule in (AIR_DEFENCE, FRICTION)}
ADDED_PHASES = {phase: added for rule in OPTIONAL_RULES.values() for phase, added in rule.added.items()}


@cache
def sequence_of_play(rules: tuple[OptionId, ...]) -> dict[Phase, Run]:
    return sequence_with([OPTIONAL_RULES[rule] for rule in rules])
