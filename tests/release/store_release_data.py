"""Writes what users store, as this release stores it, for every later release to open.

Run `python -m tests.release.store_release_data VERSION` at each release that changes a format.
Never rewrite an older one.
"""

import asyncio
import gzip
import json
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import simcord

from bot.games import built_in_definitions
from bot.storage.database import open_database
from hornet_leader import Game
from rules.core.packs import as_one_file
from tests.bot.discord_ui.editor.editor_driver import EditorDriver
from tests.bot.harness import SETTLE_SECONDS, BlankRenderer, Room, seeded_dice
from tests.bot.records.playing import finale, play_on, vote_once

SAVED = Path(__file__).with_name("saved")
PACK = Path(__file__).with_name("pack.toml")
OPERATION = Path(__file__).with_name("operation.toml")
SAVED_BY_THE_API = ("iran", "operation-saltgrass", "cthulhu-hawaii-short", "atlantic-command-qr44")
GUILD = 900_000_000_000_000_000
PLAYERS = {"ann": GUILD + 1, "bob": GUILD + 2, "cat": GUILD + 3}
FIRST_CHANNEL = GUILD + 100
OTHER_SIDE = GUILD + 99

PROGRESS = ("squadron", "missions_flown", "points", "aircraft_lost", "outcome")

IN_MID_MISSION = {
    "hornet": {"campaign": "iran", "squadron": "Żółwie *1*"},
    "full-pace": {"campaign": "libya", "pace": "full"},
    "optional-rules": {"campaign": "libya", "rules": "air-defence, friction"},
    "desert-storm": {"campaign": "desert-storm"},
    "tour": {"campaign": "first-cruise"},
    "north-atlantic": {"campaign": "north-atlantic-86-iceland"},
    "cthulhu": {"campaign": "cthulhu-hawaii-short"},
    "with-a-pack": {"campaign": "strait", "pack": (PACK.name, PACK.read_bytes())},
    "operation": {"campaign": "operation-saltgrass"},
    "with-an-operation": {"pack": (OPERATION.name, OPERATION.read_bytes())},
}


def _with_id(room, number, make, name):
    with patch.object(room.env.backend, "snowflake", return_value=number):
        return make(name)


def enter_the_server(room):
    """Its ids, and its players', are the same in every run."""
    room.guild = room.env.create_guild(id=GUILD)
    users = [_with_id(room, user, room.env.create_user, name) for name, user in PLAYERS.items()]
    room.players = room.ann, room.bob, room.cat = [room.guild.add_member(user) for user in users]


def enter_channel(room, channel):
    room.channel = _with_id(room, channel, room.guild.create_text_channel, "ready-room")


async def facts(room):
    """What a player could have written down, and would expect to find again."""
    export = await room.export()
    known = {key: export[key] for key in ("status", "decision", "ballots")} | {"journal": len(export["journal"])}
    snapshot = await room.snapshot()
    known["crew"] = [member.user for member in snapshot.campaign.crew.members]
    if snapshot.saved_game.saves:
        game = snapshot.saved_game.game
        known["roster"] = [who.name for who in game.ruleset.roster(game.state)]
        known |= {key: getattr(game.progress, key) for key in PROGRESS}
    return known


async def _fly_into_a_later_mission(room):
    """Stops at the first vote of its battle."""
    while True:
        game = (await room.snapshot()).saved_game.game
        is_battle = any(entry.topic in ("move", "engage", "attack") for entry in game.questions().entries)
        if is_battle and game.progress.missions_flown:
            return
        if game.progress.missions_flown and "Stop at next" in room.panel.labels:
            await room.press(room.ann, "Stop at next")
        await room.vote("A", *room.players)


async def _leave_work_half_done(room):
    """Ann has voted, Bob has proposed something of his own, and Cat has a draft."""
    game = (await room.snapshot()).saved_game.game
    offered = [proposal.orders for proposal in game.proposals()]
    order, subject = next(
        (option.order, entry.subject.name)
        for entry in game.questions(offered[0]).entries
        for option in entry.options
        if game.canonical([*offered[0], option.order]) not in offered
    )
    await room.vote("A", room.ann)
    for player in (room.cat, room.bob):
        driver = await EditorDriver(room, player).open()
        await driver.give(order, subject)
    await driver.press("Submit")


async def _deploy_again(room):
    """A finished campaign with an award, buried under the lobby of its next deployment."""
    await room.launch(room.bob, campaign="central-america", squadron="Old Hands")
    await room.command(room.bob, "crew adopt", aviator=(await facts(room))["roster"][0], name="Keepsake")
    await play_on(room, room.ann, room.bob)
    menu = await room.press(room.ann, "Give an award", finale(room))
    await room.pick(room.ann, menu.ids("awardto")[0], [str(room.bob.id)], menu)
    await room.press(room.ann, "Best Wingman", room.see(menu))
    await room.press(room.ann, "Next deployment", finale(room))


async def _begin_a_war(room):
    """Bob's side has sealed its orders, and waits for Ann's. He has agreed to an export."""
    home = room.channel
    enter_channel(room, OTHER_SIDE)
    away, room.channel = room.channel, home
    await room.command(room.ann, "campaign start", campaign="atlantic-command-qr44", opponent=away)
    room.channel = away
    await room.press(room.bob, "Accept", room.posts[-1])
    await room.press(room.bob, "Launch")
    await room.vote("A", room.bob)
    await room.command(room.bob, "campaign export")
    room.channel = home


async def _campaigns(room):
    """Yields each campaign's name when it has been played to its place."""
    for name, options in IN_MID_MISSION.items():
        await room.launch(room.bob, room.cat, **options)
        await _fly_into_a_later_mission(room)
        await room.command(room.bob, "crew adopt", aviator=(await facts(room))["roster"][0], name="Keepsake")
        await _leave_work_half_done(room)
        yield name
    await room.command(room.ann, "campaign start", campaign="cuba")
    await room.press(room.bob, "Join")
    yield "lobby"
    await room.launch(room.bob, room.cat, campaign="cuba")
    await room.command(room.ann, "campaign settings", deadline="2h", advice="odds")
    await room.command(room.ann, "campaign pause")
    yield "paused"
    await room.launch(campaign="training")
    await play_on(room)
    yield "finished"
    await room.launch(room.bob, room.cat, campaign="libya", decider="pilots")
    while not (await room.snapshot()).campaign.vote.pilots:
        await vote_once(room, *room.players)
    yield "pilots"
    await _deploy_again(room)
    yield "deployment"
    await room.launch(room.bob, campaign="atlantic-command-iceland", side="soviet")
    await room.vote("A", room.ann, room.bob)
    yield "naval"
    await _begin_a_war(room)
    yield "two-sides"
    await room.launch(campaign="cuba")
    room.env.inject_error("POST", "/channels/*/messages", status=403, code=50013, times=None)
    await room.vote("A", room.ann)
    assert await room.database.rows("SELECT * FROM outbox")
    yield "owed-posts"


def _squeeze(path, data):
    path.with_name(f"{path.name}.gz").write_bytes(gzip.compress(data, mtime=0))


async def _play(path, folder):
    """Leaves the campaigns in the database, and their exports in the folder. Returns the notes on them."""
    notes = {}
    async with open_database(path) as database:
        room = Room(database, built_in_definitions(), BlankRenderer(), seeded_dice(1), {})
        async with simcord.run(room.bot, settle_timeout=SETTLE_SECONDS, check_errors=False) as env:
            room.furnish(env)
            enter_the_server(room)
            enter_channel(room, FIRST_CHANNEL)
            async for name in _campaigns(room):
                buttons = list(room.panel.controls) if room.panel else []
                notes[name] = {"channel": room.channel.id, "buttons": buttons, "facts": await facts(room)}
                _squeeze(folder / f"{name}.json", await room.export_file())
                enter_channel(room, room.channel.id + 1)
    return notes


def write(folder):
    folder.mkdir(parents=True)
    shutil.copy(PACK, folder)
    shutil.copy(OPERATION, folder)
    for campaign in SAVED_BY_THE_API:
        game = Game(campaign, seed=1)
        for _ in range(2):
            game.play(game.proposals()[0])
        _squeeze(folder / f"api-{campaign}.json", game.save().encode())
    for exported in map(as_one_file, built_in_definitions()):
        _squeeze(folder / exported.name, exported.data)
    with TemporaryDirectory() as scratch:
        database = Path(scratch, "hornet-leader.db")
        notes = asyncio.run(_play(database, folder))
        _squeeze(folder / "database.db", database.read_bytes())
    (folder / "notes.json").write_text(json.dumps(notes, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    write(SAVED / sys.argv[1])
