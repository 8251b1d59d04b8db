"""Playing campaigns to their ends in a Room."""

import sqlite3
from contextlib import asynccontextmanager, closing
from zlib import decompress

from bot.campaigns import voting
from bot.campaigns.crew import Player


@asynccontextmanager
async def editing(room):
    with room.env.time_context():
        async with room.bot.campaigns.edit(room.channel.id) as transaction:
            yield transaction
        await room.bot.outbox_sender.wait_for(room.channel.id, 60)
    await room.env.settle()


async def vote_once(room, *voters):
    """For the staff's favourite, without waiting for anyone else."""
    campaign = (await room.snapshot()).campaign
    async with editing(room) as transaction:
        for voter in voters or [room.ann]:
            own = campaign.vote.options_of(campaign.crew.flying.get(voter.id)) if campaign.vote.pilots else [1]
            if own:
                voting.cast(transaction, Player(voter.id, name=voter.name), campaign.decision, min(own))
    if await room.decision() == campaign.decision:
        await room.command(room.ann, "vote close")


async def play_on(room, *voters, missions=None):
    """To the end, or until that many missions have been flown."""
    while (snapshot := await room.snapshot()).campaign.vote:
        if missions is not None and snapshot.game.progress.missions_flown >= missions:
            return
        await vote_once(room, *voters)


async def propose(room, player, orders, title="", why=""):
    async with editing(room) as transaction:
        author, decision = Player(player.id, name=player.name), transaction.campaign.decision
        number = voting.propose(transaction, author, decision, orders)
        if title:
            voting.make_case(transaction, author, decision, number, title, why)


async def play_toy(room, *others, **options):
    """Returns the campaign's id."""
    await room.launch(*others, campaign="short", **options)
    await play_on(room, room.ann, *others)
    return (await room.snapshot()).campaign.id


def finale(room):
    return [post for post in room.posts if post.ids("again")][-1]


async def summary(room):
    return await room.bot.campaigns.stores.records.summary((await room.snapshot()).campaign.id)


def all_stored(path):
    """Every byte of the database and its WAL file, with the packed journals and saves unpacked as well."""
    files = b"".join(file.read_bytes() for file in path.parent.glob(f"{path.name}*") if file.is_file())
    with closing(sqlite3.connect(path)) as database:
        query = "SELECT entries FROM packed_journals UNION ALL SELECT saves FROM matches WHERE typeof(saves) = 'blob'"
        packed = database.execute(query).fetchall()
    return files + b"".join(decompress(entries) for (entries,) in packed)


def holds_id(stored, number):
    """As text, or as SQLite stores a large integer."""
    return str(number).encode() in stored or number.to_bytes(8) in stored
