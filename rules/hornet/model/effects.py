"""All that a Special Condition or Mission Event can do. A card's rules wording is made from its effects."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from rules.core.content import Bonus, Id, Name, Record, Word
from rules.hornet.model.vocabulary import Installation, Store

Few = Annotated[int, Field(ge=1, le=4)]
Enemies = Annotated[tuple[Id, ...], Field(min_length=1, max_length=4)]
Thresholds = Annotated[tuple[Bonus, ...], Field(min_length=1, max_length=3)]
"""The totals that score one, two and three hits."""


class RollKind(Word):
    POSITIONING = "positioning"
    FIGHTER_PRESENCE = "fighter presence"
    HORNET_LONG_RANGE = "hornet long range"
    HORNET_DOGFIGHT = "hornet dogfight"
    MIG_FIRE = "mig fire"
    GROUND_ATTACK = "ground attack"
    LOCK_ON = "lock-on"
    AAA = "aaa"
    LANDING = "landing"
    RESCUE = "rescue"
    PILOT_CHECK = "pilot check"
    HORNET_CHECK = "hornet check"


HORNET_DOGFIGHT, MIG_FIRE = RollKind.HORNET_DOGFIGHT, RollKind.MIG_FIRE
GROUND_ATTACK, LOCK_ON, AAA_FIRE = RollKind.GROUND_ATTACK, RollKind.LOCK_ON, RollKind.AAA
"""Shortcuts for the code that play-outs run most: Python 3.11 is slow to find a member of an Enum."""


class Modify(Record):
    """Adds to one kind of roll. With `stores`, only to ground attacks made with those."""

    effect: Literal["modify"] = "modify"
    roll: RollKind
    value: Bonus
    stores: tuple[Store, ...] = ()


class Shortage(Record):
    """The whole flight may carry at most `left` of a store."""

    effect: Literal["shortage"] = "shortage"
    store: Store
    left: Annotated[int, Field(ge=0, le=24)]


class Payload(Record):
    """Changes each Hornet's Weight Points."""

    effect: Literal["payload"] = "payload"
    value: Bonus


class Intelligence(Record):
    """Changes the top of the Certainty range."""

    effect: Literal["intelligence"] = "intelligence"
    value: Bonus


class Toughness(Record):
    """Changes the hits that destroy the Target."""

    effect: Literal["toughness"] = "toughness"
    value: Bonus


class Points(Record):
    """Mission Points. With `if_destroyed`, only when the Target, or every enemy that matters, is put out."""

    effect: Literal["points"] = "points"
    value: Bonus
    if_destroyed: bool = False


class NoHighVisibility(Record):
    effect: Literal["no high visibility"] = "no high visibility"


class Tomcats(Record):
    """F-14s, which each take one shot a Step after the Hornets' air combat."""

    effect: Literal["tomcats"] = "tomcats"
    count: Few


class SupportStrike(Record):
    """Friendly aircraft attack something in the Target Area just before the flight arrives."""

    effect: Literal["support strike"] = "support strike"
    aircraft: Name
    aim: Installation
    attacks: Few
    hits: Thresholds


class MoreMigs(Record):
    effect: Literal["more migs"] = "more migs"
    enemies: Enemies


class FewerMigs(Record):
    """Enemy fighters, chosen at random, are drawn off before the fight."""

    effect: Literal["fewer migs"] = "fewer migs"
    count: Few


class MobileSams(Record):
    """After the Certainty rolls, the normal site in a random Approach grows."""

    effect: Literal["mobile sams"] = "mobile sams"
    levels: Few


class FewerSams(Record):
    """The densities of the SAMs and the AAA fall, but never below Minimal."""

    effect: Literal["fewer sams"] = "fewer sams"
    levels: Few = 1


ELUSIVE = -3
"""Added to the result rolls of Hornets' shots at an ace."""
AceCallSign = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=10)]


class Ace(Record):
    """A named pilot joins the enemies at the target."""

    effect: Literal["ace"] = "ace"
    call_sign: AceCallSign
    aircraft: Id
    skill: Few = 2
    """Added to his shots, and taken from shots at him."""
    hunts: Annotated[tuple[Name, ...], Field(max_length=99)] = ()
    """The ids of the aviators whom he has hit before."""


class GroundFire(Record):
    """Random Hornets each suffer a roll on the SAM result table."""

    effect: Literal["ground fire"] = "ground fire"
    hornets: Few
    value: Bonus = 0


class LoseStore(Record):
    """Random Hornets each lose their heaviest store."""

    effect: Literal["lose store"] = "lose store"
    hornets: Annotated[int, Field(ge=1, le=12)]


class TurnBack(Record):
    """A random Hornet returns to the carrier unharmed."""

    effect: Literal["turn back"] = "turn back"


class Dogfight(Record):
    """One round of dogfighting on the way, with the whole flight in it."""

    effect: Literal["dogfight"] = "dogfight"
    enemies: Enemies


Lasting = (
    Modify
    | Shortage
    | Payload
    | Intelligence
    | Toughness
    | Points
    | NoHighVisibility
    | Tomcats
    | SupportStrike
    | MoreMigs
    | FewerMigs
    | MobileSams
    | FewerSams
    | Ace
)
"""The effects that stay in force for the rest of the mission. Each rule looks for those that concern it."""
Instant = GroundFire | LoseStore | TurnBack | Dogfight

LastingEffect = Annotated[Lasting, Field(discriminator="effect")]
PlainEffect = Annotated[Lasting | Instant, Field(discriminator="effect")]


class Branch(Record):
    label: Name
    effects: Annotated[tuple[PlainEffect, ...], Field(max_length=4)] = ()


class Choice(Record):
    """The crew picks one branch."""

    effect: Literal["choice"] = "choice"
    options: Annotated[tuple[Branch, ...], Field(min_length=2, max_length=3)]


Effect = Annotated[Lasting | Instant | Choice, Field(discriminator="effect")]
