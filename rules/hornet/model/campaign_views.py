"""The records of the Mission Log and the squadron that events carry. They are stored as those of `scene` are."""

from typing import NamedTuple

from rules.core.events import Who
from rules.core.scores import Award, Rung
from rules.hornet.model.cards import Emblem
from rules.hornet.model.log import CAMPAIGN_POINT, CampaignLog, LogEntry
from rules.hornet.model.squadron import Career, Squadron
from rules.hornet.model.vocabulary import Fate, MissionType, Style


class EntryView(NamedTuple):
    """A line of the Mission Log. `LogEntry` explains the fields."""

    number: int
    target: str
    type: MissionType
    emblem: Emblem
    flight: tuple[str, ...]
    hits: int
    hits_needed: int
    kills: int
    hornets_lost: int
    aviators_lost: int
    awards: tuple[Award, ...]
    mission_points: int
    grade: int
    success: str
    campaign_points: int


class LogView(NamedTuple):
    """The Mission Log. `CampaignLog` explains the fields."""

    campaign: str
    name: str
    carrier: str
    missions: int
    ladder: tuple[Rung, ...]
    entries: tuple[EntryView, ...]
    outcome: str | None
    won: bool
    relieved: str | None
    awards: tuple[Award, ...]
    unit: str
    points: int

    @property
    def adds_up_missions(self) -> bool:
        """Whether `points` comes from the missions' Campaign Points. A theatre may keep a score of its own."""
        return self.unit == CAMPAIGN_POINT


class CareerView(NamedTuple):
    """An aviator's record, and the side of his card that is up, with his skill markers added."""

    id: str
    call_sign: str
    style: Style
    air: int
    ground: int
    cool: int
    air_marker: int
    ground_marker: int
    shaken: bool
    grounded: int
    in_a_row: int
    lost: Fate | None
    missions: int
    kills: int
    target_hits: int

    @property
    def who(self) -> Who:
        return Who(self.id, self.call_sign)

    @property
    def fit(self) -> bool:
        return self.lost is None and not self.grounded


class JetView(NamedTuple):
    """A Hornet on the Flight Deck."""

    number: int
    out_for: int
    lost: bool
    in_a_row: int

    @property
    def ready(self) -> bool:
        return not self.lost and not self.out_for


class SquadronView(NamedTuple):
    name: str
    aviators: tuple[CareerView, ...]
    """Everyone who has served, the lost included."""
    jets: tuple[JetView, ...]

    @property
    def serving(self) -> list[CareerView]:
        return [career for career in self.aviators if career.lost is None]


def log_view(log: CampaignLog) -> LogView:
    return LogView(
        campaign=log.campaign,
        name=log.name,
        carrier=log.carrier,
        missions=log.missions,
        ladder=tuple(log.ladder),
        entries=tuple(map(_entry, log.entries)),
        outcome=log.outcome,
        won=log.won,
        relieved=log.relieved,
        awards=tuple(log.awards),
        unit=log.unit,
        points=log.points,
    )


def _entry(entry: LogEntry) -> EntryView:
    return EntryView(
        number=entry.number,
        target=entry.target,
        type=entry.type,
        emblem=entry.emblem,
        flight=tuple(entry.flight),
        hits=entry.hits,
        hits_needed=entry.hits_needed,
        kills=entry.kills,
        hornets_lost=entry.hornets_lost,
        aviators_lost=entry.aviators_lost,
        awards=tuple(entry.awards),
        mission_points=entry.mission_points,
        grade=entry.grade,
        success=entry.success,
        campaign_points=entry.campaign_points,
    )


def squadron_view(squadron: Squadron) -> SquadronView:
    jets = tuple(JetView(jet.number, jet.out_for, jet.lost, jet.in_a_row) for jet in squadron.jets)
    return SquadronView(squadron.name, tuple(map(_career, squadron.aviators)), jets)


def _career(career: Career) -> CareerView:
    aviator = career.as_aviator()
    return CareerView(
        id=career.id,
        call_sign=career.call_sign,
        style=aviator.style,
        air=aviator.air,
        ground=aviator.ground,
        cool=aviator.cool,
        air_marker=career.air_marker,
        ground_marker=career.ground_marker,
        shaken=career.shaken,
        grounded=career.grounded,
        in_a_row=career.in_a_row,
        lost=career.lost,
        missions=career.missions,
        kills=career.kills,
        target_hits=career.target_hits,
    )
