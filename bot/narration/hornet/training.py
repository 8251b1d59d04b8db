"""Teaching notes that are added to the training flight's reports."""

from collections.abc import Sequence

from bot.narration.hornet.manual.pages import read
from bot.narration.lines import Line, Passage, Weight
from rules.core.events import Event
from rules.hornet.content import Content
from rules.hornet.model import events as ev
from rules.hornet.model.scene import Scene

_NOTES: dict[str, str] = read("coaching.toml")


def coaching(content: Content, events: Sequence[Event]) -> Passage:
    """The notes for the report of these events. Empty outside a training flight."""
    occasions = [_occasion(content, events[-1])]
    # Step 1 has the lesson whether or not anyone fires, so that no pupil misses it.
    if occasions == ["step-1"]:
        occasions.append("air-combat")
    return [Line(f"> 🎓 {_NOTES[occasion]}", Weight.VITAL) for occasion in occasions if occasion in _NOTES]


def _occasion(content: Content, last: Event) -> str:
    match last:
        case ev.Briefed(scene) if _is_training(content, scene):
            return "briefing"
        case ev.Arrived(scene) if _is_training(content, scene) and not scene.air_only:
            return "launch"
        case ev.StepEnded(scene) if _is_training(content, scene) and not scene.air_only:
            return f"step-{scene.step}"
        case ev.Debriefed(_, log) if log.campaign in content.training:
            return "debrief"
        case ev.CampaignEnded(log) if log.campaign in content.training:
            return "end"
    return ""


def _is_training(content: Content, scene: Scene) -> bool:
    """Whether the scene is of a training flight, going by the names of its campaign and Target."""
    names = (scene.campaign, scene.target.name)
    return any((flight.name, flight.target.name) == names for flight in content.training.values())
