"""The staff's advice on jettisoning."""

from collections.abc import Iterator

from rules.core.decisions import Advice
from rules.cthulhu.mission.jettison import in_a_dogfight, penalised_fliers
from rules.cthulhu.mission.spending import ground_weapons
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.orders import Spend
from rules.cthulhu.model.state import Campaign
from rules.cthulhu.model.vocabulary import Occasion, Phobia


def jettisons(content: Content, state: Campaign) -> Iterator[Advice]:
    """The bombs are kept for as long as hits on the Target count."""
    mission = state.current
    drops = [
        Spend(flier.pilot.id, Occasion.JETTISON, key, count)
        for flier in penalised_fliers(content, mission)
        if in_a_dogfight(mission, flier) and not flier.pilot.phobia_level(Phobia.DISPOSOPHOBIA)
        for key, count in ground_weapons(content, flier).items()
    ]
    ideas = [Advice("keep-bombs", "Keep the bombs", "They are what the flight came for", (), minor=True)]
    if drops:
        ideas.append(Advice("drop-them-and-fight", "Drop them and fight", "Ends the dogfight penalty", drops))
    return iter(ideas if mission.hits_wanted else ideas[::-1])
