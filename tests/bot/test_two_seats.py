"""A campaign with two seats, each with its own channel, crew and vote, played with the toy duel."""

import re

import pytest

from bot.campaigns.campaign import Campaign
from bot.campaigns.crew import Crew, Member
from bot.campaigns.posts import Panel
from bot.campaigns.saved_game import SavedGame
from bot.campaigns.settings import PRESETS, Mode
from bot.campaigns.transaction import CampaignTransaction
from rules.core.dice import SeededDice
from tests.bot.toy_duel import BLUE, DUEL_GAME, RED, SEATS


class Duel:
    """Ann and Cat are Red's crew, and Bob is Blue's."""

    def __init__(self, room):
        self.room = room
        self.channels = {RED: room.channel, BLUE: room.guild.create_text_channel("blue")}
        self.crews = {RED: [room.ann, room.cat], BLUE: [room.bob]}

    def at(self, seat):
        self.room.channel = self.channels[seat]
        return self.room

    async def launch(self):
        room, saved_game = self.room, SavedGame(DUEL_GAME.serialized, None)
        with room.env.time_context():
            now, seats = room.bot.campaigns.clock(), []
            for number, seat in enumerate(SEATS, 1):
                crew = Crew(self.crews[seat][0].id, [Member(player.id) for player in self.crews[seat]])
                place = (number, self.channels[seat].id, room.guild.id)
                game = (DUEL_GAME.scenarios[0], DUEL_GAME.serialized.digest, "")
                campaign = Campaign(*place, *game, PRESETS[Mode.GROUP], crew, now, seat=seat, all_seats=(1, 2))
                seats.append(CampaignTransaction(campaign, saved_game, SeededDice(0), now, posts=[Panel(0)]))
            seats[0].others.append(seats[1])
            await room.bot.campaigns.add(seats[0])
            while await room.bot.campaigns.stores.outbox.channels():
                await room.env.settle()
        await self.at(BLUE).press(room.bob, "Launch")

    async def vote(self, seat, letter="A"):
        await self.at(seat).vote(letter, *self.crews[seat])

    async def state(self):
        return (await self.room.snapshot()).saved_game.game.state

    async def all_that_is_shown(self, seat):
        room, player = self.at(seat), self.crews[seat][0]
        screens = [*room.posts, *room.pings]
        for command in ("campaign status", "campaign log", "squadron status", "mission map", "mission debrief"):
            screens.append(await room.command(player, command))
        for post in room.posts:
            buttons = [*post.ids("dice"), *post.ids("details"), *post.ids("propose"), *post.ids("explain")]
            screens += [await room.press(player, button, post) for button in buttons]
        return "\n".join(f"{screen.text} {screen.components}" for screen in screens)


@pytest.fixture
async def duel(open_room):
    made = Duel(await open_room({"duel": DUEL_GAME}))
    await made.launch()
    return made


async def test_both_seats_plan_at_once_and_the_turn_runs_on_their_merged_orders(duel):
    await duel.vote(RED, "B")
    room = duel.at(RED)
    assert (room.panel, (await duel.state()).round) == (None, 1)
    assert "until the other side has given its orders" in (await room.command(room.ann, "campaign status")).text
    await room.command(room.newcomer("dan"), "crew join")
    assert room.panel is None

    await room.restart()
    await duel.vote(BLUE, "C")
    assert "Red struck sector 2" in duel.at(RED).posts[-2].text
    assert "Blue struck sector 3" in duel.at(BLUE).posts[-2].text
    assert all(duel.at(seat).panel.text.startswith("-# Round 2") for seat in SEATS)


async def test_each_seat_has_its_own_crew_and_deadline(duel):
    room = duel.at(RED)
    assert room.pinged == {room.ann.id, room.cat.id}
    await room.vote("A", room.ann)
    await duel.vote(BLUE)
    await room.wait(hours=23)
    assert (await duel.state()).round == 1
    await room.wait(hours=1)
    assert (await duel.state()).round == 2
    assert duel.at(BLUE).pinged == {room.bob.id}


async def test_a_seat_that_is_not_asked_waits_and_neither_learns_the_others_secrets(duel):
    for round_ in range(1, 5):
        assert [duel.at(seat).panel is not None for seat in SEATS] == [True, round_ != 3]
        for seat, enemy in (SEATS, SEATS[::-1]):
            shown = await duel.all_that_is_shown(seat)
            assert f"{seat.title()} is in sector" in shown
            assert not re.search(rf"\b{enemy}\b", shown, re.IGNORECASE)
        for seat in SEATS[: 1 if round_ == 3 else 2]:
            await duel.vote(seat)
    assert [(await duel.at(seat).snapshot()).campaign.status for seat in SEATS] == ["finished"] * 2


async def test_one_side_cannot_undo_skip_or_export_and_ending_ends_both(duel):
    for seat in SEATS:
        await duel.vote(seat)
    room = duel.at(BLUE)
    assert "nothing to take back" in (await room.command(room.bob, "mission undo")).text
    assert "another side is playing" in (await room.press(room.bob, "Skip ahead")).text
    assert "cannot be exported" in (await room.command(room.bob, "campaign export")).text
    await room.press(room.bob, "End it", await room.command(room.bob, "campaign end"))
    assert duel.at(RED).panel is None
    assert room.posts[-1].text.startswith("bob ended **Duel**")


async def test_the_seats_share_one_lock(duel):
    campaigns = duel.room.bot.campaigns
    async with campaigns.lock(duel.channels[BLUE].id):
        game = await campaigns.stores.campaigns.game_in_channel(duel.channels[RED].id)
        assert campaigns._locks[game].locked()
