"""§12.0, §13.0: what a Hornet's situation adds to fire from the ground."""

from collections.abc import Iterator

from rules.core.rolls import Term
from rules.hornet.model.aircraft import Hornet
from rules.hornet.model.content import BaseContent
from rules.hornet.model.effects import AAA_FIRE
from rules.hornet.model.mission import Mission
from rules.hornet.model.tables import Exposure
from rules.hornet.model.vocabulary import E_POD


def exposure(table: Exposure, content: BaseContent, mission: Mission, hornet: Hornet) -> Iterator[Term]:
    if hornet.high_visibility:
        yield "High Visibility", table.high_visibility
    if hornet.did_not_move:
        yield "did not move", table.did_not_move
    if hornet.damaged:
        yield "damaged target", table.damaged
    if hornet.carries(E_POD):
        yield "E-Pod", table.e_pod
    if mission.setup.briefing.night:
        yield "night", table.night
    for option in mission.options:
        yield from option.exposure(content, hornet)


def exposure_to_aaa(content: BaseContent, mission: Mission, hornet: Hornet) -> Iterator[Term]:
    yield from exposure(content.aaa.exposure, content, mission, hornet)
    if hornet.evasive:
        yield "evasive", content.aaa.evasive
    yield from mission.card_modifiers(AAA_FIRE)
