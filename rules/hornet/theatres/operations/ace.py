"""The enemy's ace between missions: where he will be met, and what he remembers."""

from math import ceil

from rules.hornet.campaign.suppliers import CampaignPlay
from rules.hornet.model.vocabulary import Condition, Density
from rules.hornet.theatres.operations import events
from rules.hornet.theatres.operations.cards import Task
from rules.hornet.theatres.operations.situation import Situation


def post_ace(play: CampaignPlay, situation: Situation) -> None:
    """He covers half of the objectives that have any MiGs, at random, and all of them on the last mission."""
    ace = situation.board.ace
    # A finale that comes early cuts his repairs short.
    ace.covers, ace.in_repair = [], ace.in_repair and situation.later > 0
    if situation.card.ace and not ace.down and not ace.in_repair:
        defended = [key for key in situation.on_offer if _has_room_for_him(situation.task(key))]
        ace.covers = play.dice.sample("ace", defended, ceil(len(defended) / 2)) if situation.later else defended


def _has_room_for_him(task: Task) -> bool:
    """A set piece has its own cast."""
    return not task.set_piece and (task.migs is not Density.NONE or task.enemies is not None)


def remember_fight(play: CampaignPlay, situation: Situation) -> None:
    """Shot down, he is gone. Damaged, he misses a mission, but never the finale."""
    card, ace, squadron = situation.card.ace, situation.board.ace, play.state.squadron
    ace.in_repair, ace.covers = False, []
    mig = next((mig for mig in play.state.current.battle.migs if card and mig.name == card.call_sign), None)
    if card is None or mig is None or mig.ace is None:
        return
    new_victims = [squadron.career(victim).who for victim in mig.ace.victims if victim not in ace.victims]
    ace.met, ace.victims = True, list(mig.ace.victims)
    if mig.condition is Condition.DESTROYED:
        by = None if mig.downed_by_tomcat or not mig.ace.downed_by else squadron.career(mig.ace.downed_by).who
        ace.down, ace.downed_by = True, by.id if by else None
        situation.award(f"{card.call_sign} shot down", card.gain)
        play.events.append(events.AceShotDown(card.name, by, card.gain))
    else:
        ace.in_repair = mig.damaged and situation.later > 0
        play.events.append(events.AceEscaped(card.name, ace.in_repair, new_victims))
