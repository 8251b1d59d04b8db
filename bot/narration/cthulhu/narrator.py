"""Cthulhu Conflict's implementation of `Narrator`."""

from collections.abc import Sequence

from bot.narration.cthulhu import highlights, pictures, reports, situation
from bot.narration.cthulhu.cockpit import cockpit
from bot.narration.cthulhu.dice import dice
from bot.narration.cthulhu.manual.lookup import LESSONS, MANUAL, entries
from bot.narration.lines import Line, Passage, post, tell
from bot.narration.manual import NOTHING_TO_DECIDE, find
from bot.narration.markup import escape
from bot.narration.narrator import MAX_SO_FAR_TEXT, NOBODY_FLIES, Narrator, Picture, Post, RuleTopic
from images.cthulhu.status import moment
from rules.core.decisions import Orders
from rules.core.events import Event
from rules.core.game import Game
from rules.cthulhu.mission.scenes import board_of, scene_of
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.state import Campaign, Phase

CthulhuGame = Game[Content, Campaign]

_ON_DECK = {
    Phase.MUSTER: "Choosing the squadron",
    Phase.TASKING: "Targets",
    Phase.REPLACEMENT: "Replacements",
    Phase.OVER: "Campaign over",
}
_NO_MISSION = Post("No mission yet", ("The squadron is chosen first, and then the day's Target.",))


class CthulhuNarrator(Narrator[Content, Campaign]):
    def ends_report(self, event: Event) -> bool:
        return isinstance(event, reports.ReportEnd)

    def report(self, content: Content, events: Sequence[Event]) -> Post:
        return reports.report(content, events)

    def passing_report(self, content: Content, events: Sequence[Event]) -> Post:
        return reports.report(content, events, in_passing=True)

    def debrief(self, content: Content, events: Sequence[Event]) -> Post:
        return reports.mission_debrief(content, events)

    def dice(self, content: Content, events: Sequence[Event]) -> list[str]:
        return dice(content, events)

    def so_far(self, game: CthulhuGame, events: Sequence[Event]) -> str:
        return "\n".join(tell(reports.passages(game.content, events), MAX_SO_FAR_TEXT, separator="\n"))

    def catch_up(self, events: Sequence[Event]) -> str:
        return highlights.catch_up(events)

    def news(self, events: Sequence[Event]) -> dict[str, str]:
        return highlights.news(events)

    def heading(self, game: CthulhuGame) -> str:
        state = game.state
        stage = _ON_DECK.get(state.phase) or moment(scene_of(state.current))
        return (
            stage if state.phase in (Phase.MUSTER, Phase.OVER) else f"Day {state.log.day} of {state.log.days} · {stage}"
        )

    def status(self, game: CthulhuGame) -> Post:
        content, state, board = game.content, game.state, board_of(game.state)
        title = f"{escape(state.squadron)} · {escape(state.log.name)}"
        if self._is_over(game):
            return post(title, [[situation.standing(content, board, is_ended=True)]])
        passages: list[Passage] = [
            [Line(self.heading(game)), situation.standing(content, board), situation.grades(board.log)],
            [situation.tracks(content, board.log)],
        ]
        if state.phase is Phase.TASKING:
            passages.append(situation.targets(content, board))
        elif state.phase not in _ON_DECK:
            passages.append(
                [Line(f"**{escape(state.current.target.name)}**"), *situation.battle(content, scene_of(state.current))]
            )
        return post(title, passages)

    def log(self, game: CthulhuGame) -> Post:
        board = board_of(game.state)
        log = board.log
        lines = [situation.log_line(entry) for entry in log.entries] or [Line("No mission has been flown yet.")]
        return post(
            f"Player Log: {escape(log.name)}", [lines, [situation.standing(game.content, board, self.is_ended)]]
        )

    def squadron(self, game: CthulhuGame) -> Post:
        content, board = game.content, board_of(game.state)
        return post(
            escape(board.squadron), [situation.roster(content, board.pilots)], [pictures.squadron_board(content, board)]
        )

    def aviator(self, game: CthulhuGame, aviator: str) -> Post:
        pilot = game.state.pilot(aviator)
        return post(escape(pilot.name), [situation.record(game.content, pilot)])

    def briefing(self, game: CthulhuGame) -> Post:
        if self._is_over(game):
            return NOBODY_FLIES
        if game.state.phase is Phase.TASKING:
            return reports.targets(game.content, board_of(game.state))
        return reports.briefing(game.content, scene_of(game.state.mission)) if game.state.mission else _NO_MISSION

    def map(self, game: CthulhuGame) -> Post:
        if self._is_over(game) or game.state.mission is None or game.state.phase is Phase.TASKING:
            return self.briefing(game)
        scene = scene_of(game.state.mission)
        title = f"{escape(scene.target.name)} · {moment(scene)}"
        return post(title, [situation.battle(game.content, scene)], pictures.battle(game.content, scene))

    def draft(self, game: CthulhuGame, orders: Orders) -> tuple[Picture, ...]:
        content, phase = game.content, game.state.phase
        if phase is Phase.TASKING:
            return (pictures.targets(content, board_of(game.state)),)
        state = game.preview(orders)
        if phase in _ON_DECK:
            return (pictures.squadron_board(content, board_of(state)),)
        shown = pictures.battle(content, scene_of(state.current))
        return shown[::-1] if phase in (Phase.PLAN, Phase.CARD, Phase.RESCUE) else shown

    def cockpit(self, game: CthulhuGame, orders: Orders, aviator: str) -> Post:
        return cockpit(game, orders, aviator)

    def explain(self, game: CthulhuGame) -> Post:
        decision = game.decision
        return NOTHING_TO_DECIDE if decision is None else MANUAL.teach(LESSONS[decision.kind], game.content)

    def topics(self, content: Content) -> list[RuleTopic]:
        return [entry.topic for entry in entries(content)]

    def topic(self, content: Content, topic: str) -> Post:
        return find(entries(content), topic)

    def _is_over(self, game: CthulhuGame) -> bool:
        return self.is_ended or game.state.phase is Phase.OVER
