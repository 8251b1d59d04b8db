"""Atlantic Command's implementation of `Narrator`. Every game that it is given is one side's view."""

from collections.abc import Sequence
from dataclasses import replace

from bot.narration.atlantic.command import pictures, reports, situation
from bot.narration.atlantic.command.events import fighting, passages, side_told
from bot.narration.atlantic.command.fleet import fleet
from bot.narration.atlantic.command.manual import LESSON, MANUAL, entries
from bot.narration.atlantic.percentile_rolls import dice_lines
from bot.narration.lines import Line, Weight, post, tell
from bot.narration.manual import NOTHING_TO_DECIDE, find
from bot.narration.markup import escape
from bot.narration.narrator import MAX_SO_FAR_TEXT, Narrator, Picture, Post, RuleTopic
from bot.narration.paragraphs import all_of
from rules.atlantic.command.model.cards import NavalContent
from rules.atlantic.command.model.scene import Scene, scene_of
from rules.atlantic.command.model.state import NavalState
from rules.atlantic.events import DiceThrown
from rules.core.decisions import Orders
from rules.core.events import Event
from rules.core.game import Game

NavalGame = Game[NavalContent, NavalState]

_NO_AVIATORS = Post("No aviators", ("This crew commands a fleet. `/squadron status` shows it.",))


def _scene(game: NavalGame) -> Scene:
    return scene_of(game.content, game.state)


class NavalNarrator(Narrator[NavalContent, NavalState]):
    def ends_report(self, event: Event) -> bool:
        return isinstance(event, reports.ReportEnd)

    def report(self, content: NavalContent, events: Sequence[Event]) -> Post:
        return reports.report(content, events)

    def passing_report(self, content: NavalContent, events: Sequence[Event]) -> Post:
        return reports.report(content, events, in_passing=True)

    def replay(self, content: NavalContent, events: Sequence[Event]) -> list[Post]:
        return reports.replay(content, events)

    def debrief(self, content: NavalContent, events: Sequence[Event]) -> Post:
        return reports.ceasefire(content, events, fighting(events, side_told(events)))

    def dice(self, content: NavalContent, events: Sequence[Event]) -> list[str]:
        return [line for thrown in all_of(events, DiceThrown) for line in dice_lines(thrown)]

    def so_far(self, game: NavalGame, events: Sequence[Event]) -> str:
        told = passages(game.content, events, game.state.perspective)
        return "\n".join(tell(told, MAX_SO_FAR_TEXT, separator="\n"))

    def catch_up(self, events: Sequence[Event]) -> str:
        lines = [line for passage in fighting(events, side_told(events)) for line in passage]
        highlights = [replace(line, detail="") for line in lines if line.weight >= Weight.NOTABLE]
        return "\n".join(tell([highlights], MAX_SO_FAR_TEXT))

    def news(self, events: Sequence[Event]) -> dict[str, str]:
        return {}

    def heading(self, game: NavalGame) -> str:
        scene = _scene(game)
        if game.state.over:
            return "War over"
        return f"{scene.side.label} fleet · {f'Turn {scene.turn} of {scene.turns}' if scene.turn else 'Before turn 1'}"

    def status(self, game: NavalGame) -> Post:
        content, scene = game.content, _scene(game)
        now = [Line(f"{situation.moment(scene)} · {scene.weather.label}", Weight.VITAL), self._score(game, scene)]
        body = [now, situation.at_sea(content, scene), situation.front(scene)]
        return post(f"{scene.side.label} fleet · {escape(game.progress.campaign)}", body)

    def log(self, game: NavalGame) -> Post:
        scene = _scene(game)
        sunk = list(situation.losses(scene)) or [Line("No ship has been sunk.")]
        return post(f"War log: {escape(game.progress.campaign)}", [sunk, [self._score(game, scene)]])

    def squadron(self, game: NavalGame) -> Post:
        content, scene = game.content, _scene(game)
        title = f"{scene.side.label} fleet: {situation.moment(scene)}"
        return post(title, fleet(content, scene), [pictures.fleet_board(content, scene)])

    def aviator(self, game: NavalGame, aviator: str) -> Post:
        return _NO_AVIATORS

    def cockpit(self, game: NavalGame, orders: Orders, aviator: str) -> Post:
        return _NO_AVIATORS

    def briefing(self, game: NavalGame) -> Post:
        if self._is_over(game):
            return self.map(game)
        scene = _scene(game)
        return reports.briefing(game.content, scene, [situation.front(scene)])

    def map(self, game: NavalGame) -> Post:
        content, scene = game.content, _scene(game)
        title = f"{'The end of the war' if self._is_over(game) else 'The war'}: {situation.moment(scene)}"
        return post(title, [situation.at_sea(content, scene)], [pictures.war_map(content, scene)])

    def draft(self, game: NavalGame, orders: Orders) -> tuple[Picture, ...]:
        return (pictures.war_map(game.content, scene_of(game.content, game.preview(orders))),)

    def explain(self, game: NavalGame) -> Post:
        return NOTHING_TO_DECIDE if game.decision is None else MANUAL.teach(LESSON, game.content)

    def topics(self, content: NavalContent) -> list[RuleTopic]:
        return [entry.topic for entry in entries(content)]

    def topic(self, content: NavalContent, topic: str) -> Post:
        return find(entries(content), topic)

    def _is_over(self, game: NavalGame) -> bool:
        return self.is_ended or game.state.over

    def _score(self, game: NavalGame, scene: Scene) -> Line:
        return situation.score(game.content, scene, is_final=self._is_over(game))
