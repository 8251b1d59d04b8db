"""Odds on a vote, in the toy game, where the staff's other two legs are worth a point each."""

import asyncio

import pytest

from rules.core.playout import play_out
from rules.hornet.model.phase import Phase
from tests.bot.discord_ui.editor.editor_driver import EditorDriver, random_positions, set_position, training_definition
from tests.bot.toy import TOY_GAME


class HeldRunner:
    """Plays out in this process, and while `held` only when the test lets it."""

    capacity = 1

    def __init__(self):
        self.asked, self.dropped, self.held, self.env = [], 0, False, None
        self.gate = asyncio.Event()

    async def play_out(self, game, plans, seeds):
        self.asked.append((plans, seeds))
        try:
            if self.held:
                await self.env.external_wait(self.gate.wait(), reason="workers")
        except asyncio.CancelledError:
            self.dropped += 1
            raise
        return [play_out(game, plan, seeds[:2]) for plan in plans]

    async def finish(self):
        self.held = False
        self.gate.set()
        await self.env.settle()


@pytest.fixture
def runner():
    return HeldRunner()


@pytest.fixture
async def room(open_room, runner):
    room = await open_room({"toy": TOY_GAME}, odds=runner)
    runner.env = room.env
    return room


async def launch(room, advice):
    await room.command(room.ann, "campaign start")
    await room.command(room.ann, "campaign settings", advice=advice)
    await room.press(room.bob, "Join")
    await room.press(room.ann, "Launch")


async def propose(room, speed):
    driver = await EditorDriver(room, room.ann).open()
    await driver.pick("Speed", f"{speed} knots")
    await driver.press("Submit")


async def test_the_vote_is_posted_at_once_and_its_odds_are_edited_in(room, runner):
    runner.held = True
    await launch(room, "odds")
    posted = room.panel
    assert "📊" not in posted.text
    await runner.finish()
    assert room.panel.id == posted.id
    assert "Job done over 95% · lose a jet under 5% · about 3 points\n" in room.panel.text
    assert "about 5 points. Against A: 2 points better." in room.panel.text
    assert "assume that the staff flies the rest" in room.panel.text


async def test_a_players_proposal_is_played_out_on_the_same_seeds(room, runner):
    await launch(room, "odds")
    await propose(room, 9)
    assert "about 11 points. Against A: 8 points better." in room.panel.text
    (_, first_seeds), (_, later_seeds) = runner.asked
    assert first_seeds == later_seeds


async def test_a_proposal_made_while_the_workers_are_at_it_gets_its_odds_next(room, runner):
    runner.held = True
    await launch(room, "odds")
    await propose(room, 9)
    await runner.finish()
    assert room.panel.text.count("📊") == 4


async def test_ballots_and_restarts_ask_for_no_more_play_outs(room, runner):
    await launch(room, "odds")
    await room.restart()
    await room.vote("A", room.ann)
    assert len(runner.asked) == 1 and room.panel.text.count("📊") == 3


async def test_the_game_does_not_wait_and_work_for_a_closed_vote_is_dropped(room, runner):
    runner.held = True
    await launch(room, "odds")
    await room.vote("C", room.ann, room.bob)
    assert "Leg 2" in room.panel.text and runner.dropped == 1
    await runner.finish()
    assert "about 5 points\n" in room.panel.text


async def test_work_is_dropped_while_the_workers_are_busy_and_details_ask_again(room, runner):
    runner.held = True
    await launch(room, "reasons")
    room.channel = room.guild.create_text_channel("second")
    await launch(room, "reasons")
    await runner.finish()
    assert len(runner.asked) == 1
    details = await room.press(room.ann, "Details")
    assert "📊" not in details.text
    await room.press(room.ann, "Show odds", details)
    assert "about 3 points" in room.see(details).text
    assert "Show odds" not in room.see(details).labels


async def test_a_group_finds_reasons_on_the_vote_and_odds_under_details(room):
    await room.launch(room.bob)
    assert "Because slow is good" in room.panel.text and "📊" not in room.panel.text
    details = await room.press(room.ann, "Details")
    assert "about 3 points" in details.text and "staff flies the rest" in details.text
    await room.command(room.ann, "campaign settings", advice="odds")
    assert room.panel.text.count("📊") == 3


async def test_a_solo_player_has_odds_on_the_vote(room):
    await room.launch(mode="solo")
    assert room.panel.text.count("📊") == 3


async def test_advice_off_hides_odds_and_reasons_and_outlasts_a_change_of_mode(room, runner):
    await launch(room, "off")
    await room.command(room.ann, "campaign settings", mode="live")
    shown = room.panel.text + (await room.press(room.ann, "Details")).text
    assert not [word for word in ("Because", "📊", "odds") if word in shown]
    assert not runner.asked


async def test_advice_off_hides_the_odds_in_the_editor_details_and_autocomplete(open_room):
    definition = training_definition()
    games = (game for seed in range(20) for game in random_positions(definition, "training", seed))
    game = next(game for game in games if game.state.mission.phase is Phase.EVADE_SAMS)
    room = await open_room({"hornet": definition})
    await room.launch(room.bob, campaign="training")
    await set_position(room, game)

    async def showing_odds():
        editor, details = [await room.press(room.ann, tool) for tool in ("Propose", "Details")]
        suggested = await room.suggestions(room.ann, "mission evade", "order")
        return ["to be hit" in str(shown) for shown in (editor.components, details.components, suggested)]

    assert await showing_odds() == [True, True, True]
    await room.command(room.ann, "campaign settings", advice="off")
    assert await showing_odds() == [False, False, False]


async def test_a_vote_that_cannot_be_played_out_is_logged_once_and_goes_on(room, runner, logged_errors):
    async def fail(game, plans, seeds):
        raise KeyError("a fault in the rules")

    runner.play_out = fail
    await launch(room, "odds")
    await room.vote("A", room.ann)
    [error] = logged_errors.take()
    assert "a fault in the rules" in error
    assert "📊" not in room.panel.text and "not in yet" not in (await room.press(room.ann, "Details")).text
