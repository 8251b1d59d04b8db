"""The checks on the North Atlantic's cards: the war's own, and those of the squadron's missions."""

from collections.abc import Iterator

from rules.atlantic.consistency import ROOT, unknown_names, victory_flaws, war_flaws
from rules.atlantic.vocabulary import Call, Weather
from rules.core.flaws import Flaw, unknown
from rules.hornet.model.consistency import effect_flaws, target_flaws
from rules.hornet.model.content import BaseContent
from rules.hornet.model.vocabulary import MissionType
from rules.hornet.theatres.atlantic.cards import NorthAtlantic, north_atlantic_card

_TYPES = {Call.RAID: MissionType.FLEET_DEFENSE, Call.SWEEP: MissionType.SWEEP}


def atlantic_flaws(content: BaseContent) -> Iterator[Flaw]:
    card = north_atlantic_card(content)
    if unknown_references := list(unknown_names(card)):
        yield from unknown_references
    else:
        yield from war_flaws(card)
        yield from _mission_flaws(card)
        yield from victory_flaws(card)
    for row, level in enumerate(card.levels, start=1):
        yield from unknown((ROOT, "levels", row, "quality"), level.quality, "qualities", content.qualities)
    for call, target in card.missions.targets.items():
        yield from target_flaws(content, (ROOT, "missions", "targets", call.value), target)
    for weather, sky in card.missions.skies.items():
        place = (ROOT, "missions", "skies", weather.value, "condition")
        yield from effect_flaws(content, place, sky.condition.effects if sky.condition else ())


def _mission_flaws(card: NorthAtlantic) -> Iterator[Flaw]:
    for weather in Weather:
        if weather is not Weather.STORM and weather not in card.missions.skies:
            yield Flaw((ROOT, "missions", "skies"), f'"{weather}" is missing, and the rules need it.')
    for call, target in card.missions.targets.items():
        if target.type is not (wanted := _TYPES.get(call, MissionType.STRIKE)):
            yield Flaw((ROOT, "missions", "targets", call.value, "type"), f'This must be "{wanted}".')
