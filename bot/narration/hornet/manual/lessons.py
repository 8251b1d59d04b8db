"""The Explain button: the open decision, for someone who has never read the rules."""

from bot.narration.beats import Beat, Weight, post
from bot.narration.hornet.manual.forms import figures_of
from bot.narration.hornet.manual.pages import PAGES, THEATRES, read
from bot.narration.markup import small
from bot.narration.narrator import Post
from rules.core.content import Record
from rules.core.game import Game
from rules.hornet.content import Content
from rules.hornet.state import Campaign

MOST_LESSON_TEXT = 900


class Lesson(Record):
    title: str
    page: str
    text: str

    def as_post(self, content: Content) -> Post:
        figures = figures_of(content)
        paragraphs = [[Beat(paragraph)] for paragraph in figures.fill(self.text).split("\n\n")]
        notes = [f"More in `/rules`: {PAGES[self.page].name}", figures.legend()]
        footer = Beat(small(" · ".join(filter(None, notes))), Weight.VITAL)
        return post(self.title, [*paragraphs, [footer]], most=MOST_LESSON_TEXT)


_WRITTEN = [read("lessons.toml"), *(theatre["lessons"] for theatre in THEATRES.values())]
LESSONS = {key: Lesson.model_validate(lesson) for lessons in _WRITTEN for key, lesson in lessons.items()}


def lesson(game: Game[Content, Campaign]) -> Post:
    decision, mission = game.decision, game.state.mission
    if decision is None:
        return Post("Nothing to decide", ("The campaign is over.",))
    variants = [mission.air_step, *["air"] * mission.air_only] if mission else []
    keys = [*(f"{decision.kind}.{variant}" for variant in variants), decision.kind]
    return next(LESSONS[key] for key in keys if key in LESSONS).as_post(game.content)
