"""At start-up, stored campaigns in an older format take the same way as an old export."""

import asyncio
import json
import logging
from collections.abc import Mapping
from pathlib import Path

from bot.campaigns.campaign import FORMAT, Campaign
from bot.campaigns.definition import GameDefinition, SerializedDefinition
from bot.campaigns.journal import written
from bot.campaigns.saved_game import SavedGame
from bot.services.transfer.document import document_of, events_in, upgrade
from bot.storage.archive import ArchiveStore, Upgraded
from bot.storage.backups import back_up_before
from rules.core.codec import adapter

log = logging.getLogger(__name__)


async def upgrade_campaigns(archive: ArchiveStore, definitions: Mapping[str, GameDefinition], database: Path) -> None:
    """One that cannot be upgraded is left as it was, and can still be exported and ended."""
    formats = {game: definition.ruleset.format for game, definition in definitions.items()}
    outdated = await archive.outdated(formats)
    if outdated:
        change = "-".join(map(str, ("format", FORMAT, *formats.values())))
        backup = await asyncio.to_thread(back_up_before, database, change)
        log.info("Upgrading %s stored campaigns. A copy of the database is in %s.", len(outdated), backup)
    for campaign in outdated:
        try:
            await upgrade_campaign(archive, definitions, campaign)
        except Exception:
            log.exception("Campaign %x could not be upgraded", campaign)


async def upgrade_campaign(archive: ArchiveStore, definitions: Mapping[str, GameDefinition], campaign: int) -> None:
    """With every other seat of its game, since they share the saves and the journal."""
    await archive.rewrite([await _upgraded(archive, definitions, seat) for seat in await archive.seats_of(campaign)])


async def _upgraded(archive: ArchiveStore, definitions: Mapping[str, GameDefinition], campaign: int) -> Upgraded:
    document = document_of(await archive.rows_of(campaign))
    drafts = {user: json.loads(draft) for user, draft in (await archive.drafts_of(campaign)).items()}
    definition = upgrade(document, definitions, [draft["orders"] for draft in drafts.values()])
    serialized = SerializedDefinition.of(definition, written(document["content"]))
    record, saves = written({**document["campaign"], "content": serialized.digest}), written(document["saves"])
    adapter(Campaign).validate_json(record)
    SavedGame(serialized, saves).load_every_save()
    for event in events_in(document):
        definition.ruleset.events.load(event)
    journal = [written(entry) for entry in document["journal"]]
    drafted = {user: written(draft) for user, draft in drafts.items()}
    return Upgraded(campaign, serialized, record, saves, journal, drafted)
