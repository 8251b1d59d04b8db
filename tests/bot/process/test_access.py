"""Who is turned away."""

from tests.loopback.channel import ANN, BOB, Channel


async def test_one_users_flood_gets_a_cool_down_and_nobody_else_does(stage):
    channel = stage.channel
    await channel.launch(BOB)
    stage.bot.services.gate.actions_per_minute = 60
    flood = [await stage.server.command(channel.place, ANN, "crew list") for _ in range(40)]
    answers = [await channel.answer(call) for call in flood]
    assert sum(answer.text.startswith("### Crew") for answer in answers) == 30
    assert "did not count" in answers[-1].body["content"]
    await stage.idle(*await channel.vote(ANN, BOB))
    assert (await stage.snapshot()).campaign.vote.ballots == {BOB: 1}
    stage.let_pass(seconds=1)
    await channel.play(1)


async def test_only_the_listed_servers_may_play(stage):
    listed, other = stage.channel, Channel(stage.server, 1)
    gate = stage.bot.services.gate
    gate.guilds = frozenset({listed.place.guild})
    await listed.launch()
    assert "not opened it to this server" in (await other.command("campaign start")).body["content"]
    assert await stage.database.row("SELECT count(*) FROM campaigns") == (1,)
    assert "direct messages" in gate.refusal(None, ANN, stage.now)
    gate.guilds |= {0}
    assert gate.refusal(None, ANN, stage.now) == ""
