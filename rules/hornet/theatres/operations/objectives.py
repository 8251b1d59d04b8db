"""How objectives open, are struck, and run out of time."""

from rules.hornet.campaign.suppliers import CampaignPlay
from rules.hornet.theatres.operations import events
from rules.hornet.theatres.operations.situation import Situation


def open_objectives(play: CampaignPlay, situation: Situation) -> None:
    """The finale opens for the last mission, which comes at once if nothing else is left to fly."""
    card, board, log = situation.card, situation.board, play.state.log
    ready = [key for key in card.objectives if board.is_locked(key) and _is_unlocked(situation, key)]
    ordinary = [key for key in ready if not card.objectives[key].finale] if situation.later else []
    if not ordinary and not board.open:
        log.missions = situation.number
    for key in ordinary if situation.later else [key for key in ready if card.objectives[key].finale]:
        objective = card.objectives[key]
        board.open[key] = log.missions if objective.finale else last_mission_for(situation, key)
        if log.entries:
            play.events.append(events.ObjectiveOpened(objective.name, objective.finale))


def last_mission_for(situation: Situation, key: str) -> int:
    """For an objective that opens now, and is no finale."""
    lasts = situation.card.objectives[key].lasts
    return situation.number + min(lasts or situation.later, situation.later) - 1


def _is_unlocked(situation: Situation, key: str) -> bool:
    objective = situation.card.objectives[key]
    return (objective.finale or situation.number >= objective.from_mission) and not situation.is_barred(key)


def strike_objective(play: CampaignPlay, situation: Situation, key: str) -> None:
    board, objective, mission = situation.board, situation.card.objectives[key], play.state.current
    stoppable = [each for each, clock in situation.card.clocks.items() if clock.stopped_by == key]
    clocks, gain = list(filter(situation.is_running, stoppable)), situation.gain(key)
    if damage := board.strike(key, objective, mission):
        set_back = [clock for clock in clocks if damage.sets_back and board.clocks[clock]]
        board.clocks |= dict.fromkeys(set_back, 0)
        play.events.append(events.ObjectiveDamaged(objective.name, damage.hits_left, _names(situation, set_back)))
    elif key in board.destroyed:
        del board.open[key]
        hero = max(mission.hornets, key=lambda hornet: (hornet.target_hits, hornet.kills, hornet.migs_damaged))
        board.heroes[key] = hero.aviator.id
        situation.award(f"Objective met: {objective.name}", gain)
        turns_left = play.state.log.missions - mission.setup.number
        in_time = [clock for clock in clocks if situation.card.clocks[clock].length - board.clocks[clock] <= turns_left]
        stopped = _names(situation, in_time)
        play.events.append(events.ObjectiveDestroyed(objective.name, gain, objective.reward, stopped))
    elif objective.set_piece:
        # Nobody is surprised twice.
        board.open[key] = mission.setup.number


def _names(situation: Situation, clocks: list[str]) -> list[str]:
    return [situation.card.clocks[clock].name for clock in clocks]


def expire_objectives(play: CampaignPlay, situation: Situation, everything: bool = False) -> None:
    """Each objective whose time has run out is paid for."""
    board = situation.board
    for key, last in list(board.open.items()):
        if everything or last < situation.number:
            name, cost = situation.task(key).name, situation.cost(key)
            del board.open[key]
            board.missed.append(key)
            situation.award(f"Out of time: {name}", -cost)
            play.events.append(events.ObjectiveMissed(name, -cost))
