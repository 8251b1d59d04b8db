"""§6.0: the Mission Briefing."""

from rules.core.content import look_up
from rules.core.decisions import Orders
from rules.hornet.mission.scenes import record_briefing
from rules.hornet.model.areas import DEFENDED, Area
from rules.hornet.model.cards import ConditionCard
from rules.hornet.model.events import CardDrawn, SamsRolled, SpecialChecked
from rules.hornet.model.intelligence import sam_density
from rules.hornet.model.mission import InForce, Sortie
from rules.hornet.model.phase import Phase
from rules.hornet.model.sams import Sams
from rules.hornet.model.vocabulary import Density

SPECIAL_CHECKS = {"condition": "6.1", "outbound": "8.0", "homebound": "14.0"}
"""The rulebook section of each Special check."""


def brief(sortie: Sortie, orders: Orders) -> Phase:
    """§6.0: draw any Special Condition, and roll the reported SAMs."""
    mission = sortie.mission
    for condition in mission.setup.conditions:
        _impose(sortie, condition)
    # The deck is whole again for every mission.
    deck = sorted(key for key, card in sortie.content.conditions.items() if card.drawn_on.suits(mission.target))
    if special_check(sortie, "condition") and deck:
        _impose(sortie, sortie.content.conditions[sortie.dice.pick("special condition", deck)])
    if not mission.air_only:
        for area in DEFENDED:
            roll_sams(sortie, area)
        mission.aaa = sam_density(mission, Area.TARGET)
    record_briefing(sortie)
    return Phase.PLAN


def special_check(sortie: Sortie, deck: str) -> bool:
    """§6.1, §8.0, §14.0: whether a card is drawn."""
    special = sortie.mission.setup.briefing.special
    roll = sortie.roll(f"special {deck}", SPECIAL_CHECKS[deck])
    drawn = roll.total <= special
    sortie.record(SpecialChecked(deck, roll, special, drawn))
    return drawn


def _impose(sortie: Sortie, condition: ConditionCard) -> None:
    sortie.mission.conditions.append(condition)
    sortie.mission.effects += [InForce(condition.name, effect) for effect in condition.effects]
    sortie.record(CardDrawn("condition", condition.name, condition.text, condition.effects))


def roll_sams(sortie: Sortie, area: Area) -> None:
    """§6.2: replace all of an area's SAMs."""
    mission = sortie.mission
    density = sam_density(mission, area)
    if density is Density.NONE:
        mission.sams[area] = Sams()
        return
    reported = mission.sams.get(area)
    roll = sortie.roll(f"sams {area}", "6.2")
    mission.sams[area] = look_up(sortie.content.sam_density.column(density), roll.total)
    sortie.record(SamsRolled(area, density, roll, mission.sams[area], reported))
    for option in mission.options:
        option.sams_placed(sortie, area)
