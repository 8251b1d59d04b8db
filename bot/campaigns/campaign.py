"""The stored record of a campaign: its channel, crew, settings and open vote. The game itself is saved apart."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from typing import Annotated, ClassVar

from pydantic import ConfigDict, Field

from bot.campaigns.crew import Crew
from bot.campaigns.settings import Advising, CampaignSettings, DeciderKind
from bot.campaigns.side import Side
from bot.campaigns.vote import StoredOrders, Vote
from rules.core.deeds import Veteran
from rules.core.ruleset import SOLE_SEAT, Scenario, ScenarioKind

FORMAT = 1
"""Of this record, of the saves and of exports."""


class Status(StrEnum):
    LOBBY = "lobby"
    ACTIVE = "active"
    PAUSED = "paused"
    FINISHED = "finished"


@dataclass(frozen=True, slots=True)
class Import:
    """One time that a campaign was taken in from a file."""

    by: str
    """The importer's display name."""
    at: datetime
    saved: datetime | None
    """When the file's open vote last changed. None if it had none."""
    missions_flown: int
    decision: int
    votes_undone: int = 0
    """How much further the same campaign had been played in this server."""
    user: int | None = None
    """The importer, so that their name can be erased."""


@dataclass(frozen=True, slots=True)
class Deployment:
    """What a campaign takes over from the one that it follows."""

    after: str
    """That one's name."""
    suggestions: tuple[Scenario, ...]
    veterans: list[Veteran]
    """On offer. Like the suggestions, they are dropped at the launch."""
    with_veterans: bool
    from_import: bool = False
    """The veterans served in an imported campaign, so their cards may be anyone's writing."""


@dataclass(slots=True)
class Campaign:
    """One seat of a campaign, which in a solitaire game is all of it. An alias is a field's stored name."""

    __pydantic_config__: ClassVar = ConfigDict(serialize_by_alias=True)

    id: int
    channel: int
    guild: int | None
    scenario: Annotated[Scenario, Field(alias="offering")]
    content: str
    """The hash of the cards and tables that it began with."""
    squadron: str
    """The name asked for at the start, or empty for the game's own."""
    settings: Annotated[CampaignSettings, Field(alias="terms")]
    crew: Crew
    opened: datetime
    rules: tuple[str, ...] = ()
    """The optional rules in play."""
    pack: str = ""
    """The name of the file that was attached to its start."""
    offers_training: bool = False
    recommends: Scenario | None = None
    """What a channel's first lobby suggests in place of its own campaign."""
    offers_thread: bool = False
    status: Status = Status.LOBBY
    decision: int = 0
    """Numbers the open vote. The lobby is 0."""
    vote: Vote | None = None
    journal_length: int = 0
    parked: str = ""
    """Why the bot cannot post in the channel, while it cannot."""
    in_private_thread: bool = False
    unconfirmed_settings: CampaignSettings | None = None
    """Settings that would take people off the crew, while the commander is asked to confirm them."""
    imports: list[Import] = field(default_factory=list)
    origin: int | None = None
    """For an import, the id of the campaign that was first started."""
    seat: str = SOLE_SEAT
    """The side that this channel plays."""
    all_seats: tuple[int, ...] = ()
    """Once a second channel has played, the id of each one's record. The first holds the game and the journal."""
    held_orders: StoredOrders | None = None
    """The orders that won this seat's vote, while another seat's is still open."""
    side: Side | None = None
    """In a game of two sides, whether the other is a channel's or the computer's."""
    named: dict[str, int] = field(default_factory=dict)
    """Every call sign and squadron name that has been typed, and by whom, so that they can be erased."""
    deployment: Deployment | None = None

    @property
    def veterans(self) -> list[Veteran]:
        """Those who are to begin the campaign, in place of its own aviators."""
        return self.deployment.veterans if self.deployment and self.deployment.with_veterans else []

    @property
    def owes_to_an_import(self) -> bool:
        """Whether it came from a file, or its veterans did."""
        deployment = self.deployment
        return bool(self.imports or (deployment and deployment.with_veterans and deployment.from_import))

    @property
    def has_sides(self) -> bool:
        return self.side is not None

    @property
    def known_length(self) -> int:
        """How much of the journal this seat has been told of."""
        return self.side.seen_to if self.side and self.side.last_seen else self.journal_length

    @property
    def game_id(self) -> int:
        """The id under which the saved game and the journal are stored."""
        return self.all_seats[0] if self.all_seats else self.id

    @property
    def is_training(self) -> bool:
        return self.scenario.kind is ScenarioKind.TRAINING

    @property
    def has_pilots(self) -> bool:
        """Whether players fly their own jets."""
        return self.settings.decider is DeciderKind.PILOTS

    @property
    def shows_favourite(self) -> bool:
        """Otherwise the letters are shuffled, and the staff's favourite is told when the vote has closed."""
        return self.is_training or self.settings.advice is Advising.ODDS

    @property
    def running_vote(self) -> Vote | None:
        """The vote, if its clock is running."""
        return self.vote if self.status is Status.ACTIVE and not self.parked else None

    @property
    def parked_notice(self) -> str:
        return self.parked and f"{self.parked} When that is mended, `/vote status` resumes the campaign."
