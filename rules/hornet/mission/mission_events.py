"""§8.0, §14.0: Mission Event cards, which interrupt the flight out and the flight home."""

from operator import attrgetter

from rules.core.content import look_up
from rules.core.decisions import Orders, of_kind
from rules.core.rolls import Modifier
from rules.hornet.mission.briefing import SPECIAL_CHECKS, special_check
from rules.hornet.mission.damage import hit_hornet, withdraw_damaged
from rules.hornet.mission.inflight import muster
from rules.hornet.model import effects, events
from rules.hornet.model.battle import Battle
from rules.hornet.model.cards import Occasion
from rules.hornet.model.mission import CardFrame, InForce, Sortie
from rules.hornet.model.orders import Choose
from rules.hornet.model.phase import Phase
from rules.hornet.model.vocabulary import TIPS, Condition


def fly_out(sortie: Sortie, orders: Orders) -> Phase:
    return _check_for_event(sortie, "outbound", Phase.ARRIVAL)


def fly_home(sortie: Sortie, orders: Orders) -> Phase:
    """§14.0: the event is rolled for whenever a Hornet is coming home, damaged or not."""
    if all(hornet.condition is Condition.DESTROYED for hornet in sortie.mission.hornets):
        return Phase.RECOVERY
    return _check_for_event(sortie, "homebound", Phase.RECOVERY)


def _check_for_event(sortie: Sortie, leg: str, resume: Phase) -> Phase:
    mission = sortie.mission
    if not special_check(sortie, leg):
        return resume
    occasions = [occasion for occasion in Occasion if occasion.suits(mission.target)]
    cards, half_of = sortie.content.events, attrgetter(leg)
    deck = [
        key for key in sorted(cards) if half_of(cards[key]).drawn_on in occasions and key not in mission.events_drawn
    ]
    if not deck:
        return resume
    mission.events_drawn.append(sortie.dice.pick(f"{leg} event", deck))
    half = half_of(cards[mission.events_drawn[-1]])
    sortie.record(events.CardDrawn(leg, half.name, half.text, half.effects))
    mission.frames.append(CardFrame(half.name, list(half.effects), resume))
    return Phase.CARD


def resolve_card(sortie: Sortie, orders: Orders) -> Phase:
    """Carry out the card's next effect."""
    mission = sortie.mission
    frame = mission.frames[-1]
    if frame.dogfight:
        sortie.record(events.DogfightEnded())
    withdraw_damaged(sortie)
    frame.dogfight = False
    for hornet in mission.hornets:
        hornet.near_miss = False
    if not frame.effects:
        return mission.frames.pop().resume
    match effect := frame.effects.pop(0):
        case effects.Choice():
            branch = effect.options[of_kind(orders, Choose)[0].branch]
            sortie.record(events.BranchChosen(frame.card, branch.label))
            frame.effects[:0] = branch.effects
        case effects.Dogfight():
            return _begin_dogfight(sortie, effect)
        case effects.GroundFire():
            _take_ground_fire(sortie, frame.card, effect)
        case effects.LoseStore():
            _lose_stores(sortie, effect)
        case effects.TurnBack():
            _turn_back(sortie)
        case _:
            mission.effects.append(InForce(frame.card, effect))
    return Phase.CARD


def _begin_dogfight(sortie: Sortie, effect: effects.Dogfight) -> Phase:
    mission = sortie.mission
    if not mission.flying:
        return Phase.CARD
    migs = muster(sortie, effect.enemies)
    mission.skirmishes.append(Battle(migs, en_route=True))
    mission.frames[-1].dogfight = True
    sortie.record(events.DogfightBegan([mig.who for mig in migs]))
    for option in mission.options:
        option.migs_mustered(sortie)
    return Phase.JETTISON


def _take_ground_fire(sortie: Sortie, card: str, effect: effects.GroundFire) -> None:
    section = SPECIAL_CHECKS["homebound" if sortie.mission.step else "outbound"]
    for hornet in sortie.dice.sample("ground fire", sortie.mission.flying, effect.hornets):
        roll = sortie.roll("ground fire result", section, [Modifier(card, effect.value)])
        result = look_up(sortie.content.sams.results, roll.total)
        sortie.record(events.GroundFireTaken(hornet.who, roll, result))
        hit_hornet(sortie, hornet, result)


def _lose_stores(sortie: Sortie, effect: effects.LoseStore) -> None:
    mission = sortie.mission
    loaded = [hornet for hornet in mission.flying if any(slot not in TIPS for slot in hornet.stores)]
    if len(loaded) > effect.hornets:
        loaded = sortie.dice.sample("lost store", loaded, effect.hornets)
    for hornet in loaded:
        carried = [slot for slot in hornet.stores if slot not in TIPS]
        slot = max(carried, key=lambda slot: (sortie.content.stores[hornet.stores[slot]].weight, hornet.stores[slot]))
        store = hornet.stores[slot]
        hornet.release(store, mission.step, fired=False)
        sortie.record(events.Jettisoned(hornet.who, (store,), forced=True))


def _turn_back(sortie: Sortie) -> None:
    for hornet in sortie.dice.sample("turn back", sortie.mission.flying, 1):
        hornet.present = False
        sortie.record(events.TurnedBack(hornet.who))
