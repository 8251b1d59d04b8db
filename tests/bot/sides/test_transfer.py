"""Exporting, importing and upgrading a war of two sides."""

import json
from dataclasses import replace

import pytest

from bot.campaigns.refusals import Refused
from bot.services.transfer.upgrading import upgrade_campaigns
from rules.core.upgrades import Upgrade
from tests.bot.services.transfer.files import imported
from tests.bot.services.transfer.test_upgrades import renaming
from tests.bot.sides.war import War
from tests.bot.toy_duel import BLUE, DUEL_GAME, RED, Duel


async def file_in(screen):
    [attachment] = screen.message.attachments
    return await attachment.read()


async def agreed_export(war):
    await war.command(RED, "campaign export")
    await war.press(BLUE, "Agree and export")
    return await file_in(await war.press(RED, "Export"))


async def test_a_running_war_is_exported_only_when_both_commanders_agree(duel):
    room = duel.room
    assert "only the two commanders" in (await duel.at(RED).command(room.cat, "campaign export")).text
    for _ in range(2):
        assert (await duel.command(RED, "campaign export")).files == []
    assert duel.told(BLUE).count("asks to export") == 1
    assert "only the two commanders" in (await duel.press(BLUE, "Agree and export", room.newcomer("dan"))).text
    assert (await duel.press(BLUE, "Agree and export")).files == ["duel.json"]
    assert "bob exported the war" in duel.told(RED)
    assert (await duel.command(RED, "campaign export")).files == ["duel.json"]

    await duel.play_round()
    assert (await duel.command(RED, "campaign export")).files == []


@pytest.mark.parametrize("successor", ["a channel", "the computer"])
async def test_an_imported_war_waits_for_someone_to_take_the_other_side(duel, successor):
    await duel.play_round()
    await duel.vote(RED)
    data = await agreed_export(duel)
    moved = War(duel.room)
    await moved.command(RED, "campaign import", file=("duel.json", data))
    assert "Nobody commands Blue" in moved.told(RED)
    await moved.vote(RED)
    assert await moved.state() == await duel.state()
    if successor == "a channel":
        await moved.command(RED, "campaign opponent", channel=moved.channels[BLUE])
        await moved.press(BLUE, "Accept")
    else:
        await moved.press(RED, "Hand them to the computer")
    await moved.play_out()
    assert await moved.status(RED) == "finished"
    assert "Blue hides" in (await moved.press(RED, "Replay")).text


async def test_a_solitaire_war_is_imported_with_its_vote_and_its_computer(solitaire):
    await solitaire.vote(RED)
    await solitaire.at(RED).vote("B", solitaire.room.ann)
    arrived = imported(await solitaire.at(RED).export(), {"duel": DUEL_GAME}).campaign
    assert (arrived.seat, arrived.side.against_computer) == (RED, True)
    assert list(arrived.vote.ballots.values()) == [2]


async def test_a_side_that_left_exports_the_whole_war_once_it_is_over(duel):
    await duel.end(BLUE)
    await duel.play_out()
    data = await file_in(await duel.command(BLUE, "campaign export"))
    assert imported(data, {"duel": DUEL_GAME}).saved_game.game.finished


@pytest.mark.parametrize("change", [{"seat": "green"}, {"side": None}])
async def test_a_file_of_neither_side_is_refused(solitaire, change):
    document = await solitaire.at(RED).export()
    document["campaign"] |= change
    with pytest.raises(Refused, match="neither side"):
        imported(document, {"duel": DUEL_GAME})


def counting_from_one(state):
    state["round"] += 1


class LaterDuel(Duel):
    format = 2
    upgrades = {  # noqa: RUF012
        1: Upgrade(state=counting_from_one, event=renaming("square", "sector"), order=renaming("square", "sector"))
    }


async def test_both_sides_of_a_stored_war_are_upgraded_together_and_once(duel, tmp_path):
    await duel.play_round()
    await duel.vote(BLUE, "B")
    room, later = duel.room, {"duel": replace(DUEL_GAME, ruleset=LaterDuel())}
    before = json.loads(await agreed_export(duel))
    for table, column in (("matches", "saves"), ("journal", "entry"), ("campaigns", "record")):
        for new, old in (('"sector":', '"square":'), ('"round":2,"sides"', '"round":1,"sides"')):
            await room.database.write(f"UPDATE {table} SET {column} = replace({column}, ?, ?)", new, old)
    await upgrade_campaigns(room.bot.campaigns.stores.archive, later, tmp_path / "test.db")
    room._parts["definitions"] = later
    await room.restart()
    assert (await duel.at(RED).export())["journal"] == before["journal"]
    assert (await duel.at(BLUE).snapshot()).game.state.round == (await duel.state()).round == 2
    await duel.vote(RED)
    assert (await duel.state()).round == 3
    assert "Blue struck sector" in duel.told(BLUE)


async def test_a_channel_that_is_invited_after_an_export_is_told_of_it(solitaire):
    await solitaire.command(RED, "campaign opponent", channel=solitaire.channels[BLUE])
    assert "as a file" not in solitaire.told(BLUE)
    await solitaire.at(RED).export()
    await solitaire.command(RED, "campaign opponent", channel=solitaire.channels[BLUE])
    assert "They have had this war as a file" in solitaire.told(BLUE)
