"""Captured aviators, and the mission that goes back for them."""

from rules.hornet.campaign.suppliers import CampaignPlay
from rules.hornet.model.vocabulary import Fate
from rules.hornet.theatres.operations import events
from rules.hornet.theatres.operations.board import Captive
from rules.hornet.theatres.operations.cards import RESCUE
from rules.hornet.theatres.operations.situation import Situation


def attempt_rescue(play: CampaignPlay, situation: Situation) -> None:
    """Destroying the guard post frees everyone held. They come back Shaken, and their replacements are called off."""
    board, squadron, task = situation.board, play.state.squadron, situation.task(RESCUE)
    if damage := board.strike(RESCUE, task, play.state.current):
        play.events.append(events.ObjectiveDamaged(task.name, damage.hits_left, []))
    if RESCUE not in board.destroyed:
        return
    board.destroyed.remove(RESCUE)
    careers = [squadron.career(captive.aviator) for captive in board.captives]
    for captive, career in zip(board.captives, careers, strict=True):
        career.lost, career.shaken, career.grounded, career.in_a_row = None, True, 0, 0
        wait = play.content.careers.new_aviator - (play.state.current.setup.number - captive.taken)
        if wait in squadron.replacements:
            squadron.replacements.remove(wait)
        if career.id not in board.freed:
            board.freed.append(career.id)
    board.captives = []
    situation.award(task.name, task.gain)
    play.events.append(events.AviatorsFreed([career.who for career in careers], task.gain))


def hold_captives(play: CampaignPlay, situation: Situation, near: str) -> None:
    """Those captured on this mission can be freed, unless it was the last."""
    mission = play.state.current
    if mission.setup.number == play.state.log.missions:
        return
    for hornet in mission.hornets:
        if hornet.fate is Fate.CAPTURED:
            captive = Captive(hornet.aviator.id, near, mission.setup.number)
            situation.board.captives.append(captive)
            place = situation.card.objectives[near].name
            play.events.append(events.AviatorHeld(hornet.who, place, situation.held_until(captive)))


def expire_captives(play: CampaignPlay, situation: Situation, everything: bool = False) -> None:
    board, cost = situation.board, situation.card.rescue.cost
    for captive in list(board.captives):
        if everything or situation.held_until(captive) < situation.number:
            board.captives.remove(captive)
            who = play.state.squadron.career(captive.aviator).who
            situation.award(f"{who.name} was left behind", -cost)
            play.events.append(events.AviatorTakenAway(who, -cost))
    if not board.captives:
        board.damage.pop(RESCUE, None)
