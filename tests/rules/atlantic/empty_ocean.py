"""An empty ocean, and dice that fall as each test says."""

from collections import Counter

from rules.atlantic.ports import form
from rules.atlantic.war import Ship
from rules.core.dice import Dice
from rules.hornet.ruleset import HORNET
from rules.hornet.theatres.atlantic.referee import SquadronReferee

BUILT_IN = HORNET.built_in_content
CARD = BUILT_IN.north_atlantic
SHORTEST, ICELAND, WINTER, LONGEST = (f"north-atlantic-86-{name}" for name in ("qr44", "iceland", "winter", "war"))

PLAIN_CLASSES = {
    "barge": {"hull": "cargo", "defense": 100, "speed": 20, "capacity": 6},
    "lst": {"hull": "amphibious", "defense": 20, "speed": 20, "capacity": 10},
    "flattop": {"hull": "carrier", "defense": 100, "speed": 30, "nuclear": True, "capacity": 80},
    "jump": {"hull": "jump carrier", "defense": 100, "speed": 30, "capacity": 20},
    "picket": {"hull": "escort", "defense": 100, "speed": 30, "sams": 3},
    "gunboat": {"hull": "escort", "defense": 100, "speed": 30, "light_guns": 2, "torpedo": "533mm"},
    "battleship": {"hull": "battleship", "defense": 100, "speed": 30, "main_guns": 9, "light_guns": 12},
    "cruiser": {"hull": "cruiser", "defense": 100, "speed": 30, "main_guns": 6, "torpedo": "400mm"},
    "hunter": {"hull": "escort", "defense": 100, "speed": 30, "asw": "mk46"},
    "shooter": {"hull": "cruiser", "defense": 100, "speed": 30, "missile": "tomahawk", "missiles": 8},
    "boat": {"hull": "submarine", "defense": 50, "speed": 20, "sonar": 5, "ew": 2, "torpedo": "533mm"},
}


class Loaded(Dice):
    """A face, or a list of faces, for each purpose. Any other die shows its highest face, so chances fail."""

    def __init__(self, **faces):
        super().__init__()
        self.faces = {purpose.replace("_", " "): face for purpose, face in faces.items()}
        self.rolled = Counter()
        self.sides = {}

    def _face(self, purpose, sides):
        self.rolled[purpose] += 1
        self.sides[purpose] = sides
        face = self.faces.get(purpose, sides)
        return (face.pop(0) if face else sides) if isinstance(face, list) else face


def content_with(**tables):
    card = CARD.model_dump(mode="json")
    card["classes"] |= PLAIN_CLASSES
    for table, values in tables.items():
        card[table] |= values
    return BUILT_IN.model_copy(update={"north_atlantic": type(CARD).model_validate(card)})


def ocean(war=LONGEST, dice=None, **tables):
    """On the first turn, with no ships, no aircraft and full tempo."""
    content = content_with(**tables)
    campaign = HORNET.begin(content, war, "", ())
    state = campaign.theatre
    state.turn, state.forces, state.in_port, state.tempo = 1, [], [], 100
    for base in state.bases.values():
        base.aircraft.clear()
    return SquadronReferee(content, state, campaign.squadron, dice or Loaded(), [])


def at_sea(referee, group, *models, area="mid-atlantic", **changes):
    """Ships of these classes, empty, in place of the group's own."""
    ships = [Ship(f"{model} {referee.war.forces_formed}.{nth}", model, group) for nth, model in enumerate(models)]
    force = form(referee, group, [], area)
    force.ships, force.goal = ships, area
    for name, value in changes.items():
        setattr(force, name, value)
    return force


def seen(referee, kind):
    return [event for event in referee.events if type(event) is kind]
