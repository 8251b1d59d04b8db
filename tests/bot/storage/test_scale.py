"""The cost of a click or a start must not grow with what is stored."""

from bot.storage.shards import Shards
from bot.storage.stores import Stores

SMALL = ("outbox", "watches", "subquery", "unsummarised", "departures", "sqlite_sequence", "VIRTUAL TABLE")
ONCE_AT_LOGIN = "SELECT DISTINCT guild"
"""The servers that have campaigns are compared with Discord's list, which is as long."""


async def test_no_statement_of_play_or_start_up_scans_a_growing_table(toy_room):
    room, statements = toy_room, []
    await room.database._connection.set_trace_callback(statements.append)
    await room.launch(room.bob, mode="live")
    for _ in range(3):
        await room.vote("A", room.ann, room.bob)
    await room.restart(down_for=60)
    await room.wait(minutes=3)
    await room.press(room.ann, "End it", await room.command(room.ann, "campaign end"))
    for command in ("campaign list", "campaign history", "crew record"):
        page = await room.command(room.ann, command)
    for label in ("Roll of honour", "Best results", "Memorial wall"):
        await room.press(room.ann, label, room.see(page))
    await room.database._connection.set_trace_callback(None)

    queries = {each.strip() for each in statements if each.strip().startswith(("SELECT", "UPDATE", "DELETE"))}
    queries = {query for query in queries if not query.startswith(ONCE_AT_LOGIN)}
    plans = [step[-1] for query in queries for step in await room.database.rows(f"EXPLAIN QUERY PLAN {query}")]
    assert len(queries) > 10
    assert [plan for plan in plans if plan.startswith("SCAN") and not any(small in plan for small in SMALL)] == []


async def test_a_shard_sees_only_its_own_servers_deadlines_and_posts(toy_room):
    room = toy_room
    await room.command(room.ann, "campaign start")
    room.bot.campaigns.after_commit.clear()
    await room.press(room.ann, "Launch")
    home = (room.guild.id >> 22) % 2
    ours, theirs = (Stores(room.database, Shards(2, (shard,))) for shard in (home, 1 - home))
    assert (await ours.outbox.channels(), await theirs.outbox.channels()) == ([room.channel.id], [])
    assert await ours.deadlines.upcoming(1) != []
    assert await theirs.deadlines.upcoming(1) == []
