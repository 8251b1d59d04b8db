"""Each decision is made once, however the clicks fall."""

import asyncio

import pytest

from bot.campaigns import journal, voting
from bot.campaigns.crew import Player
from bot.campaigns.refusals import Refused
from bot.games import built_in_definitions
from bot.services.campaigns import CampaignService
from tests.bot.toy import TOY_GAME
from tests.bot.toy_duel import DUEL_GAME
from tests.loopback.channel import ANN, BOB, CAT, Channel
from tests.loopback.stored_campaigns import buttons_for
from tests.loopback.war import CREWS, channels_of_war, launch_war, shown_with


async def speeds(stage):
    return (await stage.snapshot()).saved_game.game.state.speeds


async def test_a_hundred_simultaneous_ballots_are_all_counted_and_shown(stage):
    channel, crowd = stage.channel, range(1000, 1100)
    paper = await channel.launch(BOB)
    calls = await asyncio.gather(*(channel.click(paper.buttons[user % 3], user, paper.message) for user in crowd))
    await stage.idle(*calls)
    # 1000 leaves 1 over when divided by 3, so B has the odd ballot.
    assert [line.split("**")[1] for line in paper.message.text.splitlines() if "🗳️" in line] == ["33", "34", "33"]
    assert len((await channel.export())["ballots"]) == 100
    assert not any(call.replies for call in calls)


async def test_a_hundred_double_clicks_that_close_a_vote_close_it_once(stage):
    channel, crew = stage.channel, [ANN, *range(1000, 1099)]
    await channel.launch(*crew[1:])
    calls = await channel.vote(*crew, *crew, proposal=1)
    await stage.idle(*calls)
    assert await speeds(stage) == [2]
    assert [message.ids("vote")[0].split(":")[2] for message in channel.messages if message.ids("vote")] == ["2"]
    assert sum("100 of 100 votes" in message.text for message in channel.messages) == 1
    assert (await channel.export())["ballots"] == {}


@pytest.mark.parametrize(("seconds", "speed"), [(179, 2), (180, 1)])
async def test_ballots_at_the_deadline_are_in_or_out_and_the_vote_closes_once(stage, seconds, speed):
    channel = stage.channel
    await channel.launch(BOB, CAT, mode="live")
    await stage.idle(*await channel.vote(ANN))
    stage.let_pass(seconds=seconds)
    late = await channel.vote(BOB, CAT, proposal=1)
    await stage.run_scheduler()
    await channel.vote_number(2)
    await stage.idle(*late)
    assert await speeds(stage) == [speed]
    assert [len(call.replies) for call in late] == [seconds == 180] * 2


async def test_a_click_on_an_old_vote_points_to_the_open_one(stage):
    channel = stage.channel
    old = await channel.launch()
    await channel.play(2)
    await stage.idle()
    answer = await channel.answer(await channel.click(old.buttons[2], ANN, old.message))
    assert answer.text.endswith(f"/{channel.paper.message.id})")
    assert await speeds(stage) == [1, 1]


async def test_a_button_works_only_in_its_own_channel_and_for_those_with_the_right(stage):
    here, elsewhere = stage.channel, Channel(stage.server, 1)
    paper, _ = await here.launch(BOB), await elsewhere.launch()
    campaign, before = paper.buttons[0].split(":")[1], await here.export()
    for channel, player, custom_id, refusal in [
        (elsewhere, ANN, paper.buttons[0], "another campaign"),
        (elsewhere, ANN, f"dice:{campaign}:0:9", "another channel"),
        (elsewhere, ANN, f"delete:{here.place.channel}:0", "another channel"),
        (here, BOB, f"end:{campaign}", "Only the commander"),
        (here, ANN, f"delete:{here.place.channel}:0", "Only someone who can manage"),
        (here, ANN, f"delete:{here.place.channel}:1", "Only someone who can manage"),
    ]:
        assert refusal in (await channel.answer(await channel.click(custom_id, player))).text
    assert await here.export() == before


async def test_two_starts_at_once_make_one_campaign(stage):
    channel = stage.channel
    answers = await asyncio.gather(channel.command("campaign start"), channel.command("campaign start", BOB))
    assert sorted("already has a campaign" in answer.text for answer in answers) == [False, True]


async def test_a_second_process_started_by_mistake_cannot_decide_a_vote_again(stage):
    await stage.channel.launch()
    ours = stage.bot.campaigns
    theirs = CampaignService(ours.stores, ours.definitions, ours._dice, ours.clock)
    with pytest.raises(Refused, match="changed while"):
        async with theirs.edit(stage.channel.place.channel) as transaction:
            await stage.channel.play(1)
            voting.cast(transaction, Player(ANN), 1, 3)
    assert await speeds(stage) == [1]


async def test_a_channel_that_is_stuck_does_not_hold_up_the_deadline_of_another(stage):
    stuck, other = stage.channel, Channel(stage.server, 1)
    for channel in (stuck, other):
        await channel.launch(BOB, CAT, mode="live")
        await stage.idle(*await channel.vote(ANN))
        stage.let_pass(seconds=1)
    async with stage.bot.campaigns.lock(stuck.place.channel):
        stage.let_pass(minutes=3)
        await stage.run_scheduler()
        await other.vote_number(2)
        assert stuck.paper.decision == 1
    await stuck.vote_number(2)


async def test_a_fault_at_the_deadline_is_told_to_the_channel_once(stage, monkeypatch, logged_errors):
    channel = stage.channel
    await channel.launch(BOB, CAT, mode="live")
    await stage.idle(*await channel.vote(ANN))
    with monkeypatch.context() as patch:
        patch.setattr(TOY_GAME.ruleset, "proceed", None)
        stage.let_pass(minutes=3)
        await stage.run_scheduler()
        await stage.server.until(lambda: "nothing was changed" in channel.messages[-1].text)
        await stage.until("SELECT wake_at IS NULL FROM campaigns")
    [logged] = logged_errors.take()
    assert channel.messages[-1].text.split("`")[1] in logged
    await channel.play(1)
    assert await speeds(stage) == [1]


async def test_pilots_who_all_double_tap_at_once_resolve_the_step_once_and_lose_no_order(stage, monkeypatch):
    monkeypatch.setattr(stage.bot.campaigns, "definitions", built_in_definitions())
    channel = stage.channel
    await channel.launch(BOB, CAT, campaign="iran", decider="pilots")
    await channel.play(1, ANN, BOB, CAT)
    await stage.idle()
    posted, record = channel.paper.message, (await channel.export())["campaign"]
    taps = {user: buttons_for(record, user)[-1] for user in record["vote"]["asked"]}
    calls = await asyncio.gather(*(channel.click(button, user, posted) for user, button in [*taps.items()] * 2))
    await stage.idle(*calls)
    closed = [entry for entry in (await channel.export())["journal"] if entry["type"] == "table.VoteClosed"]
    assert [entry["decision"] for entry in closed] == [1, 2]
    assert closed[-1]["ballots"] == {str(user): int(button.rpartition(":")[2]) for user, button in taps.items()}


@pytest.fixture
def war(stage, monkeypatch):
    monkeypatch.setattr(stage.bot.campaigns, "definitions", {"duel": DUEL_GAME})
    return channels_of_war(stage.server)


async def test_two_sides_that_close_their_votes_at_once_run_the_turn_once(stage, war):
    crews = (range(1000, 1025), range(2000, 2025))
    await launch_war(war, crews)
    papers = [channel.paper for channel in war]
    clicks = [
        channel.click(paper.buttons[0], user, paper.message)
        for pair in zip(*crews, strict=True)
        for channel, paper, user in [*zip(war, papers, pair, strict=True)] * 2
    ]
    await stage.idle(*await asyncio.gather(*clicks))
    state = (await stage.snapshot(war[0])).saved_game.game.state
    assert (state.round, [channel.paper.decision for channel in war]) == (2, [2, 2])
    for channel in war:
        assert sum("25 of 25 votes" in message.text for message in channel.messages) == 1
        assert sum(message.text.startswith("### Round 1") for message in channel.messages) == 1


async def test_an_invitation_that_many_accept_as_a_campaign_starts_there_leaves_one_campaign(stage, war):
    first, second = war
    await first.command("campaign start", opponent=second.place)
    invitation = await shown_with(second, "accept")
    accepting = [second.click(invitation.ids("accept")[0], user, invitation) for user in range(1000, 1010)]
    calls = await asyncio.gather(*accepting, stage.server.command(second.place, BOB, "campaign start"))
    await stage.idle(*calls)
    assert await stage.database.rows("SELECT count(*) FROM campaigns GROUP BY channel") == [(1,), (1,)]
    ours, theirs = [(await stage.snapshot(channel)).campaign for channel in war]
    assert (ours.side.opponent is None) == (theirs.side.opponent is None)
    accepted = sum("accepted by" in reply.text for call in calls for reply in call.replies)
    assert accepted == (ours.side.invitation is None)


async def test_orders_that_race_the_handover_to_the_computer_are_carried_out_once(stage, war):
    first, second = war
    await launch_war(war, ([ANN], [BOB]))
    await stage.idle(*await first.vote(ANN))
    stage.let_pass(days=2)
    await stage.run_scheduler()
    offer, paper = await shown_with(first, "computer"), second.paper
    calls = await asyncio.gather(second.click(paper.buttons[0], BOB), first.click(offer.ids("computer")[0], ANN))
    await stage.idle(*calls)
    assert (await stage.snapshot(first)).saved_game.game.state.round == 2
    assert sorted(len(call.replies) for call in calls) == [0, 1]


async def test_deadlines_that_fall_together_in_atlantic_command_close_each_vote_once(stage, monkeypatch):
    monkeypatch.setattr(stage.bot.campaigns, "definitions", built_in_definitions())
    war = channels_of_war(stage.server)
    await launch_war(war)
    for channel, (commander, _) in zip(war, CREWS, strict=True):
        await stage.idle(*await channel.vote(commander))
    stage.let_pass(days=1)
    await stage.run_scheduler()
    late = [call for channel, (_, other) in zip(war, CREWS, strict=True) for call in await channel.vote(other)]
    await stage.idle(*late)
    assert [len(call.replies) for call in late] == [1, 1]
    campaigns = [(await stage.snapshot(channel)).campaign for channel in war]
    assert any(campaign.vote for campaign in campaigns)
    query = "SELECT count(*) FROM journal WHERE json_extract(entry, '$.type') = ?"
    assert await stage.database.row(query, journal.VOTE_CLOSED) == (2,)
    for channel in war:
        assert sum("✅" in message.text for message in channel.messages) == 1
