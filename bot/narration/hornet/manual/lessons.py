"""The Explain button: the open decision, for someone who has never read the rules."""

from bot.narration.hornet.manual.pages import MANUAL, THEATRES, read
from bot.narration.manual import NOTHING_TO_DECIDE, Lesson
from bot.narration.narrator import Post
from rules.core.game import Game
from rules.hornet.content import Content
from rules.hornet.model.state import Campaign

_WRITTEN = [read("lessons.toml"), *(theatre["lessons"] for theatre in THEATRES.values())]
LESSONS = {key: Lesson.model_validate(lesson) for lessons in _WRITTEN for key, lesson in lessons.items()}
_REMINDERS = THEATRES["optional-rules"]["reminders"]


def lesson(game: Game[Content, Campaign]) -> Post:
    decision, mission = game.decision, game.state.mission
    if decision is None:
        return NOTHING_TO_DECIDE
    variants = [mission.air_step, *["air"] * mission.air_only] if mission else []
    keys = [*(f"{decision.kind}.{variant}" for variant in variants), decision.kind]
    key = next(key for key in keys if key in LESSONS)
    is_done = mission is not None and not mission.air_only and mission.target_destroyed
    taught = LESSONS.get(f"{decision.kind}.done", LESSONS[key]) if is_done else LESSONS[key]
    rules = [option.kind for option in mission.options] if mission else []
    reminders = [_REMINDERS[rule]["text"] for rule in rules if key in _REMINDERS[rule]["lessons"]]
    return MANUAL.teach(taught.model_copy(update={"text": "\n\n".join([taught.text, *reminders])}), game.content)
