"""Choosing the squadron, and Replacement Pilots."""

from rules.core.content import look_up
from rules.core.decisions import Orders, Refusal, of_kind
from rules.core.rolls import Roll
from rules.cthulhu import events, ledger
from rules.cthulhu.arming import so_refusal
from rules.cthulhu.content import Content
from rules.cthulhu.minds import draw_phobia
from rules.cthulhu.orders import Enlist, Muster, Recruit
from rules.cthulhu.pilots import available, enlist
from rules.cthulhu.scene import Board
from rules.cthulhu.state import Campaign, CampaignPlay, Phase
from rules.cthulhu.terms import Rank


def pool(content: Content, state: Campaign) -> list[str]:
    return available(content, content.campaigns[state.card].year)


def cost_of(content: Content, state: Campaign, pilot: str) -> int:
    """In SO points. An old aircraft gives some back."""
    return content.aircraft[content.pilots[pilot].aircraft].cost * content.lengths[state.length].cost_multiplier


def enlistment_refusal(
    content: Content, state: Campaign, pilot: str, rank: Rank, chosen: list[str], so: int
) -> Refusal | None:
    """`so` is what the squadron had before any of the `chosen`."""
    card = content.pilots[pilot]
    if pilot in chosen:
        return Refusal(f"{card.call_sign} is already in the squadron.", "Squadron")
    if content.aircraft[card.aircraft].drone and rank is not Rank.AVERAGE:
        return Refusal(f"{card.call_sign} is a drone, which takes an Average pilot's place.", "Squadron")
    return so_refusal(cost_of(content, state, pilot), so - sum([cost_of(content, state, other) for other in chosen]))


def enlistable(content: Content, state: Campaign, rank: Rank, chosen: list[str], so: int) -> list[str]:
    return [one for one in pool(content, state) if not enlistment_refusal(content, state, one, rank, chosen, so)]


def muster(play: CampaignPlay, orders: Orders) -> Phase:
    content, state = play.content, play.state
    table = content.lengths[state.length]
    chosen = [order.pilot for order in of_kind(orders, Enlist)]
    if any(order.at_random for order in of_kind(orders, Muster)):
        ledger.change_so(play, table.random_squadron, "a random squadron")
        for rank in table.squadron:
            chosen.append(play.dice.pick("squadron", enlistable(content, state, rank, chosen, state.log.so)))
    state.pilots = [enlist(content, pilot, rank) for pilot, rank in zip(chosen, table.squadron, strict=True)]
    cost = sum(cost_of(content, state, pilot) for pilot in chosen)
    ledger.change_so(play, -cost, "the squadron's aircraft" if cost > 0 else "making do with old aircraft")
    if play.watched:
        play.events.append(events.Mustered(Board.of(state)))
    return Phase.DAWN


def reserves(content: Content, state: Campaign) -> tuple[list[str], list[str]]:
    """For the first vacancy: the pilots who have not served, and those of them who fly the same aircraft."""
    served = [pilot.id for pilot in state.pilots]
    aircraft = {key: content.pilots[key].aircraft for key in pool(content, state) if key not in served}
    crewed = [key for key, kind in aircraft.items() if not content.aircraft[kind].drone]
    return crewed, [key for key in crewed if aircraft[key] == state.pilot(state.vacancies[0]).aircraft]


def replacements_due(content: Content, state: Campaign) -> bool:
    """Nobody is sent for once the last day is flown."""
    return bool(state.vacancies) and state.log.day < state.log.days and bool(reserves(content, state)[0])


def replace_pilot(play: CampaignPlay, orders: Orders) -> Phase:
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
    pilot = enlist(content, key, row.rank)
    pilot.phobia, pilot.insanity = draw_phobia(play) if row.insanity else None, row.insanity
    # He comes aboard too late for a second mission, and has neglected no duty.
    pilot.flew_today = True
    state.pilots.append(pilot)
    play.events.append(events.PilotJoined(pilot.who, lost.who, pilot.rank, pilot.phobia, pilot.insanity, roll))
    return Phase.REPLACEMENT
