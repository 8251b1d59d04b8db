"""Every card, counter and table: those of the base game, the theatres and the optional rules."""

from rules.hornet.model.content import BaseContent, CampaignCards
from rules.hornet.options.air_defence.tables import AirDefenceContent
from rules.hornet.options.friction.tables import FrictionContent
from rules.hornet.theatres.atlantic.cards import AtlanticContent
from rules.hornet.theatres.operations.cards import OperationsContent
from rules.hornet.theatres.storm.cards import StormContent


# Fields are stored, and a pack's mistakes reported, in the order of these bases from last to first.
class Content(
    FrictionContent, AirDefenceContent, BaseContent, AtlanticContent, StormContent, OperationsContent, CampaignCards
):
    """What a campaign is played with, and what a pack changes."""
