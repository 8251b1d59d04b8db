"""Wars to test with: whole ones played by a policy, and an empty ocean to put forces in."""

import random

from rules.atlantic.command.model.cards import NavalContent
from rules.atlantic.command.model.state import Alert
from rules.atlantic.command.model.vocabulary import Cause
from rules.atlantic.command.ruleset import NAVAL, NAVAL_STAFF
from rules.atlantic.command.turn import intelligence
from rules.atlantic.command.turn.forming import put_to_sea
from rules.atlantic.command.turn.referee import CommandReferee
from rules.atlantic.vocabulary import TASK_OF, Side
from rules.core.dice import SeededDice
from rules.core.forms import at_random
from rules.core.game import Game
from rules.core.ruleset import Play
from rules.core.standing import AutoplaySettings
from tests.rules.atlantic.empty_ocean import Loaded

CONTENT = NAVAL.built_in_content
QR44, ICELAND, WINTER, WAR = (f"atlantic-command-{name}" for name in ("qr44", "iceland", "winter", "war"))
NATO, SOVIET = Side


def content_with(**tables):
    card = CONTENT.model_dump(mode="json")
    for table, values in tables.items():
        card[table] |= values
    return NavalContent.model_validate(card)


def turns(war, seed, staff_share=1.0, watched=True):
    """The game itself after each turn, with that turn's events. Each side takes the staff's plan or random orders."""
    game = Game(NAVAL, NAVAL_STAFF, CONTENT, NAVAL.begin(CONTENT, war, "", ()), AutoplaySettings())
    play, source = Play(CONTENT, game.state, SeededDice(seed), watched=watched), random.Random(seed)
    while not game.finished:
        if game.state.asked:
            views = [game.view(seat) for seat in game.seats_asked]
            NAVAL.proceed(play, [order for view in views for order in _orders(view, source, staff_share)])
        NAVAL.proceed(play, ())
        events, play.events = play.events, []
        yield game, events


def _orders(view, source, staff_share):
    if source.random() < staff_share:
        return source.choice(list(NAVAL_STAFF.advise(CONTENT, view.state))).orders
    return at_random(view.decision, source)


class Ocean:
    """A war with every ship in port and no aircraft ashore, where no chance succeeds unless the test loads its die."""

    def __init__(self, war=WAR, content=CONTENT, **faces):
        self.game = Game(NAVAL, NAVAL_STAFF, content, NAVAL.begin(content, war, "", ()), AutoplaySettings())
        self.state, self.war = self.game.state, self.game.state.war
        self.state.opened = True
        self.play = Play(content, self.state, Loaded(**faces))
        for base in self.war.bases.values():
            base.aircraft.clear()
        # Enough at home that no emergency reinforcement comes.
        self.war.bases["america"].aircraft["f-15"] = 60
        self.war.bases["riga"].aircraft["mig-23"] = 110
        for side in Side:
            for key in self.war.bases:
                intelligence.observe(self.referee, side, key)

    @property
    def referee(self):
        return CommandReferee(self.play)

    def load_dice(self, **faces):
        self.play.dice = Loaded(**faces)

    def sail(self, group, area, **changes):
        card = self.play.content.groups[group]
        ships = [ship for ship in self.war.in_port if ship.group == group]
        force = put_to_sea(self.referee, card.name, ships, TASK_OF[card.duty], area)
        for name, value in changes.items():
            setattr(force, name, value)
        return force

    def find(self, force):
        force.tracked = 20
        intelligence.update_plots(self.referee)

    def ask(self, side):
        self.state.asked, self.state.commands[side].alerts = [side], [Alert(Cause.ROUTINE)]
        return self.game.view(side)

    def order(self, *orders):
        """Through the questions, so the orders must be legal."""
        complete = self.ask(orders[0].side).canonical(orders)
        assert set(orders) <= set(complete)
        NAVAL.proceed(self.play, complete)

    def refusal(self, order, *others):
        [entry] = [entry for entry in self.ask(order.side).questions(others).entries if entry.key == order.key]
        return next(option.refusal for option in (*entry.options, *entry.refused) if option.order == order)

    def run(self, turns=1):
        """With every order standing."""
        for _ in range(turns):
            if self.state.asked:
                NAVAL.proceed(self.play, ())
            NAVAL.proceed(self.play, ())

    def seen(self, kind):
        return [event for event in self.play.events if type(event) is kind]
