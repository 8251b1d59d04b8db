"""Teaching notes that are added to the training flight's reports."""

from bot.narration.hornet.manual.pages import read
from bot.narration.lines import Line, Passage, Weight
from rules.core.events import Event
from rules.hornet.content import Content
from rules.hornet.model import events as ev
from rules.hornet.model.scene import Scene

_NOTES: dict[str, str] = read("coaching.toml")


def coaching(content: Content, last: Event) -> Passage:
    """The note for the report that this event ends. Empty outside a training flight."""
    note = _NOTES.get(_occasion(content, last))
    return [Line(f"> 🎓 {note}", Weight.VITAL)] if note else []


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
