"""A campaign's days: drawing Targets, choosing one, the end of the day and the final grade."""

from rules.core.decisions import Orders, Refusal, of_kind
from rules.core.scores import grade
from rules.cthulhu.campaign.briefing import brief, hits_today
from rules.cthulhu.campaign.debrief import close_entry
from rules.cthulhu.campaign.overlords import overlords_in_play, world_is_overrun
from rules.cthulhu.mission import phobias, preflight
from rules.cthulhu.mission.scenes import board_of
from rules.cthulhu.mission.stress import change_stress
from rules.cthulhu.model import events
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.log import LogEntry
from rules.cthulhu.model.orders import Duty, Rebuild, ShoreLeave, Task
from rules.cthulhu.model.pilots import Pilot
from rules.cthulhu.model.so_points import change_so, so_refusal
from rules.cthulhu.model.state import Campaign, CampaignPlay, Phase
from rules.cthulhu.model.tracks import move_track, recon_draws
from rules.cthulhu.model.vocabulary import Fate, Phobia, StressCause, Track, Trait


def start_day(play: CampaignPlay, orders: Orders) -> Phase:
    play.state.log.day += 1
    return _draw_targets(play, recon_draws(play.content, play.state.log), bought=False)


def _draw_targets(play: CampaignPlay, count: int, bought: bool) -> Phase:
    """Draw Targets, shuffling the discards back in if the deck runs out. A Scramble stops the draw."""
    content, state = play.content, play.state
    for _ in range(min(count, len(state.target_deck) + len(state.target_discards))):
        if not state.target_deck:
            state.target_deck, state.target_discards = sorted(state.target_discards), []
        key = play.dice.draw("target", state.target_deck)
        target = content.targets[key]
        if target.stays:
            state.in_play.append(key)
        else:
            state.offered.append(key)
        if target.overlord:
            play.events.append(events.OverlordRose(target.name, len(overlords_in_play(content, state.in_play))))
        if Trait.SCRAMBLE in target.traits:
            state.scramble = key
            break
    if play.watched:
        play.events.append(events.TargetsDrawn(board_of(state), bought))
    play.breaks += 1
    return Phase.TASKING


def on_offer(content: Content, state: Campaign) -> list[str]:
    """The Targets that can be chosen now. After the day's first mission, only Secondary Targets can."""
    targets = [*state.in_play, *state.offered]
    if not state.flown_today:
        return targets
    return [key for key in targets if Trait.SECONDARY in content.targets[key].traits and key not in state.flown_today]


def can_fly(content: Content, state: Campaign, key: str) -> bool:
    target, band = content.targets[key], content.campaigns[state.card].band_of(key)
    hits = hits_today(content, state.log, state.in_play, key)
    for pilot in state.serving:
        if not (preflight.is_support(content, pilot) or preflight.target_refusal(content, pilot, target, band, hits)):
            return True
    return False


def task_refusal(content: Content, state: Campaign, task: Task) -> Refusal | None:
    scramble = None if state.flown_today else state.scramble
    if scramble and task.target != scramble and can_fly(content, state, scramble):
        return Refusal(f"{content.targets[scramble].name} is a Scramble, and must be flown.", "Days")
    if task.target is not None and not can_fly(content, state, task.target):
        return Refusal(f"No pilot is fit and willing to fly against {content.targets[task.target].name}.", "Days")
    if task.duty is not Duty.RECONNOITRE:
        return None
    if state.reconnoitred or state.scramble or not (state.target_deck or state.target_discards):
        return Refusal("No more Targets can be drawn today.", "Days")
    return so_refusal(content.costs.more_targets, state.log.so)


def take_task(play: CampaignPlay, orders: Orders) -> Phase:
    """Make the day's purchases, and then brief a mission, draw more Targets or stand down."""
    content, state = play.content, play.state
    for order in of_kind(orders, Rebuild):
        if order.bought:
            state.pilot(order.drone).fate = Fate.SERVING
            change_so(play, -content.costs.drone, f"a new airframe for {state.pilot(order.drone).name}")
    if any(order.granted for order in of_kind(orders, ShoreLeave)):
        change_so(play, -content.costs.shore_leave, "shore leave")
        for pilot in state.serving:
            _rest(play, pilot, StressCause.SHORE_LEAVE)
    (task,) = of_kind(orders, Task)
    if task.target is not None:
        return brief(play, task.target)
    if task.duty is Duty.RECONNOITRE:
        state.reconnoitred = True
        change_so(play, -content.costs.more_targets, "more Targets")
        return _draw_targets(play, content.costs.targets_bought, bought=True)
    if state.flown_today:
        return _end_day(play)
    for track in Track:
        move_track(play, track, -1)
    return close_entry(play, LogEntry(state.log.day))


def _rest(play: CampaignPlay, pilot: Pilot, cause: StressCause) -> None:
    change_stress(play, pilot, -(pilot.rating.cool + play.content.combat.rest), cause)


def after_mission(play: CampaignPlay, orders: Orders) -> Phase:
    """Offer a Secondary Target if one can be flown, or else end the day."""
    content, state = play.content, play.state
    if len(state.flown_today) == 1 and any(can_fly(content, state, key) for key in on_offer(content, state)):
        return Phase.TASKING
    return _end_day(play)


def _end_day(play: CampaignPlay) -> Phase:
    """Those who did not fly rest, and the Targets that do not stay in play are discarded."""
    content, state, log = play.content, play.state, play.state.log
    play.breaks += 1
    for pilot in state.serving:
        if not pilot.flew_today:
            _rest(play, pilot, StressCause.REST)
            idle_stress = phobias.rule_number(content, pilot, Phobia.PARALIPOPHOBIA)
            change_stress(play, pilot, idle_stress, Phobia.PARALIPOPHOBIA)
    for pilot in state.pilots:
        pilot.flew_today = False
    state.target_discards = sorted(state.target_discards + state.offered)
    state.offered, state.flown_today = [], []
    state.scramble, state.reconnoitred = None, False
    log.overrun = world_is_overrun(content, state.in_play)
    if log.day < log.days and not log.overrun:
        return Phase.DAWN
    return _end_campaign(play)


def _end_campaign(play: CampaignPlay) -> Phase:
    """The Victory Points give the grade. A world that is overrun gets the worst."""
    log = play.state.log
    thresholds = [rung.points for rung in log.ladder]
    earned = play.content.scoring.grades[0 if log.overrun else grade(thresholds, log.points)]
    log.grade, log.won = earned.name, earned.win
    if play.watched:
        play.events.append(events.CampaignEnded(board_of(play.state)))
    return Phase.OVER
