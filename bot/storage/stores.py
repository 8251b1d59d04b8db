"""The stores, which share one database."""

from bot.storage.archive import ArchiveStore
from bot.storage.campaigns import CampaignStore
from bot.storage.database import Database
from bot.storage.deadlines import DeadlineStore
from bot.storage.outbox import OutboxStore
from bot.storage.privacy import PrivacyStore
from bot.storage.records import RecordStore
from bot.storage.shards import Shards


class Stores:
    def __init__(self, database: Database, shards: Shards) -> None:
        self.campaigns = CampaignStore(database, shards)
        self.archive = ArchiveStore(database, shards)
        self.outbox = OutboxStore(database, shards)
        self.deadlines = DeadlineStore(database, shards)
        self.records = RecordStore(database, shards)
        self.privacy = PrivacyStore(database, shards, self.campaigns)
