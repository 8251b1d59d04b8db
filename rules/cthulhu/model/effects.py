"""All that an Event or an Improvement can do. A card's rules wording is made from its effects."""

from typing import Annotated, Literal

from pydantic import Field

from rules.core.content import Bonus, Record, Word
from rules.cthulhu.model.vocabulary import Role, Side, Track

EffectCount = Annotated[int, Field(ge=1, le=4)]
SmallBonus = Annotated[int, Field(ge=-4, le=4)]
Numbers = Annotated[tuple[Bonus, ...], Field(max_length=4)]
"""The totals that reach each result in turn."""


class Whom(Word):
    """The pilots that an effect applies to. Drones have no pilot, so they are never among them."""

    ALL = "all"
    RANDOM = "random"
    CHOSEN = "chosen"


class RollKind(Word):
    AIR = "air"
    GROUND = "ground"
    SUPPRESSION = "suppression"
    ENEMY = "enemy"
    SANITY = "sanity"
    RESCUE = "rescue"


class Modify(Record):
    """Adds to one kind of roll for the rest of the mission."""

    effect: Literal["modify"] = "modify"
    roll: RollKind
    value: Bonus


class Attunement(Record):
    """Each pilot adds his Insanity level to his attacks and suppressions."""

    effect: Literal["attunement"] = "attunement"


class Turns(Record):
    """Changes the number of turns over the Target."""

    effect: Literal["turns"] = "turns"
    value: SmallBonus


class InsanityRolls(Record):
    """Changes the number of Insanity rolls after the mission."""

    effect: Literal["insanity rolls"] = "insanity rolls"
    value: SmallBonus


class Payload(Record):
    """Changes each aircraft's Weight Points."""

    effect: Literal["payload"] = "payload"
    value: SmallBonus


class Defenders(Record):
    """Draws more counters for the Center. An Event with a negative value removes random ones from anywhere."""

    effect: Literal["defenders"] = "defenders"
    side: Side
    value: SmallBonus


class Toughness(Record):
    """Changes the hits that destroy the Target."""

    effect: Literal["toughness"] = "toughness"
    value: Bonus


class SoPoints(Record):
    effect: Literal["so points"] = "so points"
    value: Bonus


class MoveTrack(Record):
    effect: Literal["track"] = "track"
    track: Track
    value: SmallBonus


class Ambush(Record):
    """Attacks on random aircraft, which can be neither Suppressed nor Evaded."""

    effect: Literal["ambush"] = "ambush"
    count: EffectCount
    numbers: Annotated[tuple[Bonus, ...], Field(min_length=1, max_length=3)]


class Stress(Record):
    effect: Literal["stress"] = "stress"
    who: Whom
    value: Bonus


class Insanity(Record):
    """Advances Insanity, or with a negative value Retreats it."""

    effect: Literal["insanity"] = "insanity"
    who: Whom
    value: SmallBonus = 1


class Experience(Record):
    effect: Literal["experience"] = "experience"
    who: Whom
    value: EffectCount


class Awareness(Record):
    effect: Literal["awareness"] = "awareness"
    who: Whom
    value: SmallBonus


class Abort(Record):
    effect: Literal["abort"] = "abort"
    who: Whom


class Displace(Record):
    effect: Literal["displace"] = "displace"
    who: Whom


class Expend(Record):
    """A pilot spends his lightest counters of one kind. Only a pilot who can pay in full may be chosen."""

    effect: Literal["expend"] = "expend"
    who: Whom
    role: Role
    count: EffectCount


Personal = Stress | Insanity | Experience | Awareness | Abort | Displace | Expend
General = Modify | Attunement | Turns | InsanityRolls | Defenders | Toughness | SoPoints | MoveTrack | Ambush

Effect = Annotated[Personal | General, Field(discriminator="effect")]
Improvement = Annotated[Modify | Turns | InsanityRolls | Payload | Defenders | Toughness, Field(discriminator="effect")]
"""An effect that is in force on every mission while its Target is in play."""
