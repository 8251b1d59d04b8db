"""The three campaign tracks: Recon, Intel and Infra."""

from rules.core.content import look_up
from rules.cthulhu.model import events
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.log import CampaignLog
from rules.cthulhu.model.scene import LogView
from rules.cthulhu.model.state import CampaignPlay
from rules.cthulhu.model.tables import Intel
from rules.cthulhu.model.vocabulary import Track


def last_space(content: Content, track: Track) -> int:
    return len(getattr(content.tracks, track)) - 1


def move_track(play: CampaignPlay, track: Track, spaces: int) -> None:
    tracks = play.state.log.tracks
    space = min(max(tracks[track] + spaces, 0), last_space(play.content, track))
    if space != tracks[track]:
        play.events.append(events.TrackMoved(track, space - tracks[track]))
        tracks[track] = space


def recon_draws(content: Content, log: CampaignLog | LogView) -> int:
    """The number of Targets drawn each day."""
    return look_up(content.tracks.recon, log.tracks[Track.RECON] + 1)


def intel_adjustment(content: Content, log: CampaignLog | LogView) -> Intel:
    """The change to the Center's draws."""
    return look_up(content.tracks.intel, log.tracks[Track.INTEL] + 1)


def infra_adjustment(content: Content, log: CampaignLog | LogView) -> int:
    """The change to the hits that a Target takes."""
    return look_up(content.tracks.infra, log.tracks[Track.INFRA] + 1)
