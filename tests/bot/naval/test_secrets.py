"""Change the hidden forces, and a side's every payload from the real bot stays the same."""

import random
import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from hashlib import blake2s

import pytest

from bot.campaigns import moves
from bot.campaigns.settings import Advising
from bot.discord_ui.views.renderer import MessageRenderer
from bot.games import built_in_definitions
from rules.atlantic.command.model.theatre import CommandTheatre
from rules.atlantic.command.turn.forming import put_to_sea
from rules.atlantic.vocabulary import REAR, Side, Task
from rules.atlantic.war import Ship
from rules.core.dice import Dice
from rules.core.playout import play_out
from tests.bot.discord_ui.editor.editor_driver import EditorDriver
from tests.rules.atlantic.command.test_secrets import with_other_secrets
from tests.rules.atlantic.command.wars import CONTENT, ICELAND, QR44, content_with, turns

LOOK_UPS = ("campaign status", "campaign log", "squadron status", "mission map", "mission briefing", "mission debrief")
GHOST = "Ghost"


class TwoPlayOuts:
    capacity = 1

    async def play_out(self, game, plans, seeds):
        return [play_out(game, plan, seeds[:2]) for plan in plans]


class DiceByPurpose(Dice):
    """The nth die for a purpose always shows the same, so that unseen dice disturb no others. None finds the ghost."""

    def __init__(self):
        super().__init__()
        self.thrown = {}

    def _face(self, purpose, sides):
        if purpose == "first to fire":
            # This die has a side for each force, the ghost included, so the same luck would order the rest differently.
            return 1
        nth = self.thrown[purpose] = self.thrown.get(purpose, 0) + 1
        return sides if GHOST in purpose else int.from_bytes(blake2s(f"{purpose} {nth}".encode()).digest()) % sides + 1


@pytest.fixture
async def room(open_room):
    """Its odds look only a turn ahead, which is enough to guess at the hidden forces."""
    naval = replace(built_in_definitions()["naval"], content=content_with(command={"look_ahead": 1}))
    with ThreadPoolExecutor(1) as drawing:
        room = await open_room({"naval": naval}, renderer=MessageRenderer(drawing), odds=TwoPlayOuts())
        room.bot.campaigns._dice = DiceByPurpose
        yield room


async def command_in(room, game, side, advice):
    """Ann takes command of one side of this game, in a channel of its own. Returns the number of earlier posts."""
    room.channel = room.guild.create_text_channel("plot")
    await room.launch(room.bob, campaign=game.state.war.scenario, side=side.value, pace="full")
    with room.env.time_context():
        async with room.bot.campaigns.edit(room.channel.id) as transaction:
            campaign = transaction.campaign
            campaign.vote, campaign.settings = None, replace(campaign.settings, advice=advice)
            transaction.saved_game.amend(lambda held: setattr(held, "state", game.state))
            moves.next_vote(transaction)
            transaction.posts.clear()
    await room.command(room.ann, "vote status")
    return next(place for place, post in enumerate(room.posts) if post.id == room.panel.id)


async def payload(screen):
    """Its components, with their text, options and alt text, and its files. Ids differ between any two campaigns."""
    components = re.sub(r"\d{10,}|'id': \d+", "#", str(screen.components))
    return components, [blake2s(await file.read()).hexdigest() for file in screen.message.attachments]


async def all_that_is_shown(room, enemies):
    screens = [room.panel, *[await room.command(room.ann, command) for command in LOOK_UPS]]
    screens += [await room.press(room.ann, label) for label in ("Details", "Explain")]
    editor = await EditorDriver(room, room.ann).open()
    screens.append(editor.screen)
    for subject in editor.menu("Change orders for")["options"][::6]:
        await editor.pick("Change orders for", subject["label"])
        screens.append(editor.screen)
        await editor.press("Back")
    screens += [await room.command(room.ann, "mission attack", who="all", order=f"strike {name}") for name in enemies]
    suggested = [await room.suggestions(room.ann, f"mission {topic}", "order") for topic in ("move", "attack")]
    return [await payload(screen) for screen in screens], suggested


@pytest.mark.parametrize(("war", "seed", "side"), [(QR44, 1, Side.NATO), (ICELAND, 2, Side.SOVIET)])
async def test_at_a_stop_no_text_picture_option_refusal_advice_or_odds_depends_on_the_hidden_forces(
    room, war, seed, side
):
    def hidden(game):
        return [force.name for force in game.state.war.afloat(side.enemy) if not force.tracked]

    game = next(
        game for game, _ in turns(war, seed) if game.state.war.turn and side in game.state.asked and hidden(game)
    )
    worlds = []
    for world in (game.copy(), with_other_secrets(game, side, random.Random(seed))):
        await command_in(room, world, side, Advising.ODDS)
        assert "%" in room.panel.text and f"Turn {game.state.war.turn} of" in room.panel.text
        worlds.append(await all_that_is_shown(room, hidden(game)[:2]))
    assert worlds[0] == worlds[1]
    assert sum(len(files) for _, files in worlds[0][0]) > 5


def with_a_ghost(game, enemy, source):
    """A copy in which the enemy has one more force at sea, far from the fighting, and other stores at home."""
    other = game.copy()
    theatre = CommandTheatre(CONTENT, other.state)
    key, group = next(
        (key, each) for key, each in CONTENT.groups.items() if (each.side, each.duty) == (enemy, "submarines")
    )
    boats = [Ship(f"{GHOST} {number}", group.roster[0][1], key) for number in range(source.randint(1, 4))]
    put_to_sea(theatre, GHOST, boats, Task.SUBMARINE, "baltic" if enemy is Side.SOVIET else "american-coast")
    other.state.war.bases[REAR[enemy]].supplies[enemy] += source.randint(1, 99)
    return other


@pytest.mark.parametrize("side", Side)
async def test_as_the_war_runs_a_force_that_is_never_found_leaves_no_trace_in_any_report_or_its_dice(room, side):
    game, _ = next(turns(QR44, 3))
    # The enemy has had his last stop, so that the ghost cannot change his plans.
    game.state.asked, game.state.commands[side.enemy].stops = [side], 99
    worlds = []
    for world in (game.copy(), with_a_ghost(game, side.enemy, random.Random(1))):
        earlier = await command_in(room, world, side, Advising.REASONS)
        for _ in range(2):
            await room.vote("A", room.ann, room.bob)
        posts = room.posts[earlier:]
        dice = [await room.press(room.ann, button, post) for post in posts for button in post.ids("dice")]
        worlds.append([await payload(screen) for screen in (*posts, *dice)])
        assert dice
    assert worlds[0] == worlds[1]
    assert GHOST in [force.name for force in (await room.snapshot()).saved_game.game.state.war.afloat()]
