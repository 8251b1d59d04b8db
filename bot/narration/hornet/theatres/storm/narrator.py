"""§2.4: Desert Storm's map, and what its counters did."""

from collections.abc import Iterator, Sequence
from functools import partial

from bot.narration.arithmetic import arithmetic
from bot.narration.hornet import scoring
from bot.narration.hornet.theatres.interface import TheatreNarrator, TheatreSituation
from bot.narration.lines import Line, Passage, Weight
from bot.narration.markup import bold, escape, small
from bot.narration.narrator import Picture
from bot.narration.paragraphs import all_of
from images.hornet.theatres.storm.board import storm_map, storm_map_alt
from rules.core.events import Event
from rules.core.prose import agreeing, counted, grouped, listed, signed
from rules.hornet.content import Content
from rules.hornet.model.campaign_views import LogView, log_view
from rules.hornet.model.state import Campaign
from rules.hornet.model.wording import describe_all
from rules.hornet.theatres.storm import events as ev
from rules.hornet.theatres.storm.board import Board, BoardView, board_view
from rules.hornet.theatres.storm.cards import Role, StormCard
from rules.hornet.theatres.storm.decisions import earnings


class StormNarrator(TheatreNarrator):
    report_ends = (ev.StormReported, ev.GroundWarBegan)

    def report(self, content: Content, event: Event) -> TheatreSituation | None:
        card = content.desert_storm
        match event:
            case ev.StormReported(board, log):
                title = f"Mission {len(log.entries) + 1} of {log.missions}: the map"
                return TheatreSituation(
                    title,
                    [list(_counters(card, board, not log.entries)), _earnings(content, board)],
                    _picture(card, board, log),
                )
            case ev.GroundWarBegan():
                passages = [[_ground_war(event)], [scoring.standing(event.log)]]
                return TheatreSituation("The ground war begins", passages, _picture(card, event.board, event.log))
        return None

    def situation(self, content: Content, campaign: Campaign) -> TheatreSituation | None:
        if not isinstance(campaign.theatre, Board):
            return None
        card, board = content.desert_storm, board_view(campaign.theatre)
        return TheatreSituation(
            "The map",
            [list(_counters(card, board, explained=True)), _earnings(content, board)],
            _picture(card, board, log_view(campaign.log)),
        )

    def passages_of(self, content: Content, events: Sequence[Event]) -> list[Passage]:
        armed = [bold(rolled.site) for rolled in all_of(events, ev.ArmingRolled) if rolled.roll.made]
        gains = [Line(f"{listed(armed)} {agreeing(armed, 'gains', 'each gain')} an Arming counter.")] if armed else []
        lines = [*gains, *filter(None, (_dispatch(content, event) for event in events))]
        return [lines] if lines else []

    def roll(self, event: Event) -> tuple[str, str] | None:
        match event:
            case ev.ArmingRolled():
                return (
                    f"Arming at {escape(event.site)}",
                    f"now {event.counters}" if event.roll.made else "no change",
                )
            case ev.HusseinHunted():
                return f"Hussein at {escape(event.site)}", "cut off" if event.roll.made else "gone"
        return None


def _dispatch(content: Content, event: Event) -> Line | None:
    match event:
        case ev.MissilesLaunched():
            return Line(f"🚀 Missiles from {bold(event.site)} fall on a city: {_points(event.points)}.", Weight.VITAL)
        case ev.SiteDestroyed():
            counter = " Its Target counter comes off." * event.target_counter
            reward = f" From now on: {escape(describe_all(event.reward.effects, content))}" if event.reward else ""
            return Line(f"🗺️ {bold(event.site)} is struck off the map.{counter}{reward}", Weight.VITAL)
        case ev.SiteDamaged():
            disarmed = f" It loses {counted(event.disarmed, 'Arming counter')}." * bool(event.disarmed)
            left = f"After repairs, {counted(event.hits_left, 'hit')} would finish it."
            return Line(f"🗺️ {bold(event.site)} still stands. {left}{disarmed}", Weight.VITAL)
        case ev.HighProfileJudged():
            story = (
                "The film runs on every channel" if event.points > 0 else "The world was watching, and saw it go wrong"
            )
            return Line(f"📺 **High Profile.** {story}: {_points(event.points)}.", Weight.VITAL)
        case ev.HusseinHunted() if event.roll.made:
            told = f"⭐ **Hussein is cut off** from his forces: {_points(event.points)}, and Arming slows."
            return Line(told, Weight.VITAL, arithmetic(event.roll))
        case ev.HusseinHunted():
            return Line("**Hussein** left an hour before the bombs fell.", Weight.VITAL, arithmetic(event.roll))
    return None


def _points(points: int) -> str:
    return f"{signed(points)} Campaign Point{'s' * (abs(points) != 1)}"


def _picture(card: StormCard, board: BoardView, log: LogView) -> Picture:
    return Picture("theatre.png", storm_map_alt(card, board, log), partial(storm_map, card, board, log))


def _counters(card: StormCard, board: BoardView, explained: bool) -> Iterator[Line]:
    """The counters on the map. Their effects are given only if `explained`, since the map's key has them."""

    def name(key: str) -> str:
        return escape(card.sites[key].target.name)

    if army := board.standing(card, Role.ARMY):
        cost = f"{_points(-card.target.cost)} for each that still stands after the last mission"
        yield Line(f"🎯 **Target** {listed(map(name, army))}", Weight.VITAL, cost * explained)
    if board.arming:
        sites = " · ".join(f"{name(key)} {held} of {card.arming.launch}" for key, held in board.arming.items())
        cost = f"{signed(-card.arming.cost)} each time one reaches {card.arming.launch} and fires"
        yield Line(f"🚀 **Arming** {sites}", Weight.VITAL, cost * explained)
    if key := board.high_profile:
        gain, loss = signed(card.high_profile.gain), signed(-card.high_profile.cost)
        stakes = f"This mission only: {gain} for destroying it with no loss, {loss} for trying and failing" * explained
        yield Line(f"📺 **High Profile** {name(key)}", Weight.VITAL, stakes)
    if key := board.hussein:
        stakes = f"Well guarded. Destroying the site may cut him off, for {signed(card.hussein.gain)}" * explained
        yield Line(f"⭐ **Hussein** is reported at {name(key)}", Weight.VITAL, stakes)
    if board.destroyed and explained:
        yield Line(f"✅ **Destroyed** {listed(map(name, board.destroyed))}", Weight.NOTABLE)


def _earnings(content: Content, board: BoardView) -> Passage:
    """Sites that earn the same share a line."""
    card = content.desert_storm
    sites = grouped(
        (bold(card.sites[key].target.name), "; ".join(earnings(content, board, key)) or "nothing more")
        for key in board.standing(card)
    )
    lines = [Line(small(f"{listed(names)}: {escape(earned)}")) for earned, names in sites]
    return [Line("**Destroying a site** earns the mission's points, and:"), *lines] if lines else []


def _ground_war(began: ev.GroundWarBegan) -> Line:
    if not began.dug_in:
        return Line("At four in the morning the divisions cross the line, and find the way open.", Weight.VITAL)
    met = f"must fight past {listed(map(bold, began.dug_in))}"
    return Line(
        f"At four in the morning the divisions cross the line, and {met}: {_points(began.points)}.", Weight.VITAL
    )
