"""The 1991 game's implementation of `Narrator`."""

from collections.abc import Sequence

from bot.narration.hornet import highlights, pictures, reports, scoring
from bot.narration.hornet.briefing import briefing, briefing_title
from bot.narration.hornet.cockpit import cockpit
from bot.narration.hornet.dice import dice
from bot.narration.hornet.manual.lessons import lesson
from bot.narration.hornet.manual.lookup import entries
from bot.narration.hornet.situation import situation
from bot.narration.hornet.squadron import readiness, record, roster
from bot.narration.hornet.theatres import all_theatres
from bot.narration.lines import Line, Passage, Weight, post
from bot.narration.manual import find
from bot.narration.markup import escape
from bot.narration.narrator import NOBODY_FLIES, Narrator, Picture, Post, RuleTopic
from rules.core.decisions import Orders
from rules.core.events import Event
from rules.core.game import Game
from rules.hornet.content import Content
from rules.hornet.mission.scenes import briefing_of, scene_of
from rules.hornet.model.campaign_views import log_view, squadron_view
from rules.hornet.model.mission import Mission
from rules.hornet.model.phase import Phase
from rules.hornet.model.state import Campaign, Stage

HornetGame = Game[Content, Campaign]

_BETWEEN_STEPS = {
    Phase.BRIEFING: "Briefing",
    Phase.PLAN: "Briefing",
    Phase.HOMEBOUND: "Homebound",
    Phase.RESCUE: "Homebound",
    Phase.RECOVERY: "Homebound",
}
_NO_MISSION = Post("No mission yet", ("The first briefing comes once a Target has been chosen.",))


class HornetNarrator(Narrator[Content, Campaign]):
    def ends_report(self, event: Event) -> bool:
        return isinstance(event, (reports.ReportEnd, all_theatres.REPORT_ENDS))

    def report(self, content: Content, events: Sequence[Event]) -> Post:
        return reports.report(content, events)

    def passing_report(self, content: Content, events: Sequence[Event]) -> Post:
        return reports.report(content, events, in_passing=True)

    def debrief(self, content: Content, events: Sequence[Event]) -> Post:
        return reports.mission_debrief(events)

    def dice(self, content: Content, events: Sequence[Event]) -> list[str]:
        return dice(content, events)

    def so_far(self, game: HornetGame, events: Sequence[Event]) -> str:
        return reports.so_far(game.content, events)

    def catch_up(self, events: Sequence[Event]) -> str:
        return highlights.catch_up(events)

    def news(self, events: Sequence[Event]) -> dict[str, str]:
        return highlights.news(events)

    def heading(self, game: HornetGame) -> str:
        log = game.state.log
        if game.state.stage is Stage.OVER:
            return "Campaign over"
        mission = _under_way(game.state)
        return f"Mission {len(log.entries) + 1} of {log.missions} · {_stage(mission) if mission else 'Tasking'}"

    def status(self, game: HornetGame) -> Post:
        campaign = game.state
        title, log = f"{escape(campaign.squadron.name)} · {escape(campaign.log.name)}", log_view(campaign.log)
        theatre = all_theatres.situation(game.content, campaign)
        if self._is_over(game):
            return post(title, [[scoring.standing(log, is_ended=True)]], [theatre.map] if theatre else [])
        passages: list[Passage] = [[scoring.standing(log), readiness(campaign.squadron)]]
        if mission := _under_way(campaign):
            scene = scene_of(game.content, mission)
            where = Line(f"**{briefing_title(scene)}** · {_stage(mission)}", Weight.VITAL)
            passages.append([where, *situation(scene)])
        if theatre:
            return post(title, [*passages, *theatre.passages], [theatre.map])
        return post(title, passages)

    def log(self, game: HornetGame) -> Post:
        log, earlier = log_view(game.state.log), [log_view(each) for each in game.state.earlier]
        passages = [scoring.log_lines(log), [scoring.standing(log, self.is_ended)], scoring.earlier_campaigns(earlier)]
        return post(f"Mission Log: {escape(log.name)}", passages)

    def squadron(self, game: HornetGame) -> Post:
        squadron = game.state.squadron
        board = pictures.squadron_board(squadron_view(squadron), log_view(game.state.log))
        return post(escape(squadron.name), roster(squadron), [board])

    def aviator(self, game: HornetGame, aviator: str) -> Post:
        career = game.state.squadron.career(aviator)
        return post(escape(career.call_sign), record(game.content, career))

    def briefing(self, game: HornetGame) -> Post:
        if self._is_over(game):
            return NOBODY_FLIES
        if game.state.mission is None or game.state.stage is Stage.TASKING:
            return _between_missions(game)
        scene = scene_of(game.content, game.state.mission)
        orders = briefing_of(game.content, game.state.mission)
        shown = (pictures.briefing_card(scene, orders), pictures.overview(scene))
        return post(briefing_title(scene), briefing(game.content, scene, orders), shown)

    def map(self, game: HornetGame) -> Post:
        if self._is_over(game):
            return NOBODY_FLIES
        if game.state.mission is None or game.state.stage is Stage.TASKING:
            return _between_missions(game)
        scene = scene_of(game.content, game.state.mission)
        title = f"{briefing_title(scene)} · {_stage(game.state.mission)}"
        passages = [situation(scene) or [Line("The enemy has not been sighted yet.")]]
        return post(title, passages, pictures.battle(scene))

    def draft(self, game: HornetGame, orders: Orders) -> tuple[Picture, ...]:
        campaign = game.preview(orders)
        if game.state.stage is Stage.TASKING and (theatre := all_theatres.situation(game.content, campaign)):
            return (theatre.map,)
        mission = _under_way(campaign)
        return pictures.battle(scene_of(game.content, mission)) if mission else ()

    def cockpit(self, game: HornetGame, orders: Orders, aviator: str) -> Post:
        return cockpit(game, orders, aviator)

    def explain(self, game: HornetGame) -> Post:
        return lesson(game)

    def topics(self, content: Content) -> list[RuleTopic]:
        return [entry.topic for entry in entries(content)]

    def topic(self, content: Content, topic: str) -> Post:
        return find(entries(content), topic)

    def _is_over(self, game: HornetGame) -> bool:
        return self.is_ended or game.state.stage is Stage.OVER


def _between_missions(game: HornetGame) -> Post:
    theatre = all_theatres.situation(game.content, game.state)
    return post(theatre.title, theatre.passages, [theatre.map]) if theatre else _NO_MISSION


def _under_way(campaign: Campaign) -> Mission | None:
    return campaign.mission if campaign.stage is Stage.MISSION else None


def _stage(mission: Mission) -> str:
    phase = mission.frames[0].resume if mission.frames else mission.phase
    if phase is Phase.DONE:
        return "Landed"
    return _BETWEEN_STEPS.get(phase) or (f"Step {mission.step}" if mission.step else "Outbound")
