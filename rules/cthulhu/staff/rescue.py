"""The staff's advice on covering a rescue."""

from collections.abc import Iterator

from rules.core.decisions import Advice, Aim, Orders
from rules.core.rolls import total_of
from rules.cthulhu.mission import phobias, rescue
from rules.cthulhu.mission.rescue import rescuers
from rules.cthulhu.mission.spending import ground_weapons
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.mission import Mission
from rules.cthulhu.model.orders import Spend
from rules.cthulhu.model.state import Campaign
from rules.cthulhu.model.vocabulary import Occasion
from rules.cthulhu.staff.phrases import named


def _covering_fire(content: Content, mission: Mission, weight: float) -> Orders:
    """Orders that spend `weight` Weight Points of ground weapons, or as many as there are."""
    orders = []
    for flier in rescuers(mission):
        limit = phobias.max_weapons_at_once(content, flier.pilot)
        for key, held in ground_weapons(content, flier).items():
            count = 0
            while weight > 0 and count < min(held, limit):
                count, weight = count + 1, weight - content.weapons[key].weight
            limit -= count
            orders.append(Spend(flier.pilot.id, Occasion.RESCUE, key, count))
    return orders


def rescues(content: Content, state: Campaign) -> Iterator[Advice]:
    """Weapons are of no use after the last search, so there is a choice only while another pilot waits."""
    mission = state.current
    downed = rescue.awaiting_rescue(mission)
    carried = sum(
        content.weapons[key].weight * count
        for flier in rescuers(mission)
        for key, count in ground_weapons(content, flier).items()
    )
    weight_to_be_sure = content.rescue.quick - 1 - total_of(rescue.modifiers(content, mission, downed[0], 0))
    share = _covering_fire(content, mission, min(weight_to_be_sure, carried / len(downed)))
    why = "Spends what helps to find him" + (", and keeps a share for the next search" if downed[1:] else "")
    yield Advice("cover-rescue", f"Cover the search for {downed[0].name}", why, share, aim=Aim.SAFETY)
    if (most := _covering_fire(content, mission, weight_to_be_sure)) != share:
        why = f"The best chance of having him back soon, with less left to find {named(downed[1:])}"
        yield Advice("favour-rescue", f"Put {downed[0].name} first", why, most, aim=Aim.REST)
