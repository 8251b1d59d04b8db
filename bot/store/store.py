"""Everything that is stored, in one place for the bot to hold."""

from bot.store.archive import Archive
from bot.store.campaigns import Campaigns
from bot.store.database import Database
from bot.store.outbox import Outbox
from bot.store.shards import Shards
from bot.store.watch import Watch


class Store:
    def __init__(self, database: Database, shards: Shards) -> None:
        self.campaigns = Campaigns(database, shards)
        self.archive = Archive(database, shards)
        self.outbox = Outbox(database, shards)
        self.watch = Watch(database, shards)
