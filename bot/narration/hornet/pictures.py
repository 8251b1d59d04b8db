"""The pictures that go with posts. Each is drawn later, from its own copy of the state."""

from functools import partial

from bot.narration.narrator import Picture
from images import hornet as images
from rules.core.decisions import Topic
from rules.core.game import clone
from rules.hornet.model import events as ev
from rules.hornet.model.log import CampaignLog
from rules.hornet.model.scene import Scene
from rules.hornet.model.squadron import Squadron


def overview(scene: Scene) -> Picture:
    return Picture("overview.png", images.overview_alt(scene), partial(images.overview, scene))


def loadouts(scene: Scene) -> Picture:
    return Picture("loadouts.png", images.loadouts_alt(scene), partial(images.loadouts, scene), Topic.ARM)


def battle(scene: Scene) -> tuple[Picture, ...]:
    """The Tactical Overview, and the loadouts once there is a flight."""
    return (overview(scene), loadouts(scene)) if scene.mission.hornets else (overview(scene),)


def squadron_board(squadron: Squadron, log: CampaignLog) -> Picture:
    frozen = clone((squadron, log))
    return Picture("squadron.png", images.squadron_board_alt(*frozen), partial(images.squadron_board, *frozen))


def briefing_card(scene: Scene) -> Picture:
    return Picture("briefing.png", images.briefing_card_alt(scene), partial(images.briefing_card, scene))


def debrief_card(log: CampaignLog) -> Picture:
    return Picture("debrief.png", images.debrief_card_alt(log), partial(images.debrief_card, log))


def closing_picture(ended: ev.CampaignEnded) -> Picture:
    record = (ended.log, ended.squadron, ended.earlier)
    return Picture("campaign.png", images.closing_picture_alt(*record), partial(images.closing_picture, *record))


def replay(scenes: list[Scene]) -> Picture:
    return Picture("replay.gif", images.replay_alt(scenes), partial(images.replay, scenes))
