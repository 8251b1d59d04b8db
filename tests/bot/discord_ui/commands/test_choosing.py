"""Votes as real choices: shuffled letters, no vote on the obvious, arguments, and how a vote closed."""

import re

import pytest

from rules.core.decisions import Aim
from tests.bot.discord_ui.editor.editor_driver import EditorDriver
from tests.bot.toy import TOY_GAME


async def speeds(room):
    return (await room.snapshot()).game.state.speeds


def letter_of(room, title):
    return re.search(rf"\*\*([A-C]) · {title}", room.panel.text)[1]


@pytest.fixture
def obvious_second_leg(monkeypatch):
    """The staff has one idea for each mission's second leg. Changing the result changes that idea."""
    advise, changes = TOY_GAME.advisor.advise, {}

    def patched(advisor, content, state):
        ideas = list(advise(content, state))
        return iter([ideas[0]._replace(**changes)] if len(state.speeds) % 3 == 1 else ideas)

    monkeypatch.setattr(type(TOY_GAME.advisor), "advise", patched)
    return changes


@pytest.mark.shuffled
async def test_the_favourite_has_any_letter_and_is_told_only_after_the_close(toy_room):
    room, letters = toy_room, set()
    await room.launch(campaign="long")
    for _ in range(15):
        vote, favourite = room.panel, letter_of(room, "Slow")
        letters.add(favourite)
        assert "favourite" not in vote.text
        await room.vote(letter_of(room, "Quick"), room.ann)
        assert f"{favourite} · Slow · ⭐ the staff's favourite" in room.see(vote).text
    assert (letters, await speeds(room)) == (set("ABC"), [3] * 15)


@pytest.mark.shuffled
@pytest.mark.parametrize("options", [{"campaign": "school"}, {"mode": "solo"}])
async def test_the_training_flight_and_advice_odds_show_the_favourite(toy_room, options):
    await toy_room.launch(**options)
    for _ in range(3):
        assert "**A · Slow**\n-# ⭐ the staff's favourite" in toy_room.panel.text
        await toy_room.vote("A", toy_room.ann)


@pytest.mark.shuffled
async def test_skip_ahead_follows_the_favourite_without_showing_which_it_is(toy_room):
    room = toy_room
    await room.launch(room.bob, campaign="long")
    while letter_of(room, "Slow") == "A":
        await room.vote("A", room.ann, room.bob)
    flown = len(await speeds(room))
    await room.press(room.ann, "Skip ahead")
    assert "knots" not in (await room.press(room.ann, "Details")).text
    driver = await EditorDriver(room, room.ann).open()
    assert "same as proposal **A**" in (await driver.press("Submit") or driver.screen).text
    await room.vote("D", room.ann, room.bob)
    assert (await speeds(room))[flown] == 1


async def test_each_proposal_has_its_advocate(toy_room, monkeypatch):
    advise, aims = TOY_GAME.advisor.advise, (Aim.SAFETY, Aim.REST, Aim.JOB)

    def with_aims(content, state):
        return (idea._replace(aim=aim) for idea, aim in zip(advise(content, state), aims, strict=True))

    monkeypatch.setattr(TOY_GAME.advisor, "advise", with_aims)
    await toy_room.launch()
    assert "Safety officer: Because slow is good." in toy_room.panel.text
    assert "Strike lead: Because quick is good." in toy_room.panel.text


async def test_at_brisk_pace_the_staff_does_the_obvious_and_journals_it(toy_room, obvious_second_leg):
    await toy_room.launch()
    await toy_room.vote("C", toy_room.ann)
    assert (await speeds(toy_room), await toy_room.decision()) == ([3, 1], 2)
    journal = (await toy_room.export())["journal"]
    assert {"type": "StaffDecided", "title": "Slow", "why": "Because slow is good."} in journal
    assert {"type": "table.OrderedUnasked", "decisions": [["speed", [{"type": "Speed", "knots": 1}]]]} in journal


@pytest.mark.parametrize("options", [{"pace": "full"}, {"campaign": "school"}, {}])
async def test_an_obvious_vote_is_held_at_full_pace_in_training_or_to_give_up(toy_room, obvious_second_leg, options):
    obvious_second_leg["gives_up"] = not options
    await toy_room.launch(**options)
    await toy_room.vote("C", toy_room.ann)
    assert await speeds(toy_room) == [3]


async def test_a_member_can_have_the_next_decision_put_to_a_vote_once(toy_room, obvious_second_leg):
    room = toy_room
    await room.launch(room.bob)
    assert "Only the crew" in (await room.press(room.cat, "Stop at next")).text
    await room.press(room.bob, "Stop at next")
    assert "The next decision will be put to a vote, for bob" in room.panel.text
    for expected in ([1], [1, 1], [1, 1, 1], [1, 1, 1, 1, 1]):
        await room.vote("A", room.ann, room.bob)
        assert await speeds(room) == expected


async def test_a_player_gives_their_proposal_a_title_and_an_argument_that_stay_text(toy_room):
    room = toy_room
    await room.launch(room.bob)
    driver = await EditorDriver(room, room.bob).open()
    await driver.pick("Speed", "7 knots")
    await driver.press("Submit")
    form = await room.bob.click(room.see(driver.screen).message, label="Add a title and argument")
    await room.restart()
    await room.bob.submit_modal(form, {"title": "**Go** fast", "why": "Seven is lucky, @everyone"})
    shown = "**D · \\*\\*Go\\*\\* fast** by bob"
    vote = room.panel
    assert shown in vote.text
    assert "“Seven is lucky, @\u200beveryone”" in vote.text
    await room.vote("D", room.ann)
    assert f"✅ {shown}\n“Seven is lucky" in room.see(vote).text


@pytest.mark.parametrize(
    ("voters", "minutes", "closing"),
    [(1, 24 * 60, "at the deadline"), (2, 30, "after a last call"), (1, 0, "closed by ann")],
)
async def test_a_closed_vote_says_what_closed_it(toy_room, voters, minutes, closing):
    room = toy_room
    await room.launch(room.bob, room.cat)
    vote = room.panel
    await room.vote("B", *room.players[:voters])
    await (room.wait(minutes=minutes) if minutes else room.command(room.ann, "vote close"))
    assert f"Speed · {closing}, {voters} of {voters} vote" in room.see(vote).text


async def test_a_hidden_tally_closes_to_counts_without_names(toy_room):
    room = toy_room
    await room.launch(room.bob, room.cat)
    await room.command(room.ann, "campaign settings", tally="hidden")
    vote = room.panel
    for player, letter in zip(room.players, "BBC", strict=True):
        await room.press(player, f"Vote {letter}", vote)
    assert "C · Quick · 🗳️ 1 vote" in room.see(vote).text
    assert not re.search("ann|bob|cat", room.see(vote).text)
