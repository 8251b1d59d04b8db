"""The posts that follow a campaign: its opening, each day's Targets, a mission turn by turn, and the grade."""

from collections.abc import Sequence
from functools import partial

from bot.narration.cthulhu import pictures, pilot_events, situation, turns
from bot.narration.cthulhu.highlights import news
from bot.narration.cthulhu.tables import with_bands
from bot.narration.lines import Line, Passage, Weight, post
from bot.narration.markup import bold, escape, small
from bot.narration.narrator import Post
from bot.narration.paragraphs import all_of, story
from images.cthulhu.log import honours
from rules.core.events import Event, StaffDecided, StandingOrderUsed
from rules.core.prose import counted, listed, signed
from rules.cthulhu.campaign.overlords import overlords_in_play
from rules.cthulhu.model import events as ev
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.scene import Board, EntryView, Scene
from rules.cthulhu.model.vocabulary import Track
from rules.cthulhu.model.wording import verdict
from rules.cthulhu.ruleset import CTHULHU

ReportEnd = (
    ev.CampaignBegan
    | ev.Mustered
    | ev.TargetsDrawn
    | ev.Briefed
    | ev.Arrived
    | ev.TurnEnded
    | ev.Debriefed
    | ev.CampaignEnded
)

_UNREMARKABLE = ("enemy-order", "follow-up")
"""Standing orders that only put things in sequence."""


def report(content: Content, events: Sequence[Event], in_passing: bool = False) -> Post:
    told = passages(content, events)
    match last := events[-1]:
        case ev.CampaignBegan(board):
            return post(f"Cthulhu Conflict: {escape(board.log.name)}", _opening(content, board))
        case ev.Mustered(board):
            aboard = [situation.by_aircraft(content, board.pilots), *told]
            return post("The squadron sails", aboard, [pictures.squadron_board(content, board)])
        case ev.TargetsDrawn(board, bought):
            return targets(content, board, told, "more Targets" if bought else "Targets")
        case ev.Briefed(scene):
            return briefing(content, scene, told)
        case ev.Arrived(scene):
            title = f"Arrival: {escape(scene.target.name)}"
            return post(title, [*told, situation.outlook(scene)], pictures.battle(content, scene))
        case ev.TurnEnded(scene):
            title = f"Turn {scene.turn} of {scene.turns}: {escape(scene.target.name)}"
            over = scene.turn == scene.turns or all_of(events, ev.Withdrew)
            has_changed = any(map(_is_change, events))
            outlook = situation.outlook(scene) if has_changed and not over else [situation.damage_done(scene)]
            is_lull = not any(hasattr(event, "roll") or isinstance(event, ev.Detonated) for event in events)
            body = [[Line("Nobody fires.")] * is_lull, *told, [] if in_passing else outlook]
            return post(title, body, pictures.battle(content, scene) if has_changed else ())
        case ev.Debriefed(board):
            entry = board.log.entries[-1]
            return post(
                _debrief_title(entry),
                [*told, _tracks(content, board, events), _score(content, board)],
                [pictures.squadron_board(content, board)],
            )
        case ev.CampaignEnded(board):
            title = f"{escape(board.log.name)} · {escape(verdict(board.log))}"
            return post(title, _closing(content, board), [pictures.closing(content, board)])
    raise ValueError(f"{type(last).__name__} does not end a report")


def targets(content: Content, board: Board, told: Sequence[Passage] = (), what: str = "Targets") -> Post:
    title = f"Day {board.log.day} of {board.log.days}: {what}"
    body = [
        *told,
        situation.targets(content, board),
        [*situation.overlord_warning(content, board), situation.standing(content, board)],
    ]
    return post(title, body, [pictures.targets(content, board)])


def briefing(content: Content, scene: Scene, told: Sequence[Passage] = ()) -> Post:
    title = f"Briefing: {escape(scene.target.name)}"
    return post(title, [*told, *situation.briefing(content, scene)], pictures.battle(content, scene))


def mission_debrief(content: Content, events: Sequence[Event]) -> Post:
    """A whole mission looked back on: who did what, the score, and a replay."""
    board = all_of(events, ev.Debriefed)[-1].board
    deeds = [Line(line, Weight.NOTABLE) for line in news(events).values()]
    scenes = [event.scene for event in events if isinstance(event, ev.Arrived | ev.TurnEnded)]
    shown = [pictures.squadron_board(content, board), *([pictures.replay(content, scenes)] if scenes else [])]
    return post(_debrief_title(board.log.entries[-1]), [deeds, _score(content, board)], shown)


def passages(content: Content, events: Sequence[Event]) -> list[Passage]:
    """What happened, in order, and then the standing orders that had a hand in it."""
    tellers = (
        pilot_events.cards,
        pilot_events.arrival,
        turns.our_attacks,
        turns.their_attacks,
        turns.moves,
        pilot_events.homecoming,
        pilot_events.on_deck,
    )
    told = story(
        turns.attacks_before_evading(with_bands(content, events)), tellers, partial(pilot_events.asides, content)
    )
    told += filter(None, [pilot_events.strain(events)])
    quiet = _UNREMARKABLE if all_of(events, ev.WeaponsSpent) else (*_UNREMARKABLE, "jettison")
    used = dict.fromkeys(one.order for one in all_of(events, StandingOrderUsed) if one.order not in quiet)
    titles = " · ".join(CTHULHU.standing_orders[order].title for order in used)
    return [*told, [Line(small(f"📋 By standing order: {titles}"), Weight.NOTABLE)]] if used else told


def _is_change(event: Event) -> bool:
    """Whether it gives a turn's pictures something new to show."""
    if isinstance(event, ev.SanityTested):
        return not event.roll.made
    return not isinstance(event, ev.TurnEnded | ev.Withdrew | StaffDecided | StandingOrderUsed)


def _opening(content: Content, board: Board) -> list[Passage]:
    card, log = content.campaigns[board.card], board.log
    terms = (
        f"{escape(board.squadron)} has **{counted(log.days, 'day')}** to destroy Targets for Victory Points (VP).",
        f"It has **{log.so} Special Option (SO) points** to spend on better aircraft, guided weapons and tankers.",
        f"Overlords are Targets that stay. End a day with **{content.insanity.overlords}** in play, and you lose.",
        "Every mission costs the pilots Stress, and some of them their minds.",
    )
    flavour = [Line(f"*{escape(card.text)}*")] if card.text else []
    return [
        flavour,
        [Line(term, Weight.VITAL) for term in terms],
        [situation.standing(content, board), situation.grades(log)],
    ]


def _debrief_title(entry: EntryView) -> str:
    return f"Day {entry.day}: {situation.result(entry)}"


def _tracks(content: Content, board: Board, events: Sequence[Event]) -> Passage:
    moves = all_of(events, ev.TrackMoved)
    changes = {track: sum(move.change for move in moves if move.track is track) for track in Track}
    moved = listed(f"{track.label} {signed(change)}" for track, change in changes.items() if change)
    return [Line(f"Tracks: {moved}", Weight.ROUTINE, situation.tracks(content, board.log).text)] if moved else []


def _score(content: Content, board: Board) -> Passage:
    awards = [f"{escape(reason)} {signed(points)} VP" for reason, points in board.log.entries[-1].awards]
    return [Line(" · ".join(awards) or "No Victory Points.", Weight.VITAL), situation.standing(content, board)]


def _closing(content: Content, board: Board) -> list[Passage]:
    log = board.log
    if log.overrun:
        risen = listed(escape(content.targets[key].name) for key in overlords_in_play(content, board.in_play))
        ending = f"🐙 {risen} saw the sun go down. It does not come up again."
    elif log.won:
        ending = "🏆 The sea is quiet. Those who can still sleep have earned it."
    else:
        ending = "The carrier withdraws, with the work undone."
    medals = [
        Line(f"🎖️ {honour.title}: {listed(bold(holder.name) for holder in honour.holders)}, {honour.record}")
        for honour in honours(board)
    ]
    summing_up = [Line(ending, Weight.VITAL), situation.standing(content, board)]
    return [summing_up, medals, [Line(situation.log_line(entry).text) for entry in log.entries]]
