"""An operation's reports: the map before each mission, and the ending."""

from collections.abc import Sequence
from functools import partial

from bot.narration.hornet.theatres.interface import TheatreNarrator, TheatreSituation
from bot.narration.hornet.theatres.operations.board import board
from bot.narration.hornet.theatres.operations.dispatches import dispatches
from bot.narration.lines import Line, Passage, Weight
from bot.narration.markup import escape, small
from bot.narration.narrator import Picture
from images.hornet.theatres.operations.board import operation_map, operation_map_alt
from rules.core.events import Event
from rules.hornet.content import Content
from rules.hornet.model.campaign_views import LogView, log_view
from rules.hornet.model.state import Campaign
from rules.hornet.theatres.operations import events as ev
from rules.hornet.theatres.operations.board import OperationBoard
from rules.hornet.theatres.operations.scene import OperationScene, operation_scene
from rules.hornet.theatres.operations.situation import Situation

OUR_OWN = Line(small("Operations are our own design. Their missions are flown by the 1991 rules."), Weight.VITAL)


class OperationNarrator(TheatreNarrator):
    report_ends = (ev.OperationReported, ev.OperationEnded)

    def report(self, content: Content, event: Event) -> TheatreSituation | None:
        match event:
            case ev.OperationReported(scene, log):
                number = len(log.entries) + 1
                title = f"Mission {number} of {log.missions}: {'the finale' if number == log.missions else 'the map'}"
                passages = [*board(scene, log, in_full=not log.entries), [] if log.entries else [OUR_OWN]]
                return TheatreSituation(title, passages, _picture(content, scene, log))
            case ev.OperationEnded():
                epilogue = [Line(f"*{escape(line)}*", Weight.NOTABLE) for line in event.epilogue]
                passages = [[Line(escape(event.text), Weight.VITAL)], epilogue]
                return TheatreSituation(escape(event.ending), passages, _picture(content, event.scene, event.log))
        return None

    def situation(self, content: Content, campaign: Campaign) -> TheatreSituation | None:
        if not isinstance(campaign.theatre, OperationBoard):
            return None
        scene, log = operation_scene(Situation.of(content, campaign)), log_view(campaign.log)
        return TheatreSituation("The map", board(scene, log, in_full=True), _picture(content, scene, log))

    def passages_of(self, content: Content, events: Sequence[Event]) -> list[Passage]:
        lines = list(dispatches(content, events))
        return [lines] if lines else []

    def roll(self, event: Event) -> tuple[str, str] | None:
        if isinstance(event, ev.ClockRolled):
            return f"The clock “{escape(event.clock)}”", "advances" if event.roll.made else "no change"
        return None


def _picture(content: Content, scene: OperationScene, log: LogView) -> Picture:
    card = content.operations[scene.operation]
    return Picture("theatre.png", operation_map_alt(card, scene, log), partial(operation_map, card, scene, log))
