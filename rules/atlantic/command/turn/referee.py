"""The war in play, with each event sent to those who may know of it."""

from rules.atlantic import events as war_events
from rules.atlantic.command.model import events
from rules.atlantic.command.model.cards import NavalContent
from rules.atlantic.command.model.state import Alert, NavalState
from rules.atlantic.command.model.theatre import CommandTheatre
from rules.atlantic.command.model.vocabulary import Cause, Homeward
from rules.atlantic.percentile_rolls import Purpose
from rules.atlantic.referee import WarReferee
from rules.atlantic.search import reveal
from rules.atlantic.theatre import Field
from rules.atlantic.vocabulary import ISLANDS, Side, Task
from rules.atlantic.war import Force
from rules.core.events import Event
from rules.core.ruleset import Play

_UNSEEN = (Purpose.FLOODING, Purpose.MENDING, Purpose.TORPEDOES_SPENT, Purpose.AMMUNITION, Purpose.ABORT)
"""Rolls that would tell the enemy the state of a force. Both sides read one record of dice, so these stay out of it."""


class CommandReferee(CommandTheatre, WarReferee):
    card: NavalContent

    def __init__(self, play: Play[NavalContent, NavalState]) -> None:
        WarReferee.__init__(self, play.content, play.state.war, play.dice, play.events)
        CommandTheatre.__init__(self, play.content, play.state)
        self.watched = play.watched

    def aim(self, side: Side, percent: float) -> float:
        """SOLITAIRE PLAY 1: the level scales the fire of the side that the war was started against."""
        return percent if side is self.state.side else percent * self.card.levels[self.war.level - 1].accuracy / 100

    def roll(self, purpose: Purpose, subject: str, percent: float, tries: int = 1) -> int:
        if purpose in _UNSEEN or not self.watched:
            return self.successes(purpose.value, tries, percent)
        return super().roll(purpose, subject, percent, tries)

    def lose_aircraft(self, aircraft: dict[str, int], model: str, count: int) -> int:
        lost = super().lose_aircraft(aircraft, model, count)
        self.commands[self.card.aircraft[model].side].aircraft_lost += lost
        return lost

    def sight(self, force: Force) -> None:
        reveal(self, force)

    def sight_aircraft(self, field: Field) -> None:
        """A carrier's aircraft give her away."""
        for force in self.war.afloat(field.side) if field.hull else ():
            if any(ship.name == field.id for ship in force.ships):
                reveal(self, force)

    def drive_off(self, force: Force) -> None:
        self.turn_home(force, Homeward.DRIVEN_OFF)

    def turn_home(self, force: Force, why: Homeward, parent: str = "") -> None:
        """The only way in which a force comes to be on a return mission."""
        orders, port = self.orders(force), self.port(force)
        force.task, force.goal, force.landing = Task.RETURN, self.area_of(port), None
        orders.via, orders.escorts, orders.hunts, orders.why = "", "", False, why
        if force.ships:
            self.record(events.ForceTurnedHome(force.side, force.name, why, port, parent))
            if why is not Homeward.ORDERED and not parent:
                self.alert(force.side, Alert(Cause.HOMEWARD, force.name, force.area, urgent=why is Homeward.FUEL))

    def alert(self, side: Side, alert: Alert) -> None:
        alerts = self.commands[side].alerts
        if alert not in alerts:
            alerts.append(alert)

    def record(self, event: Event) -> None:
        match event:
            case war_events.CargoLanded():
                self._record_landing(event)
                return
            case war_events.DeckClosed():
                event = events.AircraftDiverted(event.side, event.ship, event.diverted, event.ditched)
                self._note_damage(event.side, event.ship)
            case war_events.Reinforced():
                event = events.ReinforcementsArrived(event.side, event.base, event.penalty)
            case war_events.ShipCrippled() | war_events.ShipSunk():
                self._note_damage(event.side, event.ship)
            case war_events.IslandTaken():
                for side in Side:
                    self.alert(side, Alert(Cause.ISLAND, event.base.label, self.area_of(event.base), urgent=True))
        self.events.append(event)

    def _note_damage(self, side: Side, name: str) -> None:
        ships = [*self.war.sunk[-1:], *(ship for force in self.war.afloat(side) for ship in force.ships)]
        worth = next(self.worth(ship) for ship in ships if ship.name == name)
        self.alert(side, Alert(Cause.DAMAGE, name, urgent=worth >= self.card.command.heavy_loss))

    def _record_landing(self, landed: war_events.CargoLanded) -> None:
        side, base = landed.side, self.war.bases[landed.base]
        opposed = landed.base in ISLANDS and (base.holder is not side or base.contested)
        self.events.append(
            events.CargoUnloaded(side, landed.base, landed.troops, landed.supplies, landed.points, opposed)
        )
        seen = landed.troops if opposed else 0
        if seen or landed.points:
            self.events.append(events.EnemyLanded(side.enemy, landed.base, seen, landed.points))
        for each in Side if seen else ():
            self.alert(each, Alert(Cause.LANDING, landed.base.label, self.area_of(landed.base), urgent=True))
