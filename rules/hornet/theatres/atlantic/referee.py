"""The war with the squadron in it, and where the squadron is based. All of this is house rules."""

from collections.abc import Sequence

from rules.atlantic.referee import WarReferee
from rules.atlantic.theatre import Field, Theatre
from rules.atlantic.vocabulary import BaseId, Hull, Side, Task
from rules.atlantic.war import War
from rules.core.dice import Dice
from rules.core.events import Event
from rules.hornet.model.content import BaseContent
from rules.hornet.model.squadron import Squadron
from rules.hornet.theatres.atlantic.cards import NorthAtlantic, north_atlantic_card
from rules.hornet.theatres.atlantic.events import SquadronMoved


class SquadronTheatre(Theatre):
    """A `Theatre` whose cards include the squadron's."""

    card: NorthAtlantic


class SquadronReferee(WarReferee, SquadronTheatre):
    """A `WarReferee` that also moves the squadron from base to base."""

    card: NorthAtlantic

    def __init__(self, content: BaseContent, war: War, squadron: Squadron, dice: Dice, events: list[Event]) -> None:
        super().__init__(north_atlantic_card(content), war, dice, events)
        self.content, self.squadron = content, squadron

    def divert_squadron(self, havens: Sequence[Field]) -> None:
        """The squadron goes to the first field that takes Hornets. With none in reach, those in the air ditch."""
        refuge = next((haven for haven in havens if haven.hull is not Hull.JUMP_CARRIER), None)
        if refuge:
            self._move_squadron(refuge.id)
        else:
            ditched = 0 if self.war.stormy else self._ditch_hornets()
            self._move_squadron(BaseId.SCAPA_FLOW.value, ditched)

    def berth_squadron(self) -> None:
        """The squadron flies from its own carrier if her deck is open, else from another, else from an airfield."""
        war = self.war
        fighting = [ship for force in war.afloat(Side.NATO) if force.task is Task.COMBAT for ship in force.ships]
        decks = [ship.name for ship in fighting if self.model(ship).hull is Hull.CARRIER and self.flies(ship)]
        ashore = [field.id for field in self.fields(Side.NATO) if field.base]
        homes = decks or ashore
        choices = [self.card.missions.carrier, war.deck, *decks, BaseId.SCAPA_FLOW.value]
        deck = next((choice for choice in choices if choice in homes), war.deck)
        if deck != war.deck:
            self._move_squadron(deck)

    def _ditch_hornets(self) -> int:
        ready = [jet for jet in self.squadron.jets if jet.ready]
        aloft = ready[: self.card.squadron.ditched]
        for jet in aloft:
            jet.lost, jet.out_for = True, self.content.careers.new_hornet
        return len(aloft)

    def _move_squadron(self, deck: str, ditched: int = 0) -> None:
        self.war.deck = deck
        self.record(SquadronMoved(self.squadron_home(), ditched))
