"""Recording a mission as it stands, for its pictures."""

from rules.hornet.model.events import Arrived, Briefed, StepEnded
from rules.hornet.model.mission import Sortie
from rules.hornet.model.scene import Scene


def record_scene(sortie: Sortie, kind: type[Briefed | Arrived | StepEnded]) -> None:
    """Previews and play-outs draw no pictures, so they skip the copy."""
    if sortie.watched:
        sortie.record(kind(Scene.of(sortie.content, sortie.mission)))
