"""The pictures that go with posts. Each is drawn later, from records that do not change."""

from functools import partial

from bot.narration.narrator import Picture
from images import hornet as images
from rules.core.decisions import Topic
from rules.hornet.model import events as ev
from rules.hornet.model.campaign_views import LogView, SquadronView
from rules.hornet.model.scene import Briefing, Scene


def overview(scene: Scene) -> Picture:
    return Picture("overview.png", images.overview_alt(scene), partial(images.overview, scene))


def loadouts(scene: Scene) -> Picture:
    return Picture("loadouts.png", images.loadouts_alt(scene), partial(images.loadouts, scene), Topic.ARM)


def battle(scene: Scene) -> tuple[Picture, ...]:
    """The Tactical Overview, and the loadouts once there is a flight."""
    return (overview(scene), loadouts(scene)) if scene.hornets else (overview(scene),)


def squadron_board(squadron: SquadronView, log: LogView) -> Picture:
    return Picture(
        "squadron.png", images.squadron_board_alt(squadron, log), partial(images.squadron_board, squadron, log)
    )


def briefing_card(scene: Scene, briefing: Briefing) -> Picture:
    alt = images.briefing_card_alt(scene, briefing)
    return Picture("briefing.png", alt, partial(images.briefing_card, scene, briefing))


def debrief_card(log: LogView) -> Picture:
    return Picture("debrief.png", images.debrief_card_alt(log), partial(images.debrief_card, log))


def closing_picture(ended: ev.CampaignEnded) -> Picture:
    record = (ended.log, ended.squadron, ended.earlier)
    return Picture("campaign.png", images.closing_picture_alt(*record), partial(images.closing_picture, *record))


def replay(scenes: list[Scene]) -> Picture:
    return Picture("replay.gif", images.replay_alt(scenes), partial(images.replay, scenes))
