"""Replacement Pilots."""

from rules.core.content import look_up
from rules.core.decisions import Orders, of_kind
from rules.core.rolls import Roll
from rules.cthulhu.campaign.squadron import in_roster_order, pool
from rules.cthulhu.mission.insanity import draw_phobia
from rules.cthulhu.model import events
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.orders import Recruit
from rules.cthulhu.model.pilots import new_pilot
from rules.cthulhu.model.state import Campaign, CampaignPlay, Phase


def reserves(content: Content, state: Campaign) -> tuple[list[str], list[str]]:
    """For the first vacancy: the pilots who have not served, and those of them who fly the same aircraft."""
    served = [pilot.id for pilot in state.pilots]
    aircraft = {key: content.pilots[key].aircraft for key in pool(content, state) if key not in served}
    crewed = [key for key, kind in aircraft.items() if not content.aircraft[kind].drone]
    return crewed, [key for key in crewed if aircraft[key] == state.pilot(state.vacancies[0]).aircraft]


def replacements_due(content: Content, state: Campaign) -> bool:
    """Whether a vacancy can be filled. None is, once the last day has been flown."""
    return bool(state.vacancies) and state.log.day < state.log.days and bool(reserves(content, state)[0])


def replace_pilot(play: CampaignPlay, orders: Orders) -> Phase:
    """Fill one vacancy: with a random pilot of the same aircraft, or else with the one ordered."""
    content, state = play.content, play.state
    if not replacements_due(content, state):
        state.vacancies = []
        return Phase.DUSK
    anyone, alike = reserves(content, state)
    lost = state.pilot(state.vacancies.pop(0))
    named = [order.pilot for order in of_kind(orders, Recruit)]
    key = play.dice.pick("replacement", alike) if alike else [*named, *anyone][0]
    roll = Roll.of(play.dice.roll("replacement's rank"), "Replacements")
    row = look_up(content.insanity.replacements, roll.total)
    pilot = new_pilot(content, key, row.rank)
    pilot.insanity = row.insanity
    if pilot.insanity:
        pilot.phobia = draw_phobia(play)
    # He comes aboard too late for a second mission, and has neglected no duty.
    pilot.flew_today = True
    state.pilots = in_roster_order(content, [*state.pilots, pilot])
    play.events.append(events.PilotJoined(pilot.who, lost.who, pilot.rank, pilot.phobia, pilot.insanity, roll))
    return Phase.REPLACEMENT
