"""QR.44 in the simulated server, from both sides and against the computer."""

from tests.bot.sides.test_transfer import file_in
from tests.bot.sides.war import War

NATO, SOVIET = "nato", "soviet"
QR44 = "atlantic-command-qr44"


async def test_two_channels_fight_qr44_to_its_end_and_get_the_same_replay(room):
    war = await War(room, (NATO, SOVIET)).launch(campaign=QR44)
    assert war.voting() == [NATO, SOVIET]
    await war.play_out()
    points = [(await war.at(seat).snapshot()).game.progress.points for seat in war.seats]
    assert points[0] == -points[1]
    assert "Soviet fleet ·" not in war.told(NATO)
    assert "NATO fleet ·" not in war.told(SOVIET)
    replays = [await war.press(seat, "Replay") for seat in war.seats]
    assert replays[0].text == replays[1].text
    assert "Next (1/13)" in replays[0].labels, "the opening, and twelve turns"


async def test_the_soviets_play_the_computer_at_a_level_and_go_on_in_another_channel(room):
    war = await War(room, (SOVIET, NATO)).launch_solitaire(campaign=f"{QR44}-level-1")
    state = await war.state(SOVIET)
    assert (state.side, state.war.level) == (SOVIET, 1)
    await war.vote(SOVIET)
    data = await file_in(await war.command(SOVIET, "campaign export"))

    moved = War(room, (SOVIET, NATO))
    await moved.command(SOVIET, "campaign import", file=("qr44.json", data))
    games = [(await each.at(SOVIET).snapshot()).saved_game.game for each in (war, moved)]
    assert games[0].snapshot() == games[1].snapshot()
    await moved.command(SOVIET, "campaign opponent", channel=moved.channels[NATO])
    await moved.press(NATO, "Accept")
    await moved.play_round()
    assert (await moved.state(NATO)).war.turn > games[0].state.war.turn
