"""The posts that follow a war: one for each stop, one for the ceasefire, and the pages of the replay."""

from collections.abc import Iterator, Sequence
from math import ceil

from bot.narration.atlantic.command import pictures, situation
from bot.narration.atlantic.command.events import passages, side_told
from bot.narration.lines import Line, Passage, Weight, post
from bot.narration.markup import escape
from bot.narration.narrator import Post
from bot.narration.paragraphs import all_of, stretches
from images.atlantic.command import leader
from rules.atlantic.command.model import events as ev
from rules.atlantic.command.model.cards import NavalContent
from rules.atlantic.command.model.scene import Scene
from rules.atlantic.vocabulary import Side
from rules.core.events import Event

ReportEnd = ev.SituationReported | ev.WarOver
MAX_REPORT_TEXT = 1800
"""About two screens of a phone. A longer report gives up its small print and its routine lines."""
MAX_REPLAY_PAGES = 21
_QUIET = Line("All is quiet.")


def report(content: NavalContent, events: Sequence[Event], in_passing: bool = False) -> Post:
    last = events[-1]
    if not isinstance(last, ev.SituationReported):
        return ceasefire(content, events, passages(content, events, side_told(events)))
    scene, told = last.scene, passages(content, events, last.side)
    if not scene.turn:
        return briefing(content, scene, told)
    title = _span(events, scene)
    if in_passing:
        return post(title, told or [[_QUIET]], most=MAX_REPORT_TEXT)
    body = [*(told or [[_QUIET]]), [situation.score(content, scene)]]
    return post(title, body, [pictures.war_map(content, scene)], MAX_REPORT_TEXT)


def _span(events: Sequence[Event], scene: Scene) -> str:
    first = next((turn.turn for turn in all_of(events, ev.TurnBegan)), scene.turn)
    turns = f"Turns {first}–{scene.turn}" if first < scene.turn else f"Turn {scene.turn}"
    return f"{turns} of {scene.turns}: {scene.when}"


def briefing(content: NavalContent, scene: Scene, told: Sequence[Passage] = ()) -> Post:
    body = [situation.aims(content, scene), *told, [situation.score(content, scene)]]
    return post(escape(scene.name), body, [pictures.war_map(content, scene)])


def ceasefire(content: NavalContent, events: Sequence[Event], told: Sequence[Passage] = ()) -> Post:
    ended = all_of(events, ev.ResultReported)[-1]
    scene = ended.scene
    body = [*told, [situation.score(content, scene, is_final=True), *situation.losses(scene)]]
    return post(f"Ceasefire: {escape(ended.result)}", body, [pictures.war_map(content, scene)])


def replay(content: NavalContent, events: Sequence[Event]) -> list[Post]:
    """The opening, and then the same number of turns to each page."""
    turns = [turn for turn in stretches(events, _ends_turn) if _ends_turn(turn[-1])]
    step = ceil(max(len(turns) - 1, 1) / (MAX_REPLAY_PAGES - 1))
    pages = [turns[:1], *(turns[first : first + step] for first in range(1, len(turns), step))]
    endings = {len(pages) - 1: list(_ending(events))}
    return [
        _replay_page(content, [event for turn in page for event in turn], endings.get(number, ()))
        for number, page in enumerate(pages)
        if page
    ]


def _ends_turn(event: Event) -> bool:
    return isinstance(event, ev.TruthPlotted)


def _replay_page(content: NavalContent, events: Sequence[Event], ending: Passage) -> Post:
    truths = all_of(events, ev.TruthPlotted)
    first, last = truths[0], truths[-1]
    turns = f"Turns {first.turn}–{last.turn}" if first is not last else f"Turn {last.turn}"
    title = f"{turns if last.turn else 'The opening'}: {escape(last.when)}"
    close = [*_unseen(content, last), Line(f"{leader(last.score)}.", Weight.VITAL), *ending]
    return post(title, [*passages(content, events, None), close], [pictures.true_map(content, last)])


def _unseen(content: NavalContent, truth: ev.TruthPlotted) -> Iterator[Line]:
    for side in Side:
        hidden = [fix for fix in truth.forces if fix.side is side.enemy and not fix.found]
        if names := [f"{escape(fix.name)} ({situation.area_name(content, fix.area)})" for fix in hidden]:
            yield Line(f"{situation.MARKS[side.enemy]} Hidden from the {side.label} fleet: {', '.join(names)}.")


def _ending(events: Sequence[Event]) -> Iterator[Line]:
    for over in all_of(events, ev.WarOver):
        results = {ended.side: ended.result for ended in all_of(events, ev.ResultReported)}
        verdict = f"{over.winner.label} {escape(results[over.winner])}" if over.winner else "a Draw"
        yield Line(f"**Ceasefire: {verdict}.**", Weight.VITAL)
