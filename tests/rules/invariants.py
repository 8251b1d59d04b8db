"""What must hold in every game, whatever the players do. The tests run a few campaigns, and the benchmark many."""

import json
import random
from collections import Counter
from contextlib import suppress

from rules.core.dice import ChanceIntervenes, NoDice, SeededDice
from rules.core.forms import at_random
from rules.core.game import Game
from rules.core.standing import ASK, AutoplaySettings, Pace
from rules.cthulhu.ruleset import CTHULHU, CTHULHU_STAFF
from rules.hornet.model import events as hornet_events
from rules.hornet.model.scene import SpentView
from rules.hornet.model.vocabulary import Condition, Fate
from rules.hornet.ruleset import HORNET, HORNET_STAFF
from tests.rules.cthulhu.invariants import audit_cthulhu

MAX_VOTES_A_MISSION = 400
STAFF = {HORNET.id: HORNET_STAFF, CTHULHU.id: CTHULHU_STAFF}


def random_conduct(ruleset, source):
    standing = {order.id: source.choice([*order.choices, ASK]) for order in ruleset.standing_orders.values()}
    return AutoplaySettings(source.choice(list(Pace)), standing if source.random() < 0.5 else {})


def random_orders(game, source):
    """A legal answer to the whole vote, as a player who picks blindly would give it."""
    orders = []

    def answer(decision):
        part = at_random(decision, source)
        orders.extend(part)
        return part

    trial = game.copy()
    with suppress(ChanceIntervenes):
        trial.referee(NoDice(), watched=False).answer_vote(answer)
    return orders


def reloaded(game):
    return Game.load(game.ruleset, game.advisor, game.content, json.loads(json.dumps(game.snapshot())))


def stored(game, events):
    return json.loads(json.dumps([game.ruleset.events.dump(event) for event in events]))


def play_checked(ruleset, offering, seed, rules=(), staff_share=0.0, twin=True):
    """Play one game to its end, checking every vote. A twin that is saved and loaded at each one must keep step."""
    source = random.Random(seed)
    content = ruleset.built_in_content
    autoplay = random_conduct(ruleset, source)
    dice, twin_dice = SeededDice(seed), SeededDice(seed)
    game, journal = Game.start(ruleset, STAFF[ruleset.id], content, offering, dice, autoplay, rules=rules)
    other, _ = Game.start(ruleset, STAFF[ruleset.id], content, offering, twin_dice, autoplay, rules=rules)
    audit = AUDITS.get(ruleset.id, lambda game, journal: None)
    for _vote in range(MAX_VOTES_A_MISSION * game.progress.missions):
        if game.decision is None:
            assert game.progress.outcome
            return game
        if source.random() < staff_share:
            orders = source.choice(game.proposals()).orders
        else:
            orders = random_orders(game, source)
        events = game.play(orders, dice)
        if twin:
            other = reloaded(other)
            same_orders = [ruleset.orders.load(json.loads(json.dumps(ruleset.orders.dump(order)))) for order in orders]
            assert stored(other, other.play(same_orders, twin_dice)) == stored(game, events)
            assert other.snapshot() == game.snapshot()
        journal += events
        audit(game, journal)
    raise AssertionError("The game does not end")


def audit_hornet(game, journal):
    """Aircraft and stores are conserved. The journal is audited mission by mission, and then emptied."""
    squadron = game.state.squadron
    assert [jet.number for jet in squadron.jets] == list(game.content.squadron.hornets)
    assert len(squadron.serving) + len(squadron.replacements) == len(game.content.aviators)
    while (end := next((at for at, e in enumerate(journal) if type(e) is hornet_events.Debriefed), None)) is not None:
        _audit_mission(game, journal[: end + 1])
        del journal[: end + 1]


def _audit_mission(game, events):
    def of(kind):
        return [event for event in events if type(event) is kind]

    entry = events[-1].entry
    assert entry.hornets_lost == len(of(hornet_events.HornetDestroyed))
    killed = sum(not event.roll.made for event in of(hornet_events.HornetDestroyed))
    rescues = of(hornet_events.RescueRolled)
    assert killed + len(rescues) == entry.hornets_lost
    assert entry.aviators_lost == killed + sum(event.fate in (Fate.CAPTURED, Fate.KILLED) for event in rescues)
    assert 0 <= entry.hits <= entry.hits_needed
    if not entry.flight:
        return
    scenes = [event.scene for event in of(hornet_events.Arrived) + of(hornet_events.StepEnded)]
    assert [scene.step for scene in scenes] == list(range(scenes[0].steps + 1))

    def hung(hornet):
        return [held.store if isinstance(held, SpentView) else held for held in hornet.slots]

    for scene in scenes:
        assert [hung(hornet) for hornet in scene.hornets] == [hung(hornet) for hornet in scenes[0].hornets]
        assert len({hornet.number for hornet in scene.hornets}) == len(entry.flight)
        for number in {hornet.section for hornet in scene.flying}:
            section = [hornet for hornet in scene.flying if hornet.section == number]
            assert len(section) <= 2
            assert len({hornet.area for hornet in section}) == 1
        for aircraft in (*scene.hornets, *scene.migs):
            assert not (aircraft.present and aircraft.condition is Condition.DESTROYED)
    loaded = Counter(store for hornet in scenes[0].hornets for store in hung(hornet) if store)
    for pool in game.content.pools.values():
        assert sum(loaded[store] for store in pool.stores) <= pool.count

    used = Counter()
    last_step = events.index(of(hornet_events.StepEnded)[-1])
    for event in events[:last_step]:
        for field in ("missiles", "stores", "dumped"):
            used.update(getattr(event, field, ()))
        if type(event) is hornet_events.GroundAttacked and event.store:
            used[event.store] += 1
    assert used == Counter(spent.store for hornet in scenes[-1].hornets for spent in hornet.spent)


AUDITS = {"hornet": audit_hornet, "cthulhu": audit_cthulhu}
