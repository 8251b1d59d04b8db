"""Wording that several kinds of question share."""

from collections.abc import Iterable, Iterator

from rules.core.decisions import Label, Subject
from rules.core.prose import grouped, listed, tally
from rules.cthulhu.mission import insanity, phobias
from rules.cthulhu.mission.enemy_attacks import reaches
from rules.cthulhu.model.areas import TO_CENTER, Area
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.mission import Enemy, Flier, Mission
from rules.cthulhu.model.pilots import Pilot
from rules.cthulhu.model.vocabulary import Altitude, Phobia, Status
from rules.cthulhu.model.wording import aircraft_name, phobia_and_level, phobia_effect, ratings

SQUADRON = Subject("squadron", "The squadron")


def subject(flier: Flier) -> Subject:
    return Subject(flier.pilot.id, flier.name, owner=flier.pilot.id)


def count_label(count: int, name: str, hint: str = "", odds: str = "", warning: str = "") -> Label:
    if not count:
        return Label("None", aliases=("0", f"no {name}"), idle=True)
    return Label(f"{count} {name}", hint, odds, warning, aliases=(str(count), name))


def foe_aliases(foe: Enemy | None) -> tuple[str, ...]:
    return ("target",) if foe is None else (str(foe.number), f"#{foe.number}", foe.card.name)


def pilot_label(content: Content, pilot: Pilot) -> Label:
    facts = f"{aircraft_name(content.aircraft[pilot.aircraft])}, {pilot.rank.label}, {ratings(pilot)}"
    stress = f", Stress {pilot.stress}" if pilot.stress else ""
    troubles = [pilot.status.label] if pilot.status is not Status.OKAY else []
    if pilot.phobia and pilot.insanity >= 2:
        troubles.append(f"{phobia_and_level(pilot)}: {phobia_effect(content, pilot.phobia, pilot.insanity)}")
    return Label(pilot.name, facts + stress, warning="; ".join(troubles))


def place_hint(mission: Mission, area: Area, altitude: Altitude) -> str:
    """How far a position is from the Target, and what can attack it."""
    threats = [enemy.card.name for enemy in mission.enemies if reaches(enemy, area, altitude)]
    if insanity.exposes(mission, area, altitude):
        threats.append("the Target's Insanity")
    reach = f"in reach of {tally(threats)}" if threats else "out of reach for now"
    return f"{TO_CENTER[area]} from the Target, {reach}" if TO_CENTER[area] else f"over the Target, {reach}"


def place_warning(pilot: Pilot, altitude: Altitude) -> str:
    if pilot.phobia and phobias.feared_altitude(pilot) is altitude:
        return f"{pilot.phobia.label}: Stress every turn"
    return "Monophobia: keep him in company" if pilot.phobia_level(Phobia.MONOPHOBIA) else ""


def grouped_by_action(pairs: Iterable[tuple[str, str]], separator: str = " ") -> Iterator[str]:
    """From (name, action) pairs, each action once, after the names of all who take it."""
    for action, names in grouped(pairs):
        yield f"{listed(names)}{separator}{action}"
