"""One set strike, flown the same way and with the same luck, with a single card in the decks or with none."""

from dataclasses import dataclass
from functools import cache

from rules.core.dice import SharedLuck
from rules.core.game import Game
from rules.core.referee import completed
from rules.core.standing import AutoplaySettings, Pace
from rules.hornet.model import events
from rules.hornet.model.areas import Area
from rules.hornet.model.cards import ConditionCard, EventCard, EventHalf, TrainingCard
from rules.hornet.model.orders import Choose, Expose, FlightSize, Hang, Move, Start
from rules.hornet.model.phase import Phase
from rules.hornet.model.vocabulary import Slot, Store
from rules.hornet.ruleset import HORNET, HORNET_STAFF

BOX = HORNET.built_in_content
BLANK = EventHalf(name="Blank", effects=())

STRIKE = TrainingCard.model_validate(
    {
        "name": "Test",
        "carrier": "Test",
        "enemy": {"quality": "normal"},
        "outcomes": [1, 2, 3, 4],
        "briefing": {"name": "Test", "range": "short", "weight": 6, "stations": 3, "special": 10, "certainty": 7},
        "target": {
            "name": "Test",
            "hornets": 8,
            "hits": 6,
            "points": 2,
            "success": [1, 2, 3, 4],
            "target_sams": "heavy",
            "approach_sams": "minimal",
            "enemies": {"1-10": ["mig-23"] * 4},
        },
    }
)
SLOTS = (Slot.LEFT_1, Slot.LEFT_2, Slot.CENTRE, Slot.RIGHT_1, Slot.RIGHT_2)
ESCORT = (Store.SPARROW, Store.SPARROW, None, Store.SPARROW, Store.SIDEWINDER)
SHOOTER = (Store.HARM, Store.HARM, Store.MAVERICK, Store.MAVERICK, None)
BOMBER = (Store.MK82, Store.MK82, Store.MK83, Store.MK83, Store.MK83)
"""Too heavy for the Briefing, so the weight limit decides how much of it flies."""
LOADS = (ESCORT, ESCORT, SHOOTER, SHOOTER, BOMBER, BOMBER, BOMBER, BOMBER)
PLAN = [
    FlightSize(len(LOADS)),
    *(Hang(seat, slot, store) for seat, load in enumerate(LOADS) for slot, store in zip(SLOTS, load, strict=True)),
    *(Start(section, area) for section, area in enumerate((Area.AIR_COMBAT, Area.NORTH, Area.EAST, Area.SOUTH))),
]


@dataclass
class Flight:
    events: list

    def of(self, kind):
        return [event for event in self.events if type(event) is kind]

    @property
    def arrival(self):
        """The mission as the flight reached the target."""
        return self.of(events.Arrived)[0].scene

    @property
    def entry(self):
        return self.of(events.Debriefed)[0].entry

    @property
    def carried(self):
        return [store for hornet in self.arrival.hornets for store in hornet.stores]


def fly(card: ConditionCard | EventCard | None, seed, branch=0):
    decks = {"conditions": {}, "events": {}, "training": {"test": STRIKE}}
    if isinstance(card, ConditionCard):
        decks["conditions"] = {"1": card}
    elif card:
        # The flight out and the flight home never draw the same card.
        decks["events"] = {"1": card, "2": card}
    content = BOX.model_copy(update=decks)
    game = Game(HORNET, HORNET_STAFF, content, HORNET.begin(content, "test", "", ()), AutoplaySettings(Pace.FULL))
    referee = game.referee(SharedLuck(seed))

    def player(decision):
        mission = game.state.current
        orders = {
            Phase.PLAN: PLAN,
            Phase.CARD: [Choose(place, branch) for place in range(1, 5)],
            Phase.JETTISON: [],
            Phase.MOVE: [Move(hornet.number, Area.TARGET) for hornet in mission.hornets[4:]],
            Phase.VISIBILITY: [Expose(hornet.number, True) for hornet in mission.hornets],
        }.get(mission.phase)
        return completed(decision, referee.staff(decision) if orders is None else orders)

    while referee.run_to_vote():
        referee.answer_vote(player)
    return Flight(referee.play.events)


@cache
def fly_plain(seed):
    return fly(None, seed)
