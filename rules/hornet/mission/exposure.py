"""§12.0, §13.0: what a Hornet's situation adds to fire from the ground."""

from collections.abc import Iterator

from rules.core.rolls import Modifier
from rules.hornet.model.aircraft import Hornet
from rules.hornet.model.content import BaseContent
from rules.hornet.model.effects import RollKind
from rules.hornet.model.mission import Mission
from rules.hornet.model.tables import Exposure
from rules.hornet.model.vocabulary import Store


def exposure(table: Exposure, content: BaseContent, mission: Mission, hornet: Hornet) -> Iterator[Modifier]:
    if hornet.high_visibility:
        yield Modifier("High Visibility", table.high_visibility)
    if hornet.did_not_move:
        yield Modifier("did not move", table.did_not_move)
    if hornet.damaged:
        yield Modifier("damaged target", table.damaged)
    if hornet.carries(Store.E_POD):
        yield Modifier("E-Pod", table.e_pod)
    if mission.setup.briefing.night:
        yield Modifier("night", table.night)
    for option in mission.options:
        yield from option.exposure(content, hornet)


def exposure_to_aaa(content: BaseContent, mission: Mission, hornet: Hornet) -> Iterator[Modifier]:
    yield from exposure(content.aaa.exposure, content, mission, hornet)
    if hornet.evasive:
        yield Modifier("evasive", content.aaa.evasive)
    yield from mission.card_modifiers(RollKind.AAA)
