"""Nothing that a side receives depends on what it has not found."""

import json
import random
import re
from hashlib import blake2s

import pytest

from rules.atlantic.command.model import orders
from rules.atlantic.command.model.events import CarrierHurried, SituationReported
from rules.atlantic.command.model.scene import scene_of
from rules.atlantic.command.model.state import AirOrders, Alert, Command, ForceOrders
from rules.atlantic.command.model.vocabulary import Cap, Cause
from rules.atlantic.command.ruleset import NAVAL, NAVAL_STAFF
from rules.atlantic.vocabulary import Side, Task
from rules.core.dice import Dice
from rules.core.game import Game
from rules.core.playout import play_out
from rules.core.ruleset import Play
from rules.core.standing import AutoplaySettings
from tests.rules.atlantic.command.wars import CONTENT, ICELAND, NATO, QR44, SOVIET, WINTER, turns


def with_other_secrets(game, side, source):
    """A copy in which all that the side cannot know is different."""
    other = game.copy()
    state, war, enemy = other.state, other.state.war, side.enemy
    for force in war.afloat(side):
        force.tracked = 3 - force.tracked
    hidden = [force for force in war.afloat(enemy) if not force.tracked]
    for force in hidden:
        force.area, force.active_ew = source.choice(list(CONTENT.map.areas)), not force.active_ew
        force.ships = force.ships[source.randrange(2) :]
        for ship in force.ships:
            ship.damage += 1
    for force in war.afloat(enemy):
        force.goal, force.endurance, force.task, force.number = "azores", 3, Task.RETURN, force.number + 100
        for ship in force.ships:
            ship.missiles, ship.supplies, ship.aircraft = 0, 2 * ship.supplies, {}
    war.forces.reverse()
    war.forces.sort(key=lambda force: force.number if force.side is side else 0)
    war.in_port = [ship for ship in war.in_port if CONTENT.groups[ship.group].side is side or source.random() < 0.5]
    for ship in war.sunk:
        ship.missiles += 1
    for base in war.bases.values():
        base.supplies[enemy] += 7
        if base.holder is enemy:
            base.aircraft, base.opens = {}, war.turn + 5
            base.troops[enemy] += 0 if base.contested else 9
    war.troops.lost, war.supplies.gained, war.aircraft.lost = 1, 2, 3
    known = state.commands[enemy]
    state.commands[enemy] = Command(known.groups, sightings=known.sightings, alerts=[Alert(Cause.ROUTINE)], stops=99)
    state.commands[enemy].forces = {name: ForceOrders(active_ew=True) for name in known.forces}
    state.commands[enemy].fields = {key.value: AirOrders(Cap.DISTANT) for key in war.bases}
    state.asked = [each for each in Side if (each in state.asked) != (each is enemy)]
    return other


def all_that_it_gets(game, side):
    view = game.view(side)
    proposals, sheet = view.proposals(), view.questions()
    return {
        "view": view.snapshot(),
        "scene": scene_of(CONTENT, game.state, side),
        "progress": view.progress,
        "vote": (view.decision.title, view.decision.question),
        "questions": sheet,
        "advice": [(proposal, view.summary(proposal.orders)) for proposal in proposals],
        "odds": play_out(view, proposals[0].orders, [0]),
    }


@pytest.mark.parametrize(("war", "wanted"), [(QR44, (0, 2)), (ICELAND, (3,)), (WINTER, (6,))])
@pytest.mark.parametrize("side", Side)
def test_changing_the_hidden_forces_changes_nothing_that_a_side_gets(war, wanted, side):
    stops = (game for game, _ in turns(war, 7, staff_share=0.7) if side in game.state.asked)
    for number, game in zip(range(max(wanted) + 1), stops, strict=False):
        if number in wanted:
            other = with_other_secrets(game, side, random.Random(number))
            assert other.snapshot() != game.snapshot()
            assert all_that_it_gets(other, side) == all_that_it_gets(game, side)
    assert number == max(wanted)


@pytest.mark.parametrize(("war", "seed"), [(QR44, 1), (QR44, 2), (ICELAND, 1), (ICELAND, 2)])
def test_no_event_names_an_enemy_ship_that_is_neither_on_the_plot_nor_sunk(war, seed):
    known, unnamed = {side: set() for side in Side}, 0
    for game, events in turns(war, seed, staff_share=0.7):
        if game.finished:
            break
        for side, command in game.state.commands.items():
            known[side] |= {ship.name for contact in command.contacts.values() for ship in contact.ships}
            known[side] |= {ship.name for ship in game.state.war.sunk}
            told = [event for event in events if event.is_seen_by(side) and type(event) is not CarrierHurried]
            text = json.dumps([NAVAL.events.dump(event) for event in told])
            for group in CONTENT.groups.values():
                # A group's name may hold a ship's, as "Kirov group" does.
                hidden = [name for name, _ in group.roster if group.side is not side and name not in known[side]]
                unnamed += len(hidden)
                named = text.replace(group.name, "")
                assert [name for name in hidden if name in named and re.search(rf"\b{name}\b", named)] == []
                assert len(hidden) < len(group.roster) or f'"{group.name}"' not in text
    assert unnamed


class DiceByPurpose(Dice):
    """Every die for one purpose in one turn shows the same, so that the enemy's unseen dice disturb no others."""

    def __init__(self, war, seed):
        super().__init__()
        self.war, self.seed = war, seed

    def _face(self, purpose, sides):
        if purpose in ("first to fire", "search for Task Group 1"):
            return 1 if purpose == "first to fire" else sides
        return int.from_bytes(blake2s(f"{self.seed} {self.war.turn} {purpose}".encode()).digest()) % sides + 1


def natos_war(seed, secret_orders):
    """The Soviets give orders only at the start. NATO takes the staff's plan at each of its stops."""
    game = Game(NAVAL, NAVAL_STAFF, CONTENT, NAVAL.begin(CONTENT, QR44, "", ()), AutoplaySettings())
    play, views, stops = Play(CONTENT, game.state, DiceByPurpose(game.state.war, seed)), [], 0
    while game.state.war.turn < 11:
        given = []
        if NATO in game.state.asked:
            views.append(json.dumps(game.view(NATO).snapshot()))
            given += NAVAL_STAFF.decide(CONTENT, game.view(NATO).state)
        if SOVIET in game.state.asked and (stops := stops + 1) == 1:
            plan = NAVAL_STAFF.decide(CONTENT, game.view(SOVIET).state)
            given += [order for order in plan if order.about != "Diesel submarines"] + secret_orders
        NAVAL.proceed(play, given)
    return [NAVAL.events.dump(event) for event in play.events if event.is_seen_by(NATO)], views, stops


@pytest.mark.parametrize("seed", range(2))
def test_an_unseen_sailing_and_the_enemys_stops_leave_no_trace_in_a_sides_war(seed):
    secret_orders = [
        orders.SetReports(SOVIET, 1),
        orders.AssignShip(SOVIET, "B-4", "Task Group 1"),
        orders.SetMission(SOVIET, "Task Group 1", Task.SUBMARINE),
    ]
    *plain, plain_stops = natos_war(seed, [])
    *other, other_stops = natos_war(seed, secret_orders)
    assert other == plain
    assert other_stops > plain_stops
    assert sum(event["type"] == SituationReported.__name__ for event in plain[0]) >= 4
