"""The staff's advice on jettisoning."""

from collections.abc import Iterator

from rules.core.decisions import Advice, Aim
from rules.cthulhu.mission.jettison import in_a_dogfight, penalised_fliers
from rules.cthulhu.mission.spending import ground_weapons
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.orders import Spend
from rules.cthulhu.model.state import Campaign
from rules.cthulhu.model.vocabulary import Occasion, Phobia
from rules.cthulhu.staff.phrases import named


def jettisons(content: Content, state: Campaign) -> Iterator[Advice]:
    """The bombs are kept for as long as hits on the Target count."""
    mission = state.current
    why = "They are what the flight came for, though they spoil a pilot's aim in a dogfight"
    keep = Advice("keep-bombs", "Keep the bombs", why, (), minor=True, aim=Aim.JOB)
    if mission.hits_wanted:
        yield keep
    dogfighters = [
        flier
        for flier in penalised_fliers(content, mission)
        if in_a_dogfight(mission, flier) and not flier.pilot.phobia_level(Phobia.DISPOSOPHOBIA)
    ]
    if not (mission.hits_wanted or dogfighters):
        yield keep
    if dogfighters:
        drops = [
            Spend(flier.pilot.id, Occasion.JETTISON, key, count)
            for flier in dogfighters
            for key, count in ground_weapons(content, flier).items()
        ]
        why = f"Ends the dogfight penalty for {named(dogfighters)}, with nothing left to drop on the Target"
        yield Advice("drop-them-and-fight", "Drop them and fight", why, drops, aim=Aim.SAFETY)
