"""At start-up, stored campaigns in an older format take the same way as an old export."""

import asyncio
import logging
from collections.abc import Mapping
from pathlib import Path

from bot.store.archive import Archive
from bot.store.backups import back_up_before
from bot.table.box import Box, SealedBox
from bot.table.campaign import FORMAT, Campaign
from bot.table.journal import written
from bot.table.match import Match
from bot.transfer.document import document_of, events_in, upgrade
from rules.core.codec import adapter

log = logging.getLogger(__name__)


async def upgrade_campaigns(archive: Archive, boxes: Mapping[str, Box], database: Path) -> None:
    """One that cannot be upgraded is left as it was, and can still be exported and ended."""
    formats = {game: box.ruleset.format for game, box in boxes.items()}
    outdated = await archive.outdated(formats)
    if outdated:
        change = "-".join(map(str, ("format", FORMAT, *formats.values())))
        backup = await asyncio.to_thread(back_up_before, database, change)
        log.info("Upgrading %s stored campaigns. A copy of the database is in %s.", len(outdated), backup)
    for campaign in outdated:
        try:
            await upgrade_campaign(archive, boxes, campaign)
        except Exception:
            log.exception("Campaign %x could not be upgraded", campaign)


async def upgrade_campaign(archive: Archive, boxes: Mapping[str, Box], campaign: int) -> None:
    document = document_of(await archive.dossier(campaign))
    box = upgrade(document, boxes)
    sealed = SealedBox.of(box.ruleset, box.narrator, written(document["content"]))
    record, saves = written({**document["campaign"], "content": sealed.digest}), written(document["saves"])
    adapter(Campaign).validate_json(record)
    Match(sealed, saves).load_every_save()
    for event in events_in(document):
        box.ruleset.events.load(event)
    await archive.rewrite(campaign, sealed, record, saves, [written(entry) for entry in document["journal"]])
