"""What players' aviators have done. It is kept with the saved game, so that undo takes it back too."""

from dataclasses import dataclass, field

Counts = dict[str, int]
"""By kind of deed or of Feat."""


@dataclass(slots=True)
class Logbook:
    sortie: dict[str, Counts] = field(default_factory=dict)
    """Each aviator's deeds on the mission under way."""
    first_over_target: list[str] = field(default_factory=list)
    """On the mission under way."""
    sat_out: dict[str, int] = field(default_factory=dict)
    """By aviator, how many missions running he has not flown."""
    totals: dict[str, Counts] = field(default_factory=dict)
    """By user id, over all the aviators whom they have had."""
    flying: dict[str, str] = field(default_factory=dict)
    """By user id, their aviator as the journal last gave him."""
