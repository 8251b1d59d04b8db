"""The fixed words of the war."""

from functools import cached_property

from rules.core.content import Word


class Side(Word):
    NATO = "nato"
    SOVIET = "soviet"

    @property
    def enemy(self) -> "Side":
        return Side.SOVIET if self is Side.NATO else Side.NATO

    @property
    def label(self) -> str:
        return "NATO" if self is Side.NATO else "Soviet"


class BaseId(Word):
    AMERICA = "america"
    SCAPA_FLOW = "scapa-flow"
    ICELAND = "iceland"
    FAROES = "faroes"
    BERGEN = "bergen"
    HAMBURG = "hamburg"
    RIGA = "riga"
    MURMANSK = "murmansk"

    @cached_property
    def label(self) -> str:
        return self.value.replace("-", " ").title()

    @property
    def place(self) -> str:
        """The base's name as it is written within a sentence."""
        return "the Faroes" if self is BaseId.FAROES else self.label


ISLANDS = (BaseId.FAROES, BaseId.ICELAND)
MAJOR_PORTS = (BaseId.AMERICA, BaseId.RIGA, BaseId.MURMANSK)
REAR = {Side.NATO: BaseId.AMERICA, Side.SOVIET: BaseId.MURMANSK}
"""Where each side's airlift starts."""


class Task(Word):
    """TF MISSIONS: C, B, T, E, U and R."""

    COMBAT = "combat"
    BOMBARDMENT = "bombardment"
    TRANSPORT = "transport"
    EVACUATION = "evacuation"
    SUBMARINE = "submarine"
    RETURN = "return"


class Hull(Word):
    CARRIER = "carrier"
    """American, with catapults."""
    JUMP_CARRIER = "jump carrier"
    """It takes only its own side's jump jets."""
    BATTLESHIP = "battleship"
    CRUISER = "cruiser"
    ESCORT = "escort"
    AMPHIBIOUS = "amphibious"
    CARGO = "cargo"
    SUBMARINE = "submarine"


CARRIERS = (Hull.CARRIER, Hull.JUMP_CARRIER)
TRANSPORTS = (Hull.AMPHIBIOUS, Hull.CARGO)
_ONLY = {
    Hull.CARRIER: (Task.COMBAT,),
    Hull.JUMP_CARRIER: (Task.COMBAT,),
    Hull.CARGO: (Task.TRANSPORT,),
    Hull.AMPHIBIOUS: (Task.TRANSPORT, Task.EVACUATION),
    Hull.SUBMARINE: (Task.SUBMARINE,),
}


def may_perform(hull: Hull, task: Task) -> bool:
    """TF MISSIONS 1 to 4. Any ship may go home, and only a submarine may patrol as one."""
    if task is Task.RETURN:
        return True
    return task in _ONLY[hull] if hull in _ONLY else task is not Task.SUBMARINE


class Duty(Word):
    """What a group is for."""

    CARRIER = "carrier group"
    SURFACE = "surface group"
    GUNFIRE = "gunfire group"
    LANDING = "landing group"
    CONVOY = "convoy"
    PATROL = "submarines"


TASK_OF = {
    Duty.CARRIER: Task.COMBAT,
    Duty.SURFACE: Task.COMBAT,
    Duty.GUNFIRE: Task.BOMBARDMENT,
    Duty.LANDING: Task.TRANSPORT,
    Duty.CONVOY: Task.TRANSPORT,
    Duty.PATROL: Task.SUBMARINE,
}


class Role(Word):
    """What a type of aircraft does."""

    FIGHTER = "fighter"
    ATTACK = "attack"
    BOMBER = "bomber"
    TRANSPORT = "transport"


class Weather(Word):
    """The weather, from best to worst."""

    CLEAR = "clear"
    LIGHT_OVERCAST = "light overcast"
    HEAVY_OVERCAST = "heavy overcast"
    STORM = "storm"


class Call(Word):
    """The kinds of need that the squadron can answer."""

    RAID = "raid"
    SHIPS = "ships"
    SUPPORT = "support"
    AIRFIELD = "airfield"
    SWEEP = "sweep"


def companies(count: int) -> str:
    return "1 company" if count == 1 else f"{count} companies"


def supplies(count: int) -> str:
    return "1 supply" if count == 1 else f"{count or 'no'} supplies"
