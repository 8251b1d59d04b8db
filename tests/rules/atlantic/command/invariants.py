"""What must hold after every turn of any war. The benchmarks run these on many more wars than the tests do."""

import json

from rules.atlantic.command.model.events import ForceTurnedHome
from rules.atlantic.command.model.theatre import CommandTheatre
from rules.atlantic.command.ruleset import NAVAL, NAVAL_STAFF
from rules.atlantic.vocabulary import Task, may_perform
from rules.core.dice import NoDice
from rules.core.game import Game, clone
from rules.core.referee import completed
from rules.core.ruleset import Play
from tests.rules.atlantic.command.wars import CONTENT, turns
from tests.rules.hornet.theatres.atlantic.test_whole_wars import opening_stock


def play_checked(war, seed, staff_share, every=1):
    """Plays a whole war, and returns it. The dear checks are made at one stop in `every`."""
    stock, homeward, stops = opening_stock(NAVAL.begin(CONTENT, war, "", ()).war), set(), 0
    for game, events in turns(war, seed, staff_share):
        assert opening_stock(game.state.war) == stock
        homeward |= {(event.side, event.force) for event in events if isinstance(event, ForceTurnedHome)}
        _check_forces(game, homeward)
        stops += bool(game.state.asked)
        if (game.state.asked and stops % every == 0) or game.finished:
            _check_storing(game, events)
            for seat in game.seats_asked:
                _check_questions(game.view(seat))
    assert game.state.war.turn == CONTENT.wars[war].turns
    assert all(command.stops <= CONTENT.wars[war].votes for command in game.state.commands.values())
    return game


def _check_forces(game, homeward):
    theatre, war = CommandTheatre(CONTENT, game.state), game.state.war
    assert all(sum(base.aircraft.values()) <= CONTENT.bases[key].capacity for key, base in war.bases.items())
    assert len({(force.side, force.name) for force in war.forces}) == len(war.forces)
    for force in war.forces:
        assert all(may_perform(theatre.model(ship).hull, force.task) for ship in force.ships)
        assert all(ship.troops + ship.supplies <= theatre.model(ship).capacity for ship in force.ships)
        if force.task is Task.RETURN:
            assert theatre.orders(force).why and (force.side, force.name) in homeward
            assert theatre.base_in(force.goal) is force.port in theatre.ports(force.side)


def _check_storing(game, events):
    saved = json.loads(json.dumps(game.snapshot()))
    loaded = Game.load(NAVAL, NAVAL_STAFF, CONTENT, saved)
    assert loaded.snapshot() == saved
    for seat in game.seats_asked:
        assert NAVAL_STAFF.decide(CONTENT, loaded.view(seat).state) == NAVAL_STAFF.decide(
            CONTENT, game.view(seat).state
        )
    for event in events:
        assert NAVAL.events.load(json.loads(json.dumps(NAVAL.events.dump(event)))) == event


def _after(view, orders):
    game = Game(NAVAL, NAVAL_STAFF, CONTENT, clone(view.state), view.autoplay)
    NAVAL.proceed(Play(CONTENT, game.state, NoDice()), orders)
    for command in game.state.commands.values():
        # A field that has had no orders has no record, which means the same as one that is as at first.
        command.fields = {key: each for key, each in command.fields.items() if each != type(each)()}
    return game.snapshot()


def _check_questions(view):
    """The defaults are the standing orders, and each plan of the staff's is legal as it stands."""
    decision, sheet = view.decision, view.questions()
    assert len({entry.key for entry in sheet.entries}) == len(sheet.entries)
    assert len({(entry.subject.id, entry.prompt) for entry in sheet.entries}) == len(sheet.entries)
    assert all(entry.owners == (view.seat,) for entry in sheet.entries)
    assert all(len({option.label.text for option in entry.options}) == len(entry.options) for entry in sheet.entries)
    assert _after(view, sheet.orders) == _after(view, ())
    for advice in NAVAL_STAFF.advise(CONTENT, view.state):
        orders = completed(decision, advice.orders)
        assert set(advice.orders) <= set(orders), set(advice.orders) - set(orders)
        assert _after(view, orders) == _after(view, advice.orders)
        assert all(NAVAL.orders.load(NAVAL.orders.dump(order)) == order for order in advice.orders)
        assert list(decision.summary(orders))
