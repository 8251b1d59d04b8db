"""How the war stands for one side: its score, its forces, its contacts and the islands."""

from collections.abc import Iterable, Iterator

from bot.narration.atlantic.combat import cargo_words
from bot.narration.lines import Line, Passage, Weight
from bot.narration.markup import bold, escape
from rules.atlantic.command.model.cards import NavalContent
from rules.atlantic.command.model.scene import BaseMarker, ForceMarker, Scene
from rules.atlantic.victory import result
from rules.atlantic.vocabulary import ISLANDS, BaseId, Side, Task, companies, supplies
from rules.core.prose import counted, grouped, signed

MARKS = {Side.NATO: "🔵", Side.SOVIET: "🟧"}


def area_name(content: NavalContent, area: str) -> str:
    return escape(content.map.areas[area].name)


def moment(scene: Scene) -> str:
    return f"{scene.when} · turn {scene.turn} of {scene.turns}" if scene.turn else scene.when


def score(content: NavalContent, scene: Scene, is_final: bool = False) -> Line:
    points = scene.score
    lead = f"{abs(points)} {'ahead' if points > 0 else 'behind'}" if points else "level"
    parts = " · ".join(f"{escape(reason)} {signed(points)}" for reason, points in scene.account)
    if is_final:
        return Line(f"We finish **{lead}**.", Weight.VITAL, parts)
    verdict = result(content.victory, points)
    return Line(f"We are **{lead}**: a {verdict}, if the war ended now.", Weight.VITAL, parts)


def aims(content: NavalContent, scene: Scene) -> Passage:
    """What scores, for a crew that has read nothing."""
    tables = content.victory
    is_nato = scene.side is Side.NATO
    terms = [
        "Every ship sunk scores, and big ones most.",
        f"**Iceland** and **the Faroes** each score {tables.island} for whoever holds them at the end.",
    ]
    if scene.cargo_points:
        duty = "Get the convoy through" if is_nato else "Stop the convoy"
        port = f"Scapa Flow ({area_name(content, content.bases[BaseId.SCAPA_FLOW].area)})"
        terms.append(f"**{duty}**: NATO scores {scene.cargo_points} for each unit of cargo landed at {port}.")
    if scene.morale is not None:
        duty = "Keep Britain fed" if is_nato else "Starve Britain"
        short = f"every turn that Scapa Flow has fewer than {supplies(tables.least_supplies)}"
        terms.append(f"**{duty}**: NATO's morale scores {tables.morale_point} a point, and falls {short}.")
    goal = f"You command the **{scene.side.label} fleet** for {counted(scene.turns, 'turn')} of half a day."
    return [
        Line(f"{goal} Finish **{tables.marginal} Victory Points** ahead to win.", Weight.VITAL),
        *(Line(f"- {term}", Weight.VITAL) for term in terms),
    ]


def at_sea(content: NavalContent, scene: Scene) -> Passage:
    """Every force on the plot, by area."""

    def by_area(forces: Iterable[ForceMarker]) -> str:
        areas = grouped((escape(force.name), area_name(content, force.area)) for force in forces)
        return " · ".join(f"{area}: {', '.join(names)}" for area, names in areas)

    lines = []
    for side, heading in ((scene.side, "Ours at sea"), (scene.side.enemy, "The enemy")):
        forces = [force for force in scene.forces if force.side is side]
        leaving = [escape(force.name) for force in forces if force.task is Task.RETURN]
        lost = by_area(force for force in forces if force.seen < scene.turn)
        present = by_area(force for force in forces if force.seen == scene.turn and force.task is not Task.RETURN)
        notes = [f"Homeward: {', '.join(leaving)}"] * bool(leaving) + [f"Last seen at {lost}"] * bool(lost)
        none = "none on station" if side is scene.side else "none in sight"
        lines.append(Line(f"{MARKS[side]} **{heading}** {present or none}", Weight.NOTABLE, " · ".join(notes)))
    return lines


def front(scene: Scene) -> Passage:
    return [_garrison(scene, base) for base in scene.bases if base.base in (*ISLANDS, BaseId.SCAPA_FLOW)]


def _garrison(scene: Scene, base: BaseMarker) -> Line:
    if base.holder is scene.side:
        stocks = cargo_words(base.troops, base.supplies or 0) or "empty"
    else:
        stocks = f"{companies(base.troops)}{f' on turn {base.seen}' * (0 < base.seen < scene.turn)}"
    facts = [base.holder.label, stocks]
    facts += [f"**under attack** by {companies(base.invaders)}"] * bool(base.invaders)
    facts += ["airfield closed"] * (not base.open) + ["being abandoned"] * base.abandoned
    if base.base is BaseId.SCAPA_FLOW and scene.morale is not None:
        facts.append(f"morale **{scene.morale}**")
    return Line(f"{bold(base.base.label)} {', '.join(facts)}", Weight.NOTABLE)


def losses(scene: Scene) -> Iterator[Line]:
    for side in (scene.side.enemy, scene.side):
        if ships := scene.sunk[side]:
            yield Line(f"**{side.label} ships sunk** {', '.join(map(escape, ships))}")
