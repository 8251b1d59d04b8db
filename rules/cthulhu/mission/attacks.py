"""The Fast and Slow steps. Pilots fire one after another, and the rest may change their minds in between."""

from typing import NamedTuple

from rules.core.decisions import Orders, of_kind
from rules.core.rolls import Roll, total_of
from rules.cthulhu.mission import awareness, enemies, shots
from rules.cthulhu.mission.weapon_charts import chart_against
from rules.cthulhu.model import events
from rules.cthulhu.model.areas import Area
from rules.cthulhu.model.mission import Enemy, Flier, Mission, Tracer
from rules.cthulhu.model.orders import Aim, FireFirst, Launch, Spend
from rules.cthulhu.model.state import CampaignPlay, Phase
from rules.cthulhu.model.vocabulary import TARGET, Occasion, Role

STEPS = {Phase.FAST: Occasion.FAST, Phase.SLOW: Occasion.SLOW}


class Shot(NamedTuple):
    foe: int
    weapon: str
    counters: int


def salvos(orders: Orders) -> dict[str, list[Shot]]:
    """The shots that attack orders commit, by pilot. Those who hold fire are left out."""
    aims = {order.pilot: order.foe for order in orders if type(order) is Aim}
    found: dict[str, list[Shot]] = {}
    for order in orders:
        if type(order) is Spend and order.count and (foe := aims[order.pilot]) is not None:
            found.setdefault(order.pilot, []).append(Shot(foe, order.weapon, order.count))
        elif type(order) is Launch and order.foe is not None:
            found.setdefault(order.pilot, []).append(Shot(order.foe, order.weapon, 1))
    return found


def attack(play: CampaignPlay, orders: Orders) -> Phase:
    """Resolve the next pilot's attack. The phase repeats until nobody is left to fire."""
    mission, phase = play.state.current, play.state.phase
    waiting = salvos(orders) if orders else {}
    if not waiting:
        return _end_step(mission, phase)
    named = next((order.pilot for order in of_kind(orders, FireFirst)), None)
    # Unless a pilot is named, shots at Sites and Bandits come before those at the Target.
    first = named or min(waiting, key=lambda pilot: waiting[pilot][0].foe == TARGET)
    mission.declared = [order for order in orders if isinstance(order, Aim | Spend | Launch)]
    _pilot_attacks(play, mission.flier(first), waiting[first], STEPS[phase])
    # A nuclear bomb needs no die, but what it leaves must be seen before the next pilot is asked.
    play.breaks += 1
    return phase


def _end_step(mission: Mission, phase: Phase) -> Phase:
    mission.declared = []
    for flier in mission.flight:
        flier.has_fired = False
    return Phase.ENEMY if phase is Phase.FAST else Phase.MOVE


def _pilot_attacks(play: CampaignPlay, flier: Flier, salvo: list[Shot], occasion: Occasion) -> None:
    content, mission = play.content, play.state.current
    flier.has_fired = True
    if not awareness.own_step(flier, occasion):
        giver = awareness.payer(content, mission, flier, awareness.points_of(mission))
        assert giver is not None
        giver.awareness -= 1
        play.events.append(events.AwarenessSpent(flier.who, giver.who))
    foes = {shot.foe: mission.foe(shot.foe) for shot in salvo}
    for number, hits in fire(play, flier, salvo, occasion).items():
        if (foe := foes[number]) is None:
            flier.pilot.hits += hits
            enemies.score_hits(play, hits, flier)
        elif hits:
            enemies.destroy(play, foe, flier)
    for shot in salvo:
        if content.weapons[shot.weapon].nuclear:
            _detonate(play, flier, content.weapons[shot.weapon].name, shots.area_of(foes[shot.foe]))


def fire(play: CampaignPlay, flier: Flier, salvo: list[Shot], occasion: Occasion) -> dict[int, int]:
    """Roll for every counter, since all were committed beforehand. Returns the hits on each foe."""
    content, mission = play.content, play.state.current
    hits: dict[int, int] = {}
    for shot in salvo:
        foe = mission.foe(shot.foe)
        if not content.weapons[shot.weapon].nuclear:
            hits[shot.foe] = hits.get(shot.foe, 0) + _roll(play, flier, shot, foe, occasion)
        # A nuclear bomb makes no roll, and always lands.
        landed = shot.foe not in hits or hits[shot.foe] > 0
        if landed and occasion is not Occasion.SUPPRESSION:
            mission.tracers.append(Tracer(flier.pilot.id, shot.foe, hostile=False))
    for shot in salvo:
        if content.weapons[shot.weapon].role is not Role.CANNON:
            flier.spend(shot.weapon, shot.counters)
    return hits


def _roll(play: CampaignPlay, flier: Flier, shot: Shot, foe: Enemy | None, occasion: Occasion) -> int:
    mission, weapon = play.state.current, play.content.weapons[shot.weapon]
    modifiers = shots.modifiers(play.content, mission, flier, shot.weapon, foe, occasion)
    numbers = chart_against(play.content, mission, foe)[shot.weapon].numbers
    section = "Reactions" if occasion is Occasion.SUPPRESSION else "Attacks"
    purpose = "attack on the target" if foe is None else f"{occasion} at a {foe.card.side}"
    total, bonus = 0, total_of(modifiers)
    for _ in range(shot.counters):
        die = play.dice.roll(purpose)
        hits = sum([die + bonus >= number for number in numbers])
        if play.watched:
            roll, name = Roll.of(die, section, modifiers, numbers[0] if numbers else None), weapon.name
            play.events.append(events.Fired(flier.who, mission.who(foe), name, occasion, hits, roll, list(numbers)))
        total += hits
    return total


def _detonate(play: CampaignPlay, flier: Flier, weapon: str, area: Area) -> None:
    """B83 Nuclear Bomb: it destroys every enemy in its area, and in the Center the Target too, with Overkill."""
    mission = play.state.current
    play.events.append(events.Detonated(flier.who, weapon, area))
    for enemy in [enemy for enemy in mission.enemies if enemy.area is area]:
        enemies.destroy(play, enemy, flier)
    if area is Area.CENTER:
        enemies.score_hits(play, mission.hits_wanted, flier)
