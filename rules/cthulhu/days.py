"""A campaign from its set-up to its grade: each day's Targets, its end, and the Overlords."""

from rules.core.decisions import Orders, Refusal, of_kind
from rules.core.scores import Rung, grade
from rules.cthulhu import events, ledger, phobias, preflight
from rules.cthulhu.arming import so_refusal
from rules.cthulhu.content import Content
from rules.cthulhu.debrief import close_entry
from rules.cthulhu.log import CampaignLog, LogEntry
from rules.cthulhu.minds import change_stress
from rules.cthulhu.orders import Duty, Rebuild, ShoreLeave, Task
from rules.cthulhu.pilots import Pilot
from rules.cthulhu.scene import Board
from rules.cthulhu.state import Campaign, CampaignPlay, Phase
from rules.cthulhu.terms import Fate, Length, Phobia, Strain, Track, Trait


def set_up(content: Content, key: str, length: Length, squadron: str) -> Campaign:
    card = content.campaigns[key]
    term = card.lengths[length]
    grades = zip(content.scoring.grades[1:], term.grades, strict=True)
    ladder = [Rung(grade.name, points, grade.win) for grade, points in grades]
    log = CampaignLog(f"{card.name} {card.year}", term.days, term.so, ladder)
    targets = sorted({target for band in card.bands for target in band.targets})
    return Campaign(key, length, squadron or content.scoring.squadron_name, log, target_deck=targets)


def open_campaign(play: CampaignPlay, orders: Orders) -> Phase:
    """Campaign Set-Up: all that is Cthulhu's, and as many random ordinary counters and Events as the sheet says."""
    content, state = play.content, play.state
    card = content.campaigns[state.card]
    counters = [key for key, counter in content.counters.items() for _ in range(counter.count)]
    cultists = play.dice.sample("cultist", (key for key in counters if content.counters[key].cultist), card.cultists)
    state.cup = sorted([key for key in counters if not content.counters[key].cultist] + cultists)
    ordinary = (key for key, event in content.events.items() if not event.cthulhu)
    added = play.dice.sample("ordinary event", ordinary, card.ordinary_events)
    state.event_cards = sorted([key for key, event in content.events.items() if event.cthulhu] + added)
    if play.watched:
        play.events.append(events.CampaignBegan(Board.of(state)))
    return Phase.MUSTER


def dawn(play: CampaignPlay, orders: Orders) -> Phase:
    play.state.log.day += 1
    return _draw_targets(play, ledger.recon(play.content, play.state.log), bought=False)


def _draw_targets(play: CampaignPlay, count: int, bought: bool) -> Phase:
    content, state = play.content, play.state
    for _ in range(min(count, len(state.target_deck) + len(state.target_discards))):
        if not state.target_deck:
            state.target_deck, state.target_discards = sorted(state.target_discards), []
        key = play.dice.draw("target", state.target_deck)
        target = content.targets[key]
        (state.in_play if target.stays else state.offered).append(key)
        if target.overlord:
            play.events.append(events.OverlordRose(target.name, len(overlords(content, state.in_play))))
        if Trait.SCRAMBLE in target.traits:
            state.scramble = key
            break
    if play.watched:
        play.events.append(events.TargetsDrawn(Board.of(state), bought))
    play.breaks += 1
    return Phase.TASKING


def overlords(content: Content, in_play: list[str]) -> list[str]:
    return [key for key in in_play if content.targets[key].overlord]


def on_offer(content: Content, state: Campaign) -> list[str]:
    """After the day's first mission, only the Secondary Targets."""
    targets = [*state.in_play, *state.offered]
    if not state.flown_today:
        return targets
    return [key for key in targets if Trait.SECONDARY in content.targets[key].traits and key not in state.flown_today]


def can_fly(content: Content, state: Campaign, key: str) -> bool:
    return bool(preflight.fit_to_fight(content, state, preflight.prospect(content, state, key)))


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
    content, state = play.content, play.state
    for order in of_kind(orders, Rebuild):
        if order.bought:
            state.pilot(order.drone).fate = Fate.SERVING
            ledger.change_so(play, -content.costs.drone, f"a new airframe for {state.pilot(order.drone).name}")
    if any(order.granted for order in of_kind(orders, ShoreLeave)):
        ledger.change_so(play, -content.costs.shore_leave, "shore leave")
        for pilot in state.serving:
            _rest(play, pilot, Strain.SHORE_LEAVE)
    (task,) = of_kind(orders, Task)
    if task.target is not None:
        return preflight.brief(play, task.target)
    if task.duty is Duty.RECONNOITRE:
        state.reconnoitred = True
        ledger.change_so(play, -content.costs.more_targets, "more Targets")
        return _draw_targets(play, content.costs.targets_bought, bought=True)
    if state.flown_today:
        return _end_day(play)
    for track in Track:
        ledger.shift(play, track, -1)
    return close_entry(play, LogEntry(state.log.day))


def _rest(play: CampaignPlay, pilot: Pilot, cause: Strain) -> None:
    change_stress(play, pilot, -(pilot.rating.cool + play.content.combat.rest), cause)


def dusk(play: CampaignPlay, orders: Orders) -> Phase:
    content, state = play.content, play.state
    if len(state.flown_today) == 1 and any(can_fly(content, state, key) for key in on_offer(content, state)):
        return Phase.TASKING
    return _end_day(play)


def _end_day(play: CampaignPlay) -> Phase:
    content, state, log = play.content, play.state, play.state.log
    play.breaks += 1
    for pilot in state.serving:
        if not pilot.flew_today:
            _rest(play, pilot, Strain.REST)
            change_stress(play, pilot, phobias.figure(content, pilot, Phobia.PARALIPOPHOBIA), Phobia.PARALIPOPHOBIA)
    for pilot in state.pilots:
        pilot.flew_today = False
    state.target_discards = sorted(state.target_discards + state.offered)
    state.offered, state.flown_today, state.scramble, state.reconnoitred = [], [], None, False
    log.overrun = len(overlords(content, state.in_play)) >= content.insanity.overlords
    if log.day < log.days and not log.overrun:
        return Phase.DAWN
    earned = content.scoring.grades[0 if log.overrun else grade([rung.points for rung in log.ladder], log.points)]
    log.grade, log.won = earned.name, earned.win
    if play.watched:
        play.events.append(events.CampaignEnded(Board.of(state)))
    return Phase.OVER
