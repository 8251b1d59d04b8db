"""Exports of real campaigns, and ways to spoil them."""

import json
import zlib
from datetime import UTC, datetime
from functools import cache
from itertools import islice

from bot.campaigns.campaign import FORMAT, Campaign
from bot.campaigns.crew import Player
from bot.campaigns.journal import written
from bot.games import built_in_definitions
from bot.services.transfer.document import export_file
from bot.services.transfer.importing import Destination, import_file
from bot.storage.archive import CampaignRows
from bot.storage.campaigns import StoredCampaign, StoredContent
from rules.core.codec import adapter
from rules.core.dice import SeededDice
from rules.core.ruleset import ScenarioKind
from tests.bot.limits import MAX_UPLOAD
from tests.loopback.stored_campaigns import positions

DEFINITIONS = built_in_definitions()
IMPORTER = 555
HOSTILE = "@everyone <@1> **[x](https://x.example)** `"


def export_of(position, room=MAX_UPLOAD):
    campaign, serialized = position.campaign, position.saved_game.serialized
    record = adapter(Campaign).dump_json(campaign).decode()
    stored = StoredCampaign(1, 1, campaign.status, 1, serialized.digest, FORMAT, record, position.saved_game.stored())
    content = StoredContent(serialized.ruleset.id, serialized.format, serialized.body)
    return export_file(CampaignRows(stored, content, [written(entry) for entry in position.journal]), room)


def shortest_campaign(game):
    campaigns = [each for each in DEFINITIONS[game].scenarios if each.kind is ScenarioKind.CAMPAIGN]
    return min(campaigns, key=lambda each: (each.missions == 1, each.missions))


@cache
def exported(game="hornet", votes=9):
    """The game's shortest campaign, after so many votes, or at its last if it has fewer."""
    played = islice(positions(DEFINITIONS[game], shortest_campaign(game).id), votes + 1)
    *_, position = (each for each in played if each.campaign.vote)
    return export_of(position)


def imported(file, definitions=DEFINITIONS):
    """The transaction that would store a file, given as bytes or as a document, with its whole journal as entries."""
    data = file if isinstance(file, bytes) else json.dumps(file).encode()
    arrival = import_file(data, definitions, Destination(2, 2, 2, Player(IMPORTER)), SeededDice(0), datetime.now(UTC))
    arrival.transaction.entries.extend(map(json.loads, zlib.decompress(arrival.past.entries).splitlines()))
    return arrival.transaction


def places(value):
    """Every (container, key) inside a JSON value."""
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from places(value[key])


def spoil(document, chance):
    """Changes one value, most often in the saved game. Returns a description."""
    part = chance.choice(["saves"] * 6 + ["campaign", "campaign", "journal", "content"])
    within = document[part][-1]["snapshot"] if part == "saves" and chance.random() < 0.8 else document[part]
    container, key = chance.choice(list(places(within)))
    match old := container[key]:
        case bool():
            new = not old
        case int():
            new = chance.choice([-1, 0, old + 1, old + 7, 1000, 99_999, -99_999, 10**30])
        case str():
            others = [each[name] for each, name in places(within) if name == key and isinstance(each[name], str)]
            new = chance.choice(["", HOSTILE, "W" * 1500, chance.choice(others), chance.choice(others)])
        case list():
            new = chance.choice([[], old[1:], old[::-1], old * 2, old[:1] * 1500 if len(str(old[:1])) < 999 else []])
        case _:
            new = chance.choice([None, {}, 3, "x"])
    container[key] = new
    return f"{part}: {key} = {str(new)[:60]!r}, from {str(old)[:60]!r}"
